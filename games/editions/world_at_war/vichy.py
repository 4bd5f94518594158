"""The French fleets and colonies after France falls, and Vichy (8.4, 8.5)."""

from collections.abc import Iterator

from games.core.refusal import malformed
from games.core.values import Id, Reason
from games.core.words import listed
from games.editions.world_at_war import capitals
from games.editions.world_at_war.named import ALLIES, AXIS, BRITAIN, FRANCE, FRENCH_COLONIES, GERMANY, JAPAN
from games.rules.model.actions import EndTurn
from games.rules.model.decision import Decision
from games.rules.model.events import ControlChanged
from games.rules.model.module import (
    BankersAction,
    ModuleAction,
    Offer,
    Reminder,
    Rolls,
    RuleModule,
    offer,
    places_by_name,
)
from games.rules.model.notices import TerritoryTaken
from games.rules.model.position import Position
from games.rules.model.state import Flags, GameRecord, omitting
from games.rules.turn.missing_board_facts import WORTH, know, learn

_FLEETS = ("Atlantic fleet", "Mediterranean fleet")
_FLEET_FATES = {
    1: "joins the Axis",
    **dict.fromkeys((2, 3, 4), "is scuttled"),
    5: "turns Vichy, and sails to the nearest Vichy coast",
    6: "is Free French: replace it with British ships",
}


class Vichy(GameRecord, frozen=True):
    key = "vichy"

    colonies: Flags = {}
    roll_due: bool = False


class RollForVichy(ModuleAction, frozen=True, tag="vichy"):
    """One die for each fleet and each colony, in the book's order. A lost colony's is idle."""

    powers = (BRITAIN, FRANCE)
    any_turn = True

    rolls: Rolls = None


class ValueVichy(ModuleAction, frozen=True, tag="vichy-values"):
    """Asks what the colonies that Referee's dice have turned Vichy are worth."""

    powers = ()
    any_turn = True


class VichyHoldsOut(ModuleAction, frozen=True, tag="vichy-holds-out"):
    powers = ALLIES

    territory: Id


class AttackVichy(ModuleAction, frozen=True, tag="attack-vichy"):
    powers = AXIS


class CorrectVichy(BankersAction, frozen=True, tag="correct-vichy"):
    territory: Id
    reason: Reason
    vichy: bool = True


def is_vichy(game: Position, territory: str) -> bool:
    return territory in game.read(Vichy).colonies and game.controller(territory) in AXIS


def territories(game: Position) -> list[str]:
    return [colony for colony in FRENCH_COLONIES if is_vichy(game, colony)]


def _turn_vichy(game: Decision, territory: str) -> None:
    vichy = game.read(Vichy)
    game.update(vichy, colonies=vichy.colonies | {territory: True})


def release(game: Decision, territory: str) -> None:
    vichy = game.read(Vichy)
    game.update(vichy, colonies=omitting(vichy.colonies, territory))


def _release_if_taken(game: Decision, taken: TerritoryTaken) -> None:
    if taken.land.id in game.read(Vichy).colonies:
        release(game, taken.land.id)
        game.say("A Vichy fleet off its coast turns Free French, unless it touches another Vichy territory")


def holds_out(game: Decision, territory: str) -> None:
    release(game, territory)
    game.say(f"{game.place(territory)} held out, and is fully Axis: replace its units")


def _roll_for_vichy(game: Decision, action: RollForVichy) -> None:
    if not game.read(Vichy).roll_due:
        game.refuse_by("not-due", "These dice are rolled once, when Germany first conquers France.", "8.4")
    french = [colony for colony in FRENCH_COLONIES if game.controller(colony) == FRANCE]
    game.check_dice(action.rolls, len(_FLEETS) + len(FRENCH_COLONIES), "turn")
    # Only a colony that turns needs its value. Which do is not known before Referee's dice are rolled.
    typed = dict(zip(FRENCH_COLONIES, (action.rolls or ())[len(_FLEETS) :], strict=False))
    learned = learn(game, {colony: WORTH if typed.get(colony, 6) <= 3 else () for colony in french})
    game.say("France has fallen: its fleets and colonies choose")
    faces = game.roll_for(BRITAIN, "vichy", action.rolls, len(_FLEETS) + len(FRENCH_COLONIES))
    game.update(game.read(Vichy), roll_due=False)
    for fleet, face in zip(_FLEETS, faces, strict=False):
        game.say(f"{fleet}, {face}: it {_FLEET_FATES[face]}")
    for (colony, overlord), face in zip(FRENCH_COLONIES.items(), faces[len(_FLEETS) :], strict=True):
        if colony in french and face <= 3:
            game.record(ControlChanged(colony, FRANCE, overlord, "joined"))
            _turn_vichy(game, colony)
            game.say(f"{game.place(colony)}, {face}: Vichy, with a marker of {game.name(overlord)}")
        elif colony in french:
            game.say(f"{game.place(colony)}, {face}: Free French")
    if territories(game):
        game.say("Remove all but French forces from the Vichy territories")
    if not _unvalued(game):
        _settle_income(game)
    for line in learned:
        game.say(line)


