"""What an event's games start from: a scenario, perhaps with its owner's board, or a campaign's template."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.awaw.setup import CAMPAIGN
from games.awaw.templates import CampaignTemplate
from games.core.codec import from_json, to_json
from games.core.engine import AnyEngine
from games.core.refusal import illegal, malformed
from games.core.values import Value
from games.editions.engines import new_game
from games.leagues.event_rules import EventRules
from games.leagues.models import Event, EventFigures
from games.leagues.shapes import SIDES
from games.play.additions import Opening
from games.rules.model.board import Board
from games.rules.model.options import Options

MAX_CAMPAIGN_ENTRANTS = 64  # publishing a round copies the template to every table, while the league waits


class OwnersFigures(Value, frozen=True):
    """What only the owner of a box can supply. An event keeps its own copy."""

    board: Board | None = None
    template: CampaignTemplate | None = None

    def opening(self) -> Opening:
        """The entries that every table begins with."""
        return self.template.opening() if self.template else ()


def figures_of(event: Event) -> OwnersFigures:
    row = EventFigures.objects.filter(event=event.pk).first()
    figures: OwnersFigures = from_json(row.figures, OwnersFigures) if row else OwnersFigures()
    return figures


def keep(event: Event, figures: OwnersFigures) -> None:
    EventFigures.objects.update_or_create(event=event, defaults={"figures": to_json(figures)})


def settle(event: Event, rules: EventRules, given: OwnersFigures) -> tuple[EventRules, OwnersFigures]:
    """The rules and figures to store, once a game is seen to start from them. What is not given is kept."""
    kept = figures_of(event) if event.pk and event.rules.scenario == rules.scenario else OwnersFigures()
    if given.template and rules.scenario != CAMPAIGN:
        raise malformed("Only A World at War starts from a template.")
    if not rules.scenario:
        return replace(rules, own_board=False), OwnersFigures()
    board = given.board or (kept.board if rules.own_board else None)
    if rules.own_board and board is None:
        raise malformed("Choose the board sheet that the tables play on.", "needs-sheet")
    figures = OwnersFigures(board, given.template or kept.template)
    engine = engine_of(rules, figures)
    if {engine.outline.side_of(power) for power in engine.outline.powers} != set(SIDES):
        raise illegal("other-sides", "An event's game is of the Axis against the Allies.")
    given.opening()
    return replace(rules, edition=engine.outline.edition, own_board=board is not None), figures


def engine_of(rules: EventRules, figures: OwnersFigures, teams: Sequence[str] = ()) -> AnyEngine:
    """With strict seats. In an auction, the `teams` bid under their own names."""
    if rules.scenario == CAMPAIGN:
        if figures.template is None:
            raise malformed("A World at War needs a template with its opening figures.", "needs-template")
        if rules.options != Options():
            raise malformed("A World at War takes its options from the template.", "unknown-option")
        return figures.template.engine()
    options = replace(rules.options, strict_seats=True)
    bidders = tuple(team[:60] for team in teams)
    if options.bid and len(set(bidders)) > 1:
        options = replace(options, bid=replace(options.bid, bidders=bidders))
    return new_game(rules.scenario or "", options, figures.board)


def check_field(event: Event, entrants: int) -> None:
    if event.rules.scenario == CAMPAIGN and entrants > MAX_CAMPAIGN_ENTRANTS:
        message = f"An event that lays tables of A World at War has at most {MAX_CAMPAIGN_ENTRANTS} entrants."
        raise illegal("event-full", message)
