"""Invading neutrals, and winning them over (8.5, 13.0 to 13.7)."""

from collections.abc import Iterable, Iterator
from typing import Annotated, NamedTuple

from msgspec import Meta

from games.combat.model import merged
from games.core.refusal import malformed
from games.core.values import Id
from games.core.working import Term
from games.editions.world_at_war import capitals, money, vichy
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
from games.rules.model.actions import EndTurn
from games.rules.model.decision import Bar, Decision, ipcs
from games.rules.model.events import ControlChanged
from games.rules.model.module import (
    ModuleAction,
    Offer,
    Reminder,
    Rolls,
    RuleModule,
    offer,
    places_by_name,
    powers_by_name,
)
from games.rules.model.notices import BattleFought, TurnEnded
from games.rules.model.position import Position
from games.rules.model.state import Flags, GameRecord, TurnRecord, omitting
from games.rules.modules.politics import Attacked
from games.rules.turn.missing_board_facts import know

_SWISS_FEE, _INVASION_PENALTY = 10, 5
# Who has each if it is still neutral when the first round ends (13.3, 13.4).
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


class Neutrals(GameRecord, frozen=True):
    """Those that Britain and France may never invade, and those that held out and have yet to join a side."""

    key = "neutrals"

    never_invade: Flags = {}
    held_out: Flags = {}


class Approaches(TurnRecord, frozen=True):
    """`called_off` counts failed rolls to invade, by the power that pays for them."""

    key = "approaches"

    influenced: Flags = {}
    may_invade: Flags = {}
    called_off: dict[Id, int] = {}
    swiss_fee_paid: bool = False


class Influence(ModuleAction, frozen=True, tag="influence"):
    territory: Id
    rolls: Rolls = None


class RollToInvade(ModuleAction, frozen=True, tag="invade"):
    powers = (BRITAIN, FRANCE)

    territory: Id
    payer: Annotated[Id, Meta(title="Who collects less if it fails")] = BRITAIN
    rolls: Rolls = None


class NeutralHoldsOut(ModuleAction, frozen=True, tag="neutral-holds-out"):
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
        if territory == "sweden" and power in ALLIES:
            game.put(money.Sweden(joined_allies=True))
            game.say(f"It was not conquered, so {game.name(GERMANY)} still collects its trade")
    game.say(f"Income: {game.name(power)} {game.production(power)}")
    capitals.settle(game)


def _check_invasion(game: Decision, attack: Attacked) -> None:
    power, land, approaches = attack.power, attack.land, game.read(Approaches)
    if land is None or game.controller(land.id):
        return
    if power in (USA, CHINA):
        message = f"{game.name(power)} may not invade a neutral country."
        game.forbid_by("neutral", message, "9.1" if power == USA else "9.9")
    if power in (BRITAIN, FRANCE) and land.id not in approaches.may_invade:
        unrolled = Bar("roll-to-invade", f"{game.name(power)} must first roll to invade {land.name}.", "13.7")
        game.forbid_if(_bar_to_invading(game, land.id) or unrolled)
    if (power, land.id) == (GERMANY, "switzerland") and not approaches.swiss_fee_paid:
        game.update(approaches, swiss_fee_paid=True)
        game.spend(power, _SWISS_FEE, "neutrality", f"Invaded {land.name}", "13.1")


def _bar_to_invading(game: Position, territory: str) -> Bar | None:
    if territory not in game.read(Neutrals).never_invade:
        return None
    return Bar("never-again", f"Britain and France may never invade {game.place(territory)} again.", "13.7")


def _roll_to_invade(game: Decision, action: RollToInvade) -> None:
    know(game, [action.territory])
    land = game.board.territory(action.territory)
    if action.payer not in (BRITAIN, FRANCE):
        raise malformed("The `payer` is Britain or France.")
    neutrals, approaches = game.read(Neutrals), game.read(Approaches)
    if game.controller(land.id) or land.id in approaches.may_invade:
        game.refuse_by("no-roll-needed", f"No roll is needed to attack {land.name}.", "13.7")
    game.forbid_if(_bar_to_invading(game, land.id))
    game.say(f"{game.name(action.payer)} would invade {land.name}, and needs more than {land.ipc}")
    (face,) = game.roll_for(action.payer, "invade", action.rolls)
    if face > land.ipc:
        game.update(approaches, may_invade=approaches.may_invade | {land.id: True})
        game.say(f"Rolls {face}: the attack goes ahead")
    else:
        game.update(neutrals, never_invade=neutrals.never_invade | {land.id: True})
        game.update(approaches, called_off=merged(approaches.called_off, {action.payer: 1}))
        game.say(f"Rolls {face}: the attackers retreat, and may never invade it")
        game.say(f"{game.name(action.payer)} collects {ipcs(_INVASION_PENALTY)} less this turn")


def _invasion_penalty(game: Position, power: str) -> Iterator[Term]:
    if called_off := game.read(Approaches).called_off.get(power):
        yield Term(
            "An invasion called off", -min(game.production(power), _INVASION_PENALTY * called_off), "13.7"
        )


