"""Powers of opposite sides that begin at peace: who is at war with whom, and when each may declare it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from games.combat.model import merged
from games.core.module import Replaceable
from games.core.refusal import malformed
from games.core.values import Id, Reason
from games.core.words import listed
from games.rules.model import actions as a
from games.rules.model.board import Territory
from games.rules.model.decision import Bar, Decision
from games.rules.model.module import (
    BankersAction,
    ModuleAction,
    Offer,
    Reminder,
    RuleModule,
    offer,
    powers_by_name,
)
from games.rules.model.notices import GameStarted
from games.rules.model.position import Position, are_at_war
from games.rules.model.state import GameRecord, omitting


@dataclass(frozen=True)
class Politics:
    """`earliest` gives, by declarer and enemy, the first round of a war and the section that says so.

    A power in `counts_as` is at war whenever that other one is. Unless an `attack_declares` war, it is
    refused until war has been declared.
    """

    section: str
    opening_wars: Sequence[tuple[str, str]] = ()
    earliest: Mapping[tuple[str, str], tuple[int, str]] = field(default_factory=dict)
    counts_as: Mapping[str, str] = field(default_factory=dict)
    attack_declares: bool = False


class Relations(GameRecord, frozen=True):
    """Rounds: in which each war began, by its two powers, and in which one first declared it on another."""

    key = "relations"

    wars: dict[str, int] = {}
    declared: dict[str, int] = {}


class DeclareWar(ModuleAction, frozen=True, tag="declare-war"):
    enemy: Annotated[Id, Meta(title="On")]


class CorrectWar(BankersAction, frozen=True, tag="correct-war"):
    axis: Annotated[Id, Meta(title="Axis power")]
    ally: Annotated[Id, Meta(title="Allied power")]
    reason: Reason
    at_war: bool = True


@dataclass(frozen=True, slots=True)
class WarDeclared:
    """A notice, the first time that one power declares war on the other."""

    power: str
    enemy: str


@dataclass(frozen=True, slots=True)
class Attack:
    """`area` is a territory, which is then `land`, or a sea zone. `victims` hold it or defend it."""

    power: str
    area: str
    land: Territory | None
    victims: Sequence[str]


class Attacking(Attack):
    """A notice, before the attack has set off any war."""


class Attacked(Attack):
    """A notice, once it has."""


def politics(numbers: Politics) -> RuleModule:
    return RuleModule(
        "politics",
        numbers=numbers,
        records=[Relations],
        actions={DeclareWar: _declare_war, CorrectWar: _correct_war},
        notices={
            GameStarted: _begin_opening_wars,
            a.Capture: _attack_by_capture,
            a.BeginBattle: _attack_by_battle,
            **dict.fromkeys((a.Raid, a.DeclareRaid, a.Rocket), _attack_from_the_air),
        },
        replaces=[are_at_war.by(lambda game, one, other: war_began(game, one, other) > 0)],
        forms=_forms,
        reminders=_reminders,
    )


def _rules(game: Position) -> Politics:
    rules = game.modules.numbers(Politics)
    assert rules is not None
    return rules


def _blocs(game: Position, *powers: str) -> list[str]:
    counts_as = _rules(game).counts_as
    return [counts_as.get(power, power) for power in powers]


def _war(game: Position, one: str, other: str) -> str:
    return ":".join(sorted(_blocs(game, one, other)))


def war_began(game: Position, one: str, other: str) -> int:
    """The round, or 0."""
    return game.read(Relations).wars.get(_war(game, one, other), 0)


def first_declared(game: Position, power: str, enemy: str) -> int:
    """The round, or 0."""
    return game.read(Relations).declared.get(":".join(_blocs(game, power, enemy)), 0)


def begin_war(game: Decision, one: str, other: str, round_: int | None = None) -> None:
    """Without a declaration. A war that has begun keeps its date."""
    relations = game.read(Relations)
    game.update(relations, wars={_war(game, one, other): round_ or game.round} | relations.wars)


def _begin_opening_wars(game: Decision, notice: GameStarted) -> None:
    for one, other in _rules(game).opening_wars:
        begin_war(game, one, other, round_=1)


def _earliest(game: Position, power: str, enemy: str) -> tuple[int, str]:
    rules, (declarer, victim) = _rules(game), _blocs(game, power, enemy)
    return rules.earliest.get((declarer, victim), (1, rules.section))


def _bar_to_war(game: Position, power: str, enemy: str) -> Bar | None:
    first, section = _earliest(game, power, enemy)
    at_peace = f"{game.name(power)} is not at war with {game.name(enemy)}"
    if game.round < first:
        return Bar("not-at-war", f"{at_peace}, and may not be until round {first}.", section)
    return None


def _declare(game: Decision, power: str, enemy: str) -> None:
    game.forbid_if(_bar_to_war(game, power, enemy))
    power, enemy = _blocs(game, power, enemy)
    game.say(f"{game.name(power)} declares war on {game.name(enemy)}")
    begin_war(game, power, enemy)
    if not first_declared(game, power, enemy):
        relations = game.read(Relations)
        game.update(relations, declared=relations.declared | {f"{power}:{enemy}": game.round})
        game.announce(WarDeclared(power, enemy))


def _declare_war(game: Decision, action: DeclareWar) -> None:
    if game.stance(game.power, action.enemy) != "at-peace":
        message = f"{game.name(game.power)} has no war to declare on {game.name(action.enemy)}."
        game.refuse_by("no-war-to-declare", message, _rules(game).section)
    _declare(game, game.power, action.enemy)


def _correct_war(game: Decision, action: CorrectWar) -> None:
    if action.axis not in game.side_powers("axis") or action.ally not in game.side_powers("allies"):
        raise malformed("Name one Axis power and one Allied power.")
    if game.at_war(action.axis, action.ally) == action.at_war:
        raise malformed("That is how they already stand.", "no-change")
    if action.at_war:
        begin_war(game, action.axis, action.ally)
    else:
        relations = game.read(Relations)
        game.update(relations, wars=omitting(relations.wars, _war(game, action.axis, action.ally)))
    who = f"{game.name(action.axis)} and {game.name(action.ally)}"
    game.say(f"The banker has {who} at {'war' if action.at_war else 'peace'}: {action.reason}")


@Replaceable
def means_war(game: Position, attack: Attack) -> bool:
    """Whether it is an act of war against those who hold or defend the area. Attacking a fleet always is."""
    return attack.land is None or game.controller(attack.area) is not None


def attack(
    game: Decision, power: str, area: str, armies: Sequence[str] = (), fleets: Sequence[str] = ()
) -> None:
    """Check an attack, and record what it sets off. `armies` and `fleets` are the powers that defend."""
    land = game.board.territory(area) if area in game.state.territories else None
    holder = game.controller(area) if land else None
    if game.allied(power, holder):
        return  # the shared rules refuse it
    others = dict.fromkeys(other for other in (holder, *armies, *fleets) if other in game.state.powers)
    victims = [other for other in others if other and not game.allied(power, other)]
    game.announce(attacking := Attacking(power, area, land, victims))
    _go_to_war(game, power, [victim for victim in victims if victim in fleets])
    if means_war(game, attacking):
        _go_to_war(game, power, victims)
    game.announce(Attacked(power, area, land, victims))


def _go_to_war(game: Decision, power: str, victims: Sequence[str]) -> None:
    for victim in (victim for victim in victims if not game.at_war(power, victim)):
        if not (_rules(game).attack_declares or _bar_to_war(game, power, victim)):
            message = f"{game.name(power)} must first declare war on {game.name(victim)}."
            game.forbid_by("not-at-war", message, _rules(game).section)
        _declare(game, power, victim)


def defenders(attack: a.LandAttack | a.SeaAttack | None) -> list[str]:
    return [power for power, units in attack.defenders.items() if merged(units)] if attack else []


def _attack_by_capture(game: Decision, action: a.Capture) -> None:
    attack(game, game.board.power(action.power or game.power).id, action.territory)


def _attack_by_battle(game: Decision, action: a.BeginBattle) -> None:
    land, sea = action.land, action.sea
    if land or sea:
        area = land.territory if land else (sea and sea.zone) or f"sea-{game.version}"
        attack(game, game.board.power(action.power or game.power).id, area, defenders(land), defenders(sea))


def _attack_from_the_air(game: Decision, action: a.Raid | a.DeclareRaid | a.Rocket) -> None:
    if game.occupied(game.power, action.territory):
        attack(game, game.power, action.territory)


def _may_declare_on(game: Position) -> list[str]:
    others = (power.id for power in game.board.powers if power.id not in _rules(game).counts_as)
    at_peace = (other for other in others if game.stance(game.power, other) == "at-peace")
    return [other for other in at_peace if not _bar_to_war(game, game.power, other)]


def _forms(game: Position) -> Iterator[Offer]:
    rules = _rules(game)
    if others := _may_declare_on(game):
        hint = "An attack declares it too." if rules.attack_declares else "Before any attack."
        section, choices = _earliest(game, game.power, others[0])[1], {"enemy": powers_by_name(game, others)}
        yield offer(DeclareWar, "Declare war", section, "War", hint, choices=choices)
    sides = {"axis": game.side_powers("axis"), "ally": game.side_powers("allies")}
    choices = {name: powers_by_name(game, powers) for name, powers in sides.items()}
    hint = "For a game begun on paper, or a slip. Nothing else follows from it."
    yield offer(CorrectWar, "Correct who is at war", rules.section, "Banker", hint, choices=choices)


def _reminders(game: Position) -> Iterator[Reminder]:
    power = game.power
    if opened := [e for e in _may_declare_on(game) if _earliest(game, power, e)[0] == game.round > 1]:
        text = f"{game.name(power)} may now declare war on {listed([game.name(enemy) for enemy in opened])}."
        yield Reminder("new", text, _earliest(game, power, opened[0])[1])
