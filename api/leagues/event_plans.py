"""An event as its organiser describes it."""

from uuid import UUID

from games.awaw.setup import CAMPAIGN
from games.awaw.templates import CampaignTemplate
from games.boards import playing, saving
from games.core.refusal import malformed
from games.editions import find_scenario
from games.leagues.event_rules import EventRules
from games.leagues.events.setups import OwnersFigures


class EventPlan(EventRules, frozen=True):
    """The rules, and a `board` sheet or a `template` for the event to copy.

    Without either, the event keeps the copy it has, for as long as its scenario stays the same.
    """

    board: UUID | None = None
    template: CampaignTemplate | None = None


def parts_of(plan: EventPlan) -> tuple[EventRules, OwnersFigures]:
    rules = EventRules(**{name: getattr(plan, name) for name in EventRules.__struct_fields__})
    if plan.board is None:
        return rules, OwnersFigures(template=plan.template)
    if plan.scenario is None or plan.scenario == CAMPAIGN:
        raise malformed("A board sheet needs a scenario of Axis & Allies or The World at War, for its rules.")
    board = playing.playable(saving.content(saving.find(plan.board)), find_scenario(plan.scenario).edition)
    return rules, OwnersFigures(board, plan.template)