def _unvalued(game: Position) -> list[str]:
    colonies = (game.board.territory(colony) for colony in FRENCH_COLONIES)
    return [c.id for c in colonies if "ipc" in c.unknown and game.controller(c.id) != c.controller]


def _settle_income(game: Decision) -> None:
    game.say(f"Income: {', '.join(f'{game.name(p)} {game.production(p)}' for p in (GERMANY, JAPAN, FRANCE))}")
    capitals.settle(game)


def _value_vichy(game: Decision, action: ValueVichy) -> None:
    know(game, _unvalued(game))
    game.say("The Vichy colonies are counted")
    _settle_income(game)


def _value_before_income(game: Decision, action: EndTurn) -> None:
    if unvalued := _unvalued(game):
        know(game, unvalued)
        capitals.settle(game)


def _vichy_holds_out(game: Decision, action: VichyHoldsOut) -> None:
    if not is_vichy(game, game.board.territory(action.territory).id):
        game.refuse_by("not-vichy", f"{game.place(action.territory)} is not Vichy.", "8.5")
    holds_out(game, action.territory)


def _attack_vichy(game: Decision, action: AttackVichy) -> None:
    freed = territories(game)
    if not freed:
        game.refuse_by("not-vichy", "No territory is Vichy.", "8.5")
    game.say(f"{game.name(game.power)} attacks Vichy")
    for colony in freed:
        release(game, colony)
        game.record(ControlChanged(colony, game.controller(colony), FRANCE, "joined"))
    game.say(f"Free French again, with all Vichy ships: {listed([game.place(colony) for colony in freed])}")


def _correct_vichy(game: Decision, action: CorrectVichy) -> None:
    if action.territory not in FRENCH_COLONIES or game.controller(action.territory) not in AXIS:
        raise malformed("Only a French colony with an Axis marker can be Vichy.")
    if is_vichy(game, action.territory) == action.vichy:
        raise malformed("That is how it already stands.", "no-change")
    (_turn_vichy if action.vichy else release)(game, action.territory)
    status = "Vichy" if action.vichy else "fully Axis"
    game.say(f"The banker has {game.place(action.territory)} as {status}: {action.reason}")


def _forms(game: Position) -> Iterator[Offer]:
    if game.read(Vichy).roll_due:
        hint = "A colony turns Vichy on 1 to 3. A fleet joins the Axis on 1, and is scuttled on 2 to 4."
        dice = (*_FLEETS, *map(game.place, FRENCH_COLONIES))
        yield offer(
            RollForVichy, "Roll for the French fleets and colonies", "8.4", "War", hint, dice=dice, due=True
        )
    if _unvalued(game):
        title, hint = "Enter what the Vichy colonies are worth", "Their income moves once that is known."
        yield offer(
            ValueVichy, title, "8.4", "War", hint, due=True, next_step="Enter their values", only_asks=True
        )
    if (vichy := territories(game)) and game.power in AXIS:
        hint = "Every Vichy territory and ship turns Free French. Then enter the attack itself."
        yield offer(AttackVichy, "Attack Vichy", "8.5", "War", hint)
    elif vichy:
        hint, choices = "For one fought off the battle board.", {"territory": places_by_name(game, vichy)}
        yield offer(VichyHoldsOut, "An attack on Vichy failed", "8.5", "War", hint, choices=choices)
    if taken := [colony for colony in FRENCH_COLONIES if game.controller(colony) in AXIS]:
        hint, choices = "For a game begun on paper, or a slip.", {"territory": places_by_name(game, taken)}
        yield offer(CorrectVichy, "Correct what is Vichy", "8.5", "Banker", hint, choices=choices)


def _reminders(game: Position) -> Iterator[Reminder]:
    if held := territories(game):
        yield Reminder("standing", f"Vichy: {listed([game.place(territory) for territory in held])}.", "8.5")


VICHY = RuleModule(
    "vichy",
    records=[Vichy],
    actions={
        RollForVichy: _roll_for_vichy,
        ValueVichy: _value_vichy,
        VichyHoldsOut: _vichy_holds_out,
        AttackVichy: _attack_vichy,
        CorrectVichy: _correct_vichy,
    },
    notices={TerritoryTaken: _release_if_taken, EndTurn: _value_before_income},
    forms=_forms,
    reminders=_reminders,
)