def _after_a_failed_attack(game: Decision, battle: BattleFought) -> None:
    """Poland, at war from the start, waits for the end of the first round."""
    territory, outcome = battle.site.territory, battle.outcome
    reached_land = outcome.rounds or outcome.sea_result in (None, "attacker-wins")
    if territory is None or not reached_land or outcome.captured:
        return
    if vichy.is_vichy(game, territory):
        vichy.holds_out(game, territory)
    elif game.controller(territory) is None and territory != "poland":
        neutrals = game.read(Neutrals)
        game.update(neutrals, held_out=neutrals.held_out | {territory: True})
        game.say(f"{game.place(territory)} held out, and joins the attacker's nearest enemy")


def _neutral_holds_out(game: Decision, action: NeutralHoldsOut) -> None:
    know(game, [action.territory, *action.colonies])
    joining = with_colonies(game, action.territory, action.colonies)
    know(game, joining)
    if game.controller(action.territory) or game.allied(game.power, action.joins):
        game.refuse_by("not-neutral", "A neutral that holds out joins an enemy of its attacker.", "13.0")
    game.say(f"The attack on {game.place(action.territory)} has failed")
    neutrals = game.read(Neutrals)
    game.update(neutrals, held_out=omitting(neutrals.held_out, action.territory))
    join(game, action.joins, joining)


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
    if territory in game.read(Approaches).influenced:
        return Bar("once-a-turn", f"{place} has been approached this turn.", suitor.section)
    return None


def _undecided(game: Position, territory: str) -> bool:
    return vichy.is_vichy(game, territory) if territory == INDO_CHINA else game.controller(territory) is None


def open_to_influence(game: Position) -> list[str]:
    own = (territory for territory, suitor in _SUITORS.items() if suitor.power == game.power)
    return [t for t in own if _undecided(game, t) and not _bar_to_influence(game, t)]


def _influence(game: Decision, action: Influence) -> None:
    territory, suitor = action.territory, _SUITORS.get(action.territory)
    if suitor is None or suitor.power != game.power or not _undecided(game, territory):
        game.refuse_by(
            "no-influence", f"{game.name(game.power)} cannot influence {game.place(territory)}.", "13.0"
        )
    game.forbid_if(_bar_to_influence(game, territory))
    know(game, with_colonies(game, territory))
    game.say(f"{game.name(game.power)} tries to influence {game.place(territory)}")
    game.spend(game.power, suitor.cost, "politics", f"Influence in {game.place(territory)}", suitor.section)
    approaches = game.read(Approaches)
    game.update(approaches, influenced=approaches.influenced | {territory: True})
    (face,) = game.roll_for(game.power, "influence", action.rolls)
    game.say(f"Rolls {face}: it {'succeeds' if face <= 2 else 'fails'}")
    if face <= 2 and territory == INDO_CHINA:
        vichy.release(game, territory)
        game.say("Its forces are Japanese, and can be used at once")
    elif face <= 2:
        join(game, game.power, with_colonies(game, territory))


def choosing_sides(game: Position) -> dict[str, str]:
    """The neutrals that join a power when this turn ends."""
    last = (game.round, game.state.turn.step) == (1, len(game.board.turn_order) - 1)
    return {t: power for t, power in _AFTER_FIRST_TURN.items() if last and game.controller(t) is None}


def _choose_sides(game: Decision, notice: TurnEnded) -> None:
    for territory, power in choosing_sides(game).items():
        join(game, power, [territory])


def _forms(game: Position) -> Iterator[Offer]:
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
    invadable = [
        t for t in neutral if not (_bar_to_invading(game, t) or t in game.read(Approaches).may_invade)
    ]
    if game.power == BRITAIN and invadable:
        hint = f"It needs more than the country's value. Failure costs {_INVASION_PENALTY} of income."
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
    due = [territory for territory in neutral if territory in game.read(Neutrals).held_out]
    for territory in due:
        title, fixed = f"Say whom {names[territory]} joins", {"territory": territory}
        yield offer(NeutralHoldsOut, title, "13.0", "Neutrals", hint, choices=choices, fixed=fixed, due=True)
    if neutral and not due and game.power != USA:
        yield offer(
            NeutralHoldsOut, "An attack on a neutral failed", "13.0", "Neutrals", hint, choices=choices
        )


def _reminders(game: Position) -> Iterator[Reminder]:
    for territory in open_to_influence(game):
        yield Reminder(
            "new", f"{game.place(territory)} may be influenced this turn.", _SUITORS[territory].section
        )
    for territory, power in choosing_sides(game).items():
        text = f"{game.place(territory)} joins {game.name(power)} when this turn ends."
        yield Reminder("due", text, "13.3, 13.4")


NEUTRALS = RuleModule(
    "neutrals",
    records=[Neutrals, Approaches],
    actions={Influence: _influence, RollToInvade: _roll_to_invade, NeutralHoldsOut: _neutral_holds_out},
    notices={
        Attacked: _check_invasion,
        BattleFought: _after_a_failed_attack,
        EndTurn: lambda game, _: know(game, choosing_sides(game)),
        TurnEnded: _choose_sides,
    },
    terms={"income": _invasion_penalty},
    forms=_forms,
    reminders=_reminders,
)
