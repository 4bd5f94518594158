"""The French fleets and colonies after France falls, and Vichy (8.4, 8.5)."""

from collections.abc import Iterator

from games.core.engine import Command
from games.core.refusal import malformed
from games.core.values import Id, Reason
from games.editions.world_at_war import capitals
from games.editions.world_at_war.marks import mark, marked
from games.editions.world_at_war.matters import Rolls, Rule, offer, places_by_name, roll, senseless
from games.editions.world_at_war.named import ALLIES, AXIS, BRITAIN, FRANCE, FRENCH_COLONIES, GERMANY, JAPAN
from games.rules.model.briefing import Matter
from games.rules.model.decision import Decision, listed
from games.rules.model.events import ControlChanged
from games.rules.model.position import Position
from games.rules.turn.missing_board_facts import know

_FLEETS = ("Atlantic fleet", "Mediterranean fleet")
_FLEET_FATES = {
    1: "joins the Axis",
    **dict.fromkeys((2, 3, 4), "is scuttled"),
    5: "turns Vichy, and sails to the nearest Vichy coast",
    6: "is Free French: replace it with British ships",
}


class RollForVichy(Command, frozen=True, tag="vichy"):
    """One die for each fleet and each colony, in the book's order. A lost colony's is idle."""

    rolls: Rolls = None


class VichyHoldsOut(Command, frozen=True, tag="vichy-holds-out"):
    territory: Id


class AttackVichy(Command, frozen=True, tag="attack-vichy"):
    pass


class CorrectVichy(Command, frozen=True, tag="correct-vichy"):
    territory: Id
    reason: Reason
    vichy: bool = True


def is_vichy(game: Position, territory: str) -> bool:
    return bool(marked(game, "vichy", territory)) and game.controller(territory) in AXIS


def territories(game: Position) -> list[str]:
    return [colony for colony in FRENCH_COLONIES if is_vichy(game, colony)]


def release(game: Decision, territory: str) -> None:
    mark(game, "vichy", territory, value=0)


def holds_out(game: Decision, territory: str) -> None:
    release(game, territory)
    game.say(f"{game.place(territory)} held out, and is fully Axis: replace its units")


def _roll_for_vichy(game: Decision, matter: RollForVichy) -> None:
    if not marked(game, "due", "vichy"):
        raise senseless("not-due", "These dice are rolled once, when Germany first conquers France.", "8.4")
    french = [colony for colony in FRENCH_COLONIES if game.controller(colony) == FRANCE]
    know(game, french)
    game.end_prelude()
    game.say("France has fallen: its fleets and colonies choose")
    faces = roll(game, BRITAIN, "vichy", matter.rolls, len(_FLEETS) + len(FRENCH_COLONIES))
    mark(game, "due", "vichy", value=0)
    for fleet, face in zip(_FLEETS, faces, strict=False):
        game.say(f"{fleet}, {face}: it {_FLEET_FATES[face]}")
    for (colony, overlord), face in zip(FRENCH_COLONIES.items(), faces[len(_FLEETS) :], strict=True):
        if colony in french and face <= 3:
            game.record(ControlChanged(colony, FRANCE, overlord, "joined"))
            mark(game, "vichy", colony)
            game.say(f"{game.place(colony)}, {face}: Vichy, with a marker of {game.name(overlord)}")
        elif colony in french:
            game.say(f"{game.place(colony)}, {face}: Free French")
    if territories(game):
        game.say("Remove all but French forces from the Vichy territories")
    game.say(
        f"Production: {', '.join(f'{game.name(p)} {game.production(p)}' for p in (GERMANY, JAPAN, FRANCE))}"
    )
    capitals.settle(game)


def _vichy_holds_out(game: Decision, matter: VichyHoldsOut) -> None:
    if not is_vichy(game, game.board.territory(matter.territory).id):
        raise senseless("not-vichy", f"{game.place(matter.territory)} is not Vichy.", "8.5")
    holds_out(game, matter.territory)


def _attack_vichy(game: Decision, matter: AttackVichy) -> None:
    freed = territories(game)
    if not freed:
        raise senseless("not-vichy", "No territory is Vichy.", "8.5")
    game.say(f"{game.name(game.power)} attacks Vichy")
    for colony in freed:
        release(game, colony)
        game.record(ControlChanged(colony, game.controller(colony), FRANCE, "joined"))
    game.say(f"Free French again, with all Vichy ships: {listed([game.place(colony) for colony in freed])}")


def _correct_vichy(game: Decision, matter: CorrectVichy) -> None:
    if matter.territory not in FRENCH_COLONIES or game.controller(matter.territory) not in AXIS:
        raise malformed("Only a French colony with an Axis marker can be Vichy.")
    if is_vichy(game, matter.territory) == matter.vichy:
        raise malformed("That is how it already stands.", "no-change")
    mark(game, "vichy", matter.territory, value=int(matter.vichy))
    status = "Vichy" if matter.vichy else "fully Axis"
    game.say(f"The banker has {game.place(matter.territory)} as {status}: {matter.reason}")


def offers(game: Position) -> Iterator[Matter]:
    if marked(game, "due", "vichy"):
        hint = "A colony turns Vichy on 1 to 3. A fleet joins the Axis on 1, and is scuttled on 2 to 4."
        dice = (*_FLEETS, *map(game.place, FRENCH_COLONIES))
        yield offer(
            RollForVichy, "Roll for the French fleets and colonies", "8.4", "War", hint, dice=dice, due=True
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


RULES = {
    RollForVichy: Rule(_roll_for_vichy, (BRITAIN, FRANCE), any_turn=True),
    VichyHoldsOut: Rule(_vichy_holds_out, ALLIES),
    AttackVichy: Rule(_attack_vichy, AXIS),
    CorrectVichy: Rule(_correct_vichy, (), any_turn=True, consent=lambda matter: True),
}
