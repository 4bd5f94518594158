"""Invading neutrals, and winning them over (8.5, 13.0 to 13.7)."""

from collections.abc import Iterable, Iterator
from typing import Annotated, NamedTuple

from msgspec import Meta

from games.core.engine import Command
from games.core.refusal import malformed
from games.core.values import Id
from games.editions.world_at_war import capitals, money, vichy
from games.editions.world_at_war.marks import count, mark, marked, this_turn
from games.editions.world_at_war.matters import (
    Bar,
    Rolls,
    Rule,
    forbid,
    offer,
    places_by_name,
    powers_by_name,
    roll,
    senseless,
    spend,
)
from games.editions.world_at_war.named import (
    ALLIES,
    AXIS,
    BRITAIN,
    CHINA,
    COLONIES_OF_NEUTRALS,
    FRANCE,
    GERMANY,
    INDO_CHINA,
    JAPAN,
    USA,
)
from games.rules.model.board import Territory
from games.rules.model.briefing import Matter
from games.rules.model.decision import Decision, ipcs
from games.rules.model.events import ControlChanged
from games.rules.model.position import Position
from games.rules.turn.missing_board_facts import know

_SWISS_FEE = 10
# Who has each if it is still neutral when the first game turn ends (13.3, 13.4).
_AFTER_FIRST_TURN = {"poland": BRITAIN, "finland": GERMANY}


class _Suitor(NamedTuple):
    power: str
    cost: int
    section: str


_SUITORS = {
    "spain": _Suitor(GERMANY, 0, "13.6"),
    "turkey": _Suitor(GERMANY, 0, "13.6"),
    "iraq": _Suitor(GERMANY, 0, "13.6"),
    "saudi-arabia": _Suitor(BRITAIN, 1, "13.5"),
    INDO_CHINA: _Suitor(JAPAN, 2, "8.5"),
}


class Influence(Command, frozen=True, tag="influence"):
    territory: Id
    rolls: Rolls = None


class RollToInvade(Command, frozen=True, tag="invade"):
    territory: Id
    payer: Annotated[Id, Meta(title="Who collects less if it fails")] = BRITAIN
    rolls: Rolls = None


class NeutralHoldsOut(Command, frozen=True, tag="neutral-holds-out"):
    territory: Id
    joins: Annotated[Id, Meta(title="The attacker's nearest enemy")]
    colonies: Annotated[tuple[Id, ...], Meta(max_length=10, title="Its colonies on the set-up chart")] = ()


def neutral_territories(game: Position) -> list[str]:
    lands = game.board.territories
    return [
        t.id for t in lands if game.controller(t.id) is None and not t.impassable and "owner" not in t.unknown
    ]


def with_colonies(game: Position, territory: str, others: Iterable[str] = ()) -> list[str]:
    colonies = (*COLONIES_OF_NEUTRALS.get(territory, ()), *others)
    return [territory, *(c for c in dict.fromkeys(colonies) if c != territory and game.controller(c) is None)]


def join(game: Decision, power: str, territories: Iterable[str]) -> None:
    for territory in territories:
        game.record(ControlChanged(territory, None, power, "joined"))
        game.say(f"{game.place(territory)} joins {game.name(power)}, with its forces")
    game.say(f"Production: {game.name(power)} {game.production(power)}")
    capitals.settle(game)


def check_invasion(game: Decision, power: str, land: Territory) -> None:
    if power in (USA, CHINA):
        message = f"{game.name(power)} may not invade a neutral country."
        forbid(game, Bar("neutral", message, "9.1" if power == USA else "9.9"))
    if power in (BRITAIN, FRANCE) and not this_turn(game, "may-invade", land.id):
        unrolled = Bar("roll-to-invade", f"{game.name(power)} must first roll to invade {land.name}.", "13.7")
        forbid(game, _bar_to_invading(game, land.id) or unrolled)
    if (power, land.id) == (GERMANY, "switzerland") and not this_turn(game, "swiss-fee"):
        count(game, "swiss-fee")
        spend(game, power, _SWISS_FEE, "neutrality", f"Invaded {land.name}", "13.1")


def _bar_to_invading(game: Position, territory: str) -> Bar | None:
    if not marked(game, "never-invade", territory):
        return None
    return Bar("never-again", f"Britain and France may never invade {game.place(territory)} again.", "13.7")


def _roll_to_invade(game: Decision, matter: RollToInvade) -> None:
    know(game, [matter.territory])
    game.end_prelude()
    land = game.board.territory(matter.territory)
    if matter.payer not in (BRITAIN, FRANCE):
        raise malformed("The `payer` is Britain or France.")
    if game.controller(land.id) or this_turn(game, "may-invade", land.id):
        raise senseless("no-roll-needed", f"No roll is needed to attack {land.name}.", "13.7")
    forbid(game, _bar_to_invading(game, land.id))
    game.say(f"{game.name(matter.payer)} would invade {land.name}, and needs more than {land.ipc}")
    (face,) = roll(game, matter.payer, "invade", matter.rolls)
    if face > land.ipc:
        count(game, "may-invade", land.id)
        game.say(f"Rolls {face}: the attack goes ahead")
    else:
        mark(game, "never-invade", land.id)
        count(game, "called-off", matter.payer)
        game.say(f"Rolls {face}: the attackers retreat, and may never invade it")
        game.say(f"{game.name(matter.payer)} collects {ipcs(money.INVASION_PENALTY)} less this turn")


