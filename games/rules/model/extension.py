"""Where an edition with rules of its own joins the shared ones. As it stands here, it adds nothing.

Its state is `marks`, numbers kept under names of its own choosing, for the game or for one turn. Its
actions arrive inside `EditionAction`, and its dice are recorded as `EditionRolled`. So the log, undo,
corrections, export and the check of the dice need to know nothing about it.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from games.core.refusal import Refused, malformed
from games.rules.model.board import Board, Territory
from games.rules.model.briefing import Briefing, IncomePart

if TYPE_CHECKING:
    from games.rules.model.actions import Action
    from games.rules.model.decision import Decision
    from games.rules.model.position import Position
    from games.rules.model.state import Winner

Placements = dict[str, dict[str, int]]


class Extension:
    """A hook that gives None leaves the matter to the shared rule."""

    capitals_fall_as_usual = True  # plundered, with allies holding their territories until they are freed
    judges_every_turn = False

    def check_board(self, board: Board) -> None:
        """Refuse a board that lacks what the rules name."""

    def start(self, game: "Decision") -> None:
        """The first position is set up."""

    def decide(self, game: "Decision", matter: Mapping[str, Any]) -> None:
        raise _no_matters()

    def entitled(self, game: "Position", matter: Mapping[str, Any]) -> tuple[tuple[str, ...] | None, bool]:
        """At a strict table: whose the matter is (None: anyone's), and whether it needs consent."""
        raise _no_matters()

    def before(self, game: "Decision", action: "Action") -> None:
        """A shared action is about to be decided: check it, and record what it sets off."""

    def after(self, game: "Decision", action: "Action") -> None:
        """Any action has been decided. Dice may have been rolled, so nothing can be refused."""

    def value(self, game: "Position", land: Territory) -> int:
        return land.ipc

    def capital_lost(self, game: "Position", power: str) -> bool | None:
        return None

    def liberates(self, power: str) -> bool:
        """Whether this power hands its allies' territories back."""
        return True

    def captured(self, game: "Decision", power: str, land: Territory, loser: str | None) -> None:
        """The marker has just moved."""

    def fill(self, game: "Position", power: str, units: Mapping[str, int]) -> Placements | None:
        """Where these units go if nobody places them by hand."""
        return None

    def checks_placement(
        self, game: "Decision", power: str, territory: str, units: Mapping[str, int]
    ) -> bool:
        """Check a placement by hand, and say so, in place of the shared rule."""
        return False

    def income(self, game: "Position", power: str) -> list[IncomePart]:
        return [IncomePart("income", "Income", game.production(power))]

    def turn_ends(self, game: "Decision") -> None:
        """Income is collected, and the next turn has not begun."""

    def winner(self, game: "Position", played: int) -> "Winner | None":
        return None

    def briefing(self, game: "Position") -> Briefing | None:
        return None


def _no_matters() -> Refused:
    return malformed("This edition has no actions of its own.", "unknown-matter")
