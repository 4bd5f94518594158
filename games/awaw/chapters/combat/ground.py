"""Resolving a ground attack, round by round (15)."""

from collections.abc import Iterator
from typing import Any

import msgspec

from games.awaw.campaign import Campaign
from games.awaw.chapters.combat import battle as b
from games.awaw.chapters.combat import weather
from games.awaw.chapters.combat.levels import ctl, entered_or, naval_drm
from games.awaw.chapters.combat.opponents import (
    asking,
    engage,
    opponents,
    warn_of_neutrality,
)
from games.awaw.chapters.combat.tables import combat_odds, combat_result
from games.awaw.chapters.economy.tallies import tally
from games.awaw.chapters.sequence import reach
from games.awaw.play import Play
from games.awaw.powers import FACTIONS, NAMES, MajorPower
from games.awaw.records import except_for
from games.core.forms import Form, form
from games.core.records import Record
from games.core.values import Id
from games.core.words import counted
from games.core.working import Term, added, total

MODIFIERS: dict[str, dict[Any, Term]] = {
    "features": b.FEATURES,
    "defense.features": b.RARE_FEATURES,
    "weaker.reasons": b.WEAKNESSES,
}
LABELS = {path: {key: term.label for key, term in terms.items()} for path, terms in MODIFIERS.items()}


class NextRounds(Record, frozen=True):
    """The round that could follow each power's latest attack of this player turn."""

    key = "next-rounds"

    turn: Id | None = None
    attacks: dict[MajorPower, b.AttackHex] = {}


def next_rounds(game: Campaign) -> dict[MajorPower, b.AttackHex]:
    kept = game.read(NextRounds)
    return kept.attacks if kept.turn == game.now.id else {}


def enter_combat(game: Play, power: MajorPower) -> None:
    if power in game.moving():
        reach(game, "combat")


def _defenders_winter(game: Play, action: b.AttackHex) -> Term:
    if action.zone and not action.enemy:
        game.refuse("no-defender", "Name the defender, whose winter preparation counts.", "34.41")
    effect = weather.effect_on(game, action.enemy, action.zone) if action.enemy else 0
    return weather.winter_term(effect, weather.WEAKER_GROUND, "15.33G")


def _units(game: Play, action: b.AttackHex) -> tuple[tuple[int, int], ...]:
    """Sheltered factors are taken first from those with no other negative DM, then from the rows in order."""
    unweakened = action.defenders - sum(group.factors for group in action.weaker)
    if unweakened < 0:
        game.refuse("too-many-weaker", "More factors have a negative DM than are defending.", "15.33")
    dm = game.add_up("dm", "DM of the hex", "15.32", b.hex_dm(action))
    winter = _defenders_winter(game, action)
    sheltered = action.sheltered if winter.value else action.defenders
    units: list[tuple[int, int]] = []
    groups = [(unweakened, ()), *((group.factors, group.reasons) for group in action.weaker)]
    for number, (factors, reasons) in enumerate(groups):
        warm = min(factors, sheltered)
        sheltered -= warm
        terms = [b.WEAKNESSES[reason] for reason in dict.fromkeys(reasons)]
        for id, count, lower in (("dm", warm, terms), ("winter-dm", factors - warm, [*terms, winter])):
            if count:
                label = f"DM of {counted(count, 'factor')}"
                own = added(f"{id}-{number}", label, "15.33", [Term("The hex", dm), *lower])
                units.append((count, max(game.figure(own) if lower else dm, 1)))
    return tuple(units)


def _attackers_ctl(game: Play, action: b.AttackHex, attack: b.MoreOfTheAttack) -> list[Term]:
    """Refuses what the attacker's winter effect rules out. An entered CTL already allows for winter."""
    ready = weather.preparation(game, action.power) if attack.preparation is None else attack.preparation
    effect = weather.winter_level(game, action.zone) - ready
    exploiting = attack.early_exploitation or any("exploited" in group.reasons for group in action.weaker)
    for least, attempted, words in (
        (weather.NO_ATTACKS, True, "attacks, except on partisans"),
        (weather.NO_EXPLOITATION, exploiting, "exploitation"),
        (weather.NO_AIRDROPS, _airdrop(action), "airdrops"),
    ):
        if attempted and effect >= least:
            game.forbid("winter-forbids", f"A winter effect of {effect} rules out {words}.", "34.41")
    winter = weather.winter_term(effect, weather.WEAKER_GROUND, "41.924B")
    return entered_or(attack.ctl, [*ctl(game, action.power, action.enemy), winter])