def holds_out(game: Decision, territory: str) -> None:
    """An attack has failed. Poland, at war from the start, waits for the end of the first game turn."""
    if territory != "poland":
        mark(game, "due", "joins", territory)
        game.say(f"{game.place(territory)} held out, and joins the attacker's nearest enemy")


def _neutral_holds_out(game: Decision, matter: NeutralHoldsOut) -> None:
    know(game, [matter.territory, *matter.colonies])
    joining = with_colonies(game, matter.territory, matter.colonies)
    know(game, joining)
    game.end_prelude()
    if game.controller(matter.territory) or game.board.allied(game.power, matter.joins):
        raise senseless("not-neutral", "A neutral that holds out joins an enemy of its attacker.", "13.0")
    game.say(f"The attack on {game.place(matter.territory)} has failed")
    mark(game, "due", "joins", matter.territory, value=0)
    join(game, matter.joins, joining)


def _bar_to_influence(game: Position, territory: str) -> Bar | None:
    suitor, place = _SUITORS[territory], game.place(territory)
    met, condition = {
        "spain": (money.standing(game) >= 50, "Germany stands at 50 IPCs or more"),
        "turkey": (money.total_income(game, GERMANY) >= 55, "Germany receives 55 IPCs or more"),
        "iraq": (game.controller("egypt") == GERMANY, "Germany holds Egypt"),
        "saudi-arabia": (game.controller("egypt") in AXIS, "the Axis hold Egypt"),
        INDO_CHINA: (True, ""),
    }[territory]
    if not met:
        return Bar("no-influence", f"{place} can be influenced only while {condition}.", suitor.section)
    if this_turn(game, "influence", territory):
        return Bar("once-a-turn", f"{place} has been approached this turn.", suitor.section)
    return None


def _undecided(game: Position, territory: str) -> bool:
    return vichy.is_vichy(game, territory) if territory == INDO_CHINA else game.controller(territory) is None


def open_to_influence(game: Position) -> list[str]:
    own = (territory for territory, suitor in _SUITORS.items() if suitor.power == game.power)
    return [t for t in own if _undecided(game, t) and not _bar_to_influence(game, t)]


def _influence(game: Decision, matter: Influence) -> None:
    territory, suitor = matter.territory, _SUITORS.get(matter.territory)
    if suitor is None or suitor.power != game.power or not _undecided(game, territory):
        raise senseless(
            "no-influence", f"{game.name(game.power)} cannot influence {game.place(territory)}.", "13.0"
        )
    forbid(game, _bar_to_influence(game, territory))
    know(game, with_colonies(game, territory))
    game.end_prelude()
    game.say(f"{game.name(game.power)} tries to influence {game.place(territory)}")
    spend(game, game.power, suitor.cost, "politics", f"Influence in {game.place(territory)}", suitor.section)
    count(game, "influence", territory)
    (face,) = roll(game, game.power, "influence", matter.rolls)
    game.say(f"Rolls {face}: it {'succeeds' if face <= 2 else 'fails'}")
    if face <= 2 and territory == INDO_CHINA:
        vichy.release(game, territory)
        game.say("Its forces are Japanese, and can be used at once")
    elif face <= 2:
        join(game, game.power, with_colonies(game, territory))


def choosing_sides(game: Position) -> dict[str, str]:
    """The neutrals that join a power when this turn ends."""
    last = (game.state.turn.round, game.state.turn.step) == (1, len(game.board.turn_order) - 1)
    return {t: power for t, power in _AFTER_FIRST_TURN.items() if last and game.controller(t) is None}


def turn_ends(game: Decision) -> None:
    for territory, power in choosing_sides(game).items():
        join(game, power, [territory])


def offers(game: Position) -> Iterator[Matter]:
    neutral = neutral_territories(game)
    for territory in open_to_influence(game):
        _, cost, section = _SUITORS[territory]
        title, hint = (
            f"Influence {game.place(territory)}",
            f"{ipcs(cost) if cost else 'Free'}. It joins on 1 or 2.",
        )
        yield offer(
            Influence, title, section, "Neutrals", hint, fixed={"territory": territory}, dice=["Influence"]
        )
    invadable = [t for t in neutral if not (_bar_to_invading(game, t) or this_turn(game, "may-invade", t))]
    if game.power == BRITAIN and invadable:
        hint = f"It needs more than the country's value. Failure costs {money.INVASION_PENALTY} of income."
        choices = {
            "territory": places_by_name(game, invadable),
            "payer": powers_by_name(game, (BRITAIN, FRANCE)),
        }
        yield offer(
            RollToInvade,
            "Roll to invade a neutral",
            "13.7",
            "Neutrals",
            hint,
            choices=choices,
            dice=["Invasion"],
        )
    names = places_by_name(game, neutral)
    choices = {
        "territory": names,
        "colonies": names,
        "joins": powers_by_name(game, ALLIES if game.power in AXIS else AXIS),
    }
    hint = "It joins the attacker's nearest enemy, with its colonies."
    due = [territory for territory in neutral if marked(game, "due", "joins", territory)]
    for territory in due:
        title, fixed = f"Say whom {names[territory]} joins", {"territory": territory}
        yield offer(NeutralHoldsOut, title, "13.0", "Neutrals", hint, choices=choices, fixed=fixed, due=True)
    if neutral and not due and game.power != USA:
        yield offer(
            NeutralHoldsOut, "An attack on a neutral failed", "13.0", "Neutrals", hint, choices=choices
        )


RULES = {
    Influence: Rule(_influence),
    RollToInvade: Rule(_roll_to_invade, (BRITAIN, FRANCE)),
    NeutralHoldsOut: Rule(_neutral_holds_out),
}
