"""One entry's work on a battle, and what the forms of all its steps share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from typing import Annotated, Any, Literal, NamedTuple

from msgspec.structs import replace

from games.awaw.campaign import Campaign
from games.awaw.chapters.naval.damage import HitsByRoll
from games.awaw.chapters.sea_battle.fleets import Fleet, Unit
from games.awaw.chapters.sea_battle.records import (
    SIDES,
    Group,
    HiddenSide,
    HiddenSides,
    SeaBattle,
    SeaBattles,
    Stage,
    Tally,
    other,
)
from games.awaw.orders import Few, Order, SecretOrder
from games.awaw.play import Play
from games.awaw.powers import Alliance
from games.awaw.records import except_for
from games.core.forms import Form, FormChoice, FormField, form, titled
from games.core.values import Id
from games.core.working import Term

FLOW = "naval-battles"  # also the id of the sheet, which a phone then shows beside each step
Card = Annotated[Literal["none", Alliance], titled("Tactical card advantage")]
Shares = Annotated[dict[Id, Few], titled("Targets", max_length=70)]


class BattleOrder(Order, frozen=True, kw_only=True):
    """With `step`, it is refused if the battle has moved on since."""

    battle: Id
    step: Tally | None = None


class SecretBattleOrder(SecretOrder, frozen=True, kw_only=True):
    battle: Id
    step: Tally | None = None


class Shot(NamedTuple):
    """One roll against one target. A `stunned` one is under a surprise level of 7 or more."""

    label: str
    target: Unit
    hits: HitsByRoll
    terms: list[Term]
    rule: str
    stunned: bool = False


class Fight:
    """Works on a copy of the battle. `hidden` and `fleet` may umpire, so checks and rolls come first."""

    def __init__(self, game: Play, battle: SeaBattle) -> None:
        self.game, self.battle = game, deepcopy(battle)
        self._hidden: dict[Alliance, HiddenSide] = {}

    def hidden(self, side: Alliance) -> HiddenSide:
        if side not in self._hidden:
            game, faction = self.game, self.battle.sides[side].faction
            read = game.secret if faction in game.factions else game.umpire
            self._hidden[side] = deepcopy(
                read(HiddenSides, faction).battles.get(self.battle.id, HiddenSide())
            )
        return self._hidden[side]

    def fleet(self, group: Group) -> Fleet:
        usual = Fleet(self.battle.sides[group.side].power)
        return group.fleet or self.hidden(group.side).fleets.setdefault(group.id, usual)

    def reveal(self, group: Group) -> Fleet:
        if group.fleet is None:
            group.fleet = self.fleet(group)
            del self.hidden(group.side).fleets[group.id]
            self.game.say(f"{self.battle.name_of(group)} is revealed: {group.fleet}")
        return group.fleet

    def group(self, id: str, among: Iterable[Group], rule: str) -> Group:
        if not (group := next((group for group in among if group.id == id), None)):
            self.game.refuse("no-such-group", "That combat group cannot be chosen now.", rule)
        return group

    def own_side(self, action: SecretBattleOrder) -> Alliance:
        sides = [side for side in SIDES if self.battle.sides[side].faction == action.faction]
        if not sides:
            self.game.refuse("not-your-battle", "Your alliance faction has no ships in this battle.", "22.3")
        return sides[0]

    def shoot(self, shots: Sequence[tuple[Alliance, Shot]]) -> str:
        """Each side's shots are simultaneous. Gives what came of them all."""
        game, modifiers, blows = self.game, [], []
        for index, (_, shot) in enumerate(shots, 1):
            modifiers.append(
                game.add_up(f"modifier-{index}", f"{shot.label}: modifier", shot.rule, shot.terms)
            )
            game.show_odds(
                shot.label, 2, shot.target.target(None, shot.stunned).outcome(shot.hits, modifiers[-1])
            )
        for (_, shot), modifier in zip(shots, modifiers, strict=True):
            blows.append(
                shot.target.target(None, shot.stunned).roll_attack(game, shot.label, shot.hits, modifier)
            )
        fates = []
        for (side, shot), blow in zip(shots, blows, strict=True):
            fleet, losses = shot.target.fleet, self.battle.sides[other(side)].now
            afloat, damaged = fleet.factors + fleet.count("transport"), fleet.damaged_factors
            fates.append(shot.target.take(blow))
            losses.sunk += afloat - fleet.factors - fleet.count("transport")
            losses.damaged += max(fleet.damaged_factors - damaged, 0)
            # NAS that are not in the air go down with their carriers.
            if self.battle.stage != "air-attack":
                fleet.nas = min(fleet.nas, sum(ship.size for ship in fleet.carriers))
            if blow.hits is None:
                self.lose(side, "submarine", 1)
                fates.append("The submarine is eliminated")
        return "; ".join(filter(None, fates)) or "No hits"

    def lose(self, side: Alliance, unit: Literal["nas", "aas", "submarine"], count: int) -> None:
        lost = self.battle.sides[side].lost
        lost[unit] = lost.get(unit, 0) + count

    def save(self) -> None:
        game, battle = self.game, self.battle
        game.merge(SeaBattles, battles={battle.id: battle})
        for side, hidden in self._hidden.items():
            with game.privately(faction := battle.sides[side].faction):
                others = except_for(game.secret(HiddenSides, faction).battles, battle.id)
                kept = {} if battle.stage == "over" or hidden == HiddenSide() else {battle.id: hidden}
                game.put(HiddenSides(others | kept), faction)


