"""Which combat groups meet in fleet combat, and evasion (22.52)."""

from functools import partial
from typing import Annotated

from games.awaw.campaign import Campaign
from games.awaw.chapters.sea_battle.air import land
from games.awaw.chapters.sea_battle.fight import BattleOrder, Fight, Owed, step_form
from games.awaw.chapters.sea_battle.gunnery import begin_engagement
from games.awaw.chapters.sea_battle.raids import note_withheld
from games.awaw.chapters.sea_battle.records import SIDES, Glimpse, Group, SeaBattle, other
from games.awaw.powers import FACTIONS, Alliance
from games.core.forms import titled
from games.core.values import Id

NOBODY = "none"


class EngageCombatGroup(BattleOrder, frozen=True, tag="engage_combat_group"):
    """An active group without an opponent seeks one (22.521D). With the target `none`, it does not."""

    group: Id
    target: Annotated[Id, titled("It engages")]


class AnswerChase(BattleOrder, frozen=True, tag="answer_chase"):
    """A fast distant group fights, or evades and abandons its damaged ships (22.523, 22.524B)."""

    evade: Annotated[bool, titled("It evades")] = True


def pair_off(fight: Fight) -> None:
    """Equal numbers first, and then the other active groups from the lowest up (22.521A, B)."""
    land(fight)
    battle = fight.battle
    axis, allies = (battle.active(side) for side in SIDES)
    equal = {group.number for group in axis} & {group.number for group in allies}
    for groups in (axis, allies):
        groups.sort(key=lambda group: group.number not in equal)
    battle.pairs = [{"axis": one.id, "allies": two.id} for one, two in zip(axis, allies, strict=False)]
    for group in (*axis[len(allies) :], *allies[len(axis) :]):
        group.now.may_chase = True
    battle.stage = "pairing"


def next_pair(fight: Fight) -> None:
    battle = fight.battle
    if engagement := battle.engagement:
        if battle.raid:
            note_withheld(battle)
        for side in SIDES:
            group = battle.groups[engagement.groups[side]]
            if not battle.groups[engagement.groups[other(side)]].present and not group.now.chased:
                group.now.may_chase = True
        battle.engagement = None
    if battle.pairs:
        begin_engagement(fight, battle.pairs.pop(0))
    else:
        battle.stage = "convoy" if battle.raid else "chase"


def _slow_when_sound(group: Group) -> bool:
    """As far as is known. Damaged ships may be left behind (22.524)."""
    if fleet := group.fleet:
        slow_ship = any(ship.slow and ship.sound for ship in fleet.ships)
        return fleet.cargo or slow_ship or bool(fleet.count("cve", "transport")) or not fleet.sound
    return bool(group.glimpse and group.glimpse.slow)


def _quarry(battle: SeaBattle, chaser: Group) -> list[Group]:
    def within_reach(group: Group) -> bool:
        found = group.now.results > group.now.used and not group.now.evaded
        return group.number <= battle.round or (found and not _slow_when_sound(chaser))

    return [group for group in battle.groups_of(other(chaser.side)) if within_reach(group)]


def _chasers(battle: SeaBattle) -> list[Group]:
    groups = (group for side in SIDES for group in battle.active(side) if group.now.may_chase)
    return [group for group in groups if _quarry(battle, group)]


def _escape(battle: SeaBattle, group: Group) -> int | None:
    """The number that a group would evade to."""
    higher = [number for number in battle.free_numbers(group.side) if number > group.number]
    return higher[0] if higher and group.number > battle.round and not _slow_when_sound(group) else None


def _keeper(group: Group) -> Alliance | None:
    """A choice that may reveal a concealed group is for its own side."""
    return None if group.fleet else group.side


def _require_keeper(fight: Fight, group: Group) -> None:
    entrant, own = fight.game.entrant, fight.battle.sides[group.side]
    powers = {*FACTIONS[own.faction]}
    if _keeper(group) and powers & entrant.others and not powers & entrant.powers:
        fight.game.refuse("not-your-group", f"{own.name} chooses for its concealed groups.", "22.423B")


def engage_group(fight: Fight, action: EngageCombatGroup) -> None:
    game, battle = fight.game, fight.battle
    chaser = fight.group(action.group, _chasers(battle), "22.521D")
    _require_keeper(fight, chaser)
    chaser.now.may_chase, chaser.now.chased = False, True
    if action.target == NOBODY:
        game.say(f"{battle.name_of(chaser)} engages nobody")
        return
    target = fight.group(action.target, _quarry(battle, chaser), "22.521D")
    game.say(f"{battle.name_of(chaser)} engages group {target.number}")
    if target.number > battle.round:
        if chaser.fleet is None and fight.fleet(chaser).slow:
            game.headline(f"{battle.name_of(chaser)} is too slow to reach a distant group")
            chaser.glimpse, chaser.now.may_chase = Glimpse.of(fight.fleet(chaser)), True
            return
        fight.reveal(chaser).retire_damaged()
        target.now.used += 1
    battle.pairs = [{chaser.side: chaser.id, target.side: target.id}]
    battle.stage = "evasion"


def _chased(battle: SeaBattle) -> Group:
    return max((battle.groups[id] for id in battle.pairs[0].values()), key=lambda group: group.number)


def answer_chase(fight: Fight, action: AnswerChase) -> None:
    game, battle, group = fight.game, fight.battle, _chased(fight.battle)
    _require_keeper(fight, group)
    name, battle.stage = battle.name_of(group), "pairing"
    if not (action.evade and (number := _escape(battle, group))):
        game.say(f"{name} accepts fleet combat")
        return
    game.say(f"{name} evades, and becomes group {number}")
    group.number, group.now.evaded, battle.pairs = number, True, []
    if (fleet := group.fleet) and fleet.damaged_factors:
        game.say("Its damaged ships are abandoned (22.524B)")
        fleet.change("damaged-cruiser", -fleet.count("damaged-cruiser"))
        for ship in fleet.ships:
            ship.hits += ship.present and ship.damaged


def chase_owed(game: Campaign, battle: SeaBattle) -> list[Owed]:
    owed = []
    for chaser in _chasers(battle)[:1]:
        quarry, name = _quarry(battle, chaser), battle.name_of(chaser)
        asked = partial(
            step_form,
            EngageCombatGroup,
            battle,
            name,
            "22.521D",
            hint="Only a fast group reaches a distant one, and leaves its damaged ships behind.",
            fixed={"group": chaser.id},
            choices={"target": {group.id: f"Group {group.number}" for group in quarry} | {NOBODY: "Nobody"}},
            defaults={"target": quarry[0].id},
        )
        owed.append(Owed(f"{name} may seek fleet combat", asked, _keeper(chaser)))
    return owed


def evasion_owed(game: Campaign, battle: SeaBattle) -> list[Owed]:
    group = _chased(battle)
    if not (number := _escape(battle, group)):
        return []
    name, abandons = battle.name_of(group), bool(group.fleet and group.fleet.damaged_factors)
    hint = f"It would become group {number}{', and abandon its damaged ships' * abandons}."
    asked = partial(
        step_form, AnswerChase, battle, name, "22.523", hint=hint, defaults={"evade": not abandons}
    )
    return [Owed(f"{name} evades or fights", asked, _keeper(group))]