def size_up(game: Play, action: b.AttackHex) -> b.Battle:
    attack, defense = action.attack or b.MoreOfTheAttack(), action.defense or b.MoreOfTheDefense()
    invasion = "invasion" in action.features
    if not invasion and (
        attack.cves or attack.bombarding or {"marines", "beach-defense"} & {*defense.features}
    ):
        game.forbid(
            "not-an-invasion", "CVEs, fleets, marines and beaches count only in an invasion.", "15.32"
        )
    terms = b.attack_terms(action, total(naval_drm(game, action.power, action.enemy)))
    strength = game.add_up("attack", "Attack", "15.51", terms)
    units = _units(game, action)
    squadrons = min(3 * defense.air + defense.nas, 9 * action.defenders)
    air = squadrons if invasion else squadrons // 3
    terms = [
        Term(f"{counted(factors, 'factor')} at a DM of {dm}", factors * dm, "15.31") for factors, dm in units
    ]
    terms.append(Term("Defensive air support, up to three for each ground factor", air, "18.61"))
    return b.Battle(
        attack=max(strength, 1),
        defense=max(game.add_up("defense", "Defense", "15.51", terms), 1),
        units=units,
        air=air,
        factors=action.defenders + squadrons // 3,
        ctl=game.add_up("ctl", "CTL", "15.81", _attackers_ctl(game, action, attack)),
        lower_ctl=attack.lower_ctl,
        stubborn=_hardened(action) and not attack.surprise,
        early_exploitation=attack.early_exploitation,
    )


def _hardened(action: b.AttackHex) -> bool:
    return bool({"invasion", "fortification", "fortress"} & {*action.features})


def _airdrop(action: b.AttackHex) -> bool:
    return bool(action.defense and {"airdrop", "airdrop-on-armor"} & {*action.defense.features})


def needs_even_odds(action: b.AttackHex, round: int) -> bool:
    return _hardened(action) or action.power in ("france", "china") or (_airdrop(action) and round == 1)


def odds_words(action: b.AttackHex, battle: b.Battle) -> str:
    odds, round = combat_odds(battle.attack, battle.defense), _round(action)
    later = f", round {round}" if round > 1 else ""
    return f"with {battle.attack} against {battle.defense}, at {odds[0]}:{odds[1]}{later}"


def _round(action: b.AttackHex) -> int:
    return action.attack.round if action.attack else 1


def begin_round(game: Play, action: b.AttackHex, battle: b.Battle, against: str | None = None) -> None:
    round = _round(action)
    if round > max(battle.ctl, 1):
        game.forbid("ctl-too-low", f"Round {round} needs a CTL of {round}, not {battle.ctl}.", "15.82A")
    if battle.attack < battle.defense and needs_even_odds(action, round):
        game.forbid(
            "odds-too-low", "This attack needs odds of at least 1:1.", "15.74" if round > 1 else "15.52"
        )
    enter_combat(game, action.power)
    engage(game, "land", action.power, action.enemy, against)


def roll_round(game: Play, action: b.AttackHex, battle: b.Battle) -> str | None:
    """The result as the table prints it, or None if the odds allow no roll."""
    odds = combat_odds(battle.attack, battle.defense)
    if odds[1] > 4:
        game.say("Below 1:4, the attacker is eliminated without a roll (15.52)")
        return None
    earlier = Term("Earlier rounds", _round(action) - 1, "15.75")
    modifier = game.add_up("modifier", "Die modifier", "15.75", [earlier])

    def words(die: int) -> str:
        printed = combat_result(odds, die + modifier)
        result, losses = battle.outcome(printed)
        return f"{printed if result == printed else f'{printed} as {result}'} ({battle.words(losses)})"

    return combat_result(odds, game.resolve("Combat", 1, words, modifier) + modifier)