class Owed(NamedTuple):
    """What a battle waits for. For a step of one `side` alone, others have no form."""

    text: str
    form: Callable[[], Form]
    side: Alliance | None = None


class Step(NamedTuple):
    """A stage. The battle waits there while it `owes` something, and otherwise is moved on by `leave`."""

    owes: Callable[[Campaign, SeaBattle], list[Owed]]
    leave: Callable[[Fight], None] = lambda fight: None


def going_to(stage: Stage) -> Callable[[Fight], None]:
    return lambda fight: setattr(fight.battle, "stage", stage)


def step_form(
    action: type[Order],
    battle: SeaBattle,
    title: str,
    rule: str,
    *,
    first: Sequence[FormField] = (),
    fixed: Mapping[str, Any] | None = None,
    without: Sequence[str] = (),
    numbered: bool = True,
    **asked: Any,
) -> Form:
    """The fields that come `first` are made by hand. One that is not `numbered` stays good as steps pass."""
    fixed = {"battle": battle.id, **({"step": battle.step} if numbered else {}), **(fixed or {})}
    without = ["step", *without, *(field.name for field in first)]
    secret = issubclass(action, SecretOrder)
    made = form(
        action, title, rule, fixed=fixed, without=without, secret=secret, flow=FLOW, step=True, **asked
    )
    return replace(made, fields=(*(field for field in first if field.fields), *made.fields))


def one_each(
    name: str, label: str, rows: Iterable[tuple[str, str, Mapping[Any, str], Any]], folded: bool = False
) -> FormField:
    """A dict's field, as one choice for each key. A row is a key, its label, its choices and its default."""
    fields = tuple(
        FormField(
            key, words, "choice", True, usual, choices=tuple(FormChoice(*each) for each in choices.items())
        )
        for key, words, choices, usual in rows
    )
    return FormField(name, label, "group", True, fields=fields, folded=folded)


def card_choices(battle: SeaBattle) -> dict[str, str]:
    return {"none": "Neither side", **{side: battle.sides[side].name for side in SIDES}}


def card_edge(card: str | None, side: Alliance) -> int:
    return (card == side) - (card == other(side))


def shared_out(
    game: Play, shares: Mapping[str, int], targets: Sequence[Unit], most: int, rule: str
) -> dict[str, int]:
    """The shares that are not zero, once they are checked."""
    shares = {id: count for id, count in shares.items() if count}
    if not shares.keys() <= {unit.id for unit in targets}:
        game.refuse("no-such-target", "One of those targets cannot be attacked now.", rule)
    if sum(shares.values()) > most:
        game.refuse(
            "too-many-assigned", f"That is {sum(shares.values())} in all, and there are {most}.", rule
        )
    return shares