def attack_hex(game: Play, action: b.AttackHex) -> None:
    game.require_power(action.power)
    battle, round = size_up(game, action), _round(action)
    game.say(f"{NAMES[action.power]} attacks {odds_words(action, battle)}")
    begin_round(game, action, battle)
    warn_of_neutrality(game, action.power)
    if action.power in game.moving() and not tally(game, action.power).offensives:
        game.warn(f"This only rolls, and {NAMES[action.power]} has paid for no offensive this turn (9.51)")
    if not (rolled := roll_round(game, action, battle)):
        _keep(game, action.power, None)
        return
    result, losses = battle.outcome(rolled)
    game.headline(f"{result}: {battle.words(losses)}")
    if result == "d":
        _say_choices(game, battle)
    if losses.attacker and action.attack and action.attack.nas:
        game.say("Three NAS meet one factor of the attacker's loss (18.5521)")
    if losses.attacker >= 3 and "invasion" in action.features:
        game.say(f"At least {losses.attacker // 3} of the attacker's loss falls on destroyers (15.642)")
    _keep(game, action.power, _survivors(game, action, battle, losses, round))


def _say_choices(game: Play, battle: b.Battle) -> None:
    result, losses = battle.outcome("Ex")
    game.say(f"The attacker may take {result} instead: {battle.words(losses)} (15.53)")
    if battle.stubborn:
        result, losses = battle.held("d")
        game.say(f"The defender may take {result} instead: {battle.words(losses)} (15.55)")


def _survivors(
    game: Play, action: b.AttackHex, battle: b.Battle, lost: b.Losses, round: int
) -> b.AttackHex | None:
    """The next round, if there may be one, supposing that ground units take the losses."""
    if lost.attacker >= battle.attack or lost.defender >= battle.factors or round >= min(battle.ctl, 9):
        return None
    if not lost.defender and battle.attack - lost.attacker < battle.defense and needs_even_odds(action, 2):
        game.say("The odds are now below 1:1, so the attack ends (15.74)")
        return None
    game.say(f"The attacker may fight round {round + 1}, at +{round} (15.75)")
    ground, defenders = max(action.ground - lost.attacker, 1), max(action.defenders - lost.defender, 1)
    return b.round_with(action, ground, defenders, action.air - (lost.attacker - (action.ground - ground)))


def _keep(game: Play, power: MajorPower, again: b.AttackHex | None) -> None:
    others = except_for(next_rounds(game), power)
    game.put(NextRounds(game.now.id, others | ({power: again} if again else {})))


def _asked(game: Campaign) -> dict[str, Any]:
    """Who defends matters only in winter, and to the oil of Western Allies at war with Japan."""
    zones = weather.zone_choices(game)
    west = (power for power in game.moving() if power in FACTIONS["western-allies"])
    without = [] if zones else ["zone", "attack.preparation"]
    if not (zones or any(game.at_war(power, "japan") for power in west)):
        without.append("enemy")
    if not weather.zone_choices(game, weather.WEAKER_GROUND):
        without.append("sheltered")
    asked = asking(opponents(game, "land", movers_attack=True), {**LABELS, "zone": zones})
    return asked | {"without": without}


def roll_form(game: Campaign) -> Form:
    return form(b.AttackHex, "Roll on the Combat Results Table", "15", **_asked(game))


def round_forms(game: Campaign) -> Iterator[Form]:
    for power, attack in next_rounds(game).items():
        yield form(
            b.AttackHex,
            f"{NAMES[power]}: round {attack.attack.round if attack.attack else 1}",
            "15.7",
            hint="Correct these to the units that are left, and whose CTL lets them go on.",
            fixed={"power": power} | ({"enemy": attack.enemy} if attack.enemy else {}),
            **_asked(game) | {"defaults": msgspec.to_builtins(attack)},
        )
