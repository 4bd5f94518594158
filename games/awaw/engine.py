"""A World at War behind the interface that tables play games through."""

from collections.abc import Iterable
from functools import cache, reduce
from operator import or_
from typing import Any

from games.awaw.calendar import PointInPlay
from games.awaw.campaign import Campaign
from games.awaw.chapter import Founding, Order, SecretOrder
from games.awaw.chapters import all_chapters
from games.awaw.play import Play
from games.awaw.powers import NAMES, Faction
from games.awaw.setup import CampaignSetup
from games.awaw.sheets import RecordSheet, Reminder
from games.awaw.state import CampaignEvent, CampaignState, evolve
from games.core.dice import Dice, NoDice, RollNeeded
from games.core.engine import PastEntry, Ruling
from games.core.refusal import Refusal, Refused, malformed


@cache
def any_order() -> Any:
    return reduce(or_, (action for chapter in all_chapters() for action in chapter.actions))


class AWorldAtWar:
    state_type: Any = CampaignState
    event_type: Any = CampaignEvent

    def __init__(self, setup: CampaignSetup) -> None:
        self.setup, self.chapters, self.action_type = setup, all_chapters(), any_order()
        self._rules = {action: rule for chapter in self.chapters for action, rule in chapter.actions.items()}

    def campaign(self, state: CampaignState, factions: Iterable[Faction] = ()) -> Campaign:
        return Campaign(self.setup, self.chapters, state, factions)

    def start(self) -> tuple[CampaignState, Ruling]:
        options = self.setup.options
        empty = CampaignState(PointInPlay("t0", options.date, "setup"))
        game = Play(self.campaign(empty), Order(), NoDice(), version=0)
        for power, opening in options.powers.items():
            year_start = opening.brps if opening.year_start is None else opening.year_start
            game.stand(power, base=opening.base, year_start=year_start)
            game.post(power, opening.brps, "start", f"Opening BRPs of {NAMES[power]}", "7.221")
        game.announce(Founding())
        return empty, Ruling(tuple(game.events), (f"Set up: {options.scenario}, {options.date}",))

    def decide(
        self, state: CampaignState, action: Order, dice: Dice, version: int, past: Iterable[PastEntry] = ()
    ) -> Ruling | Refusal:
        """The table has checked that a secret order comes from its own faction."""
        factions = [action.faction] if isinstance(action, SecretOrder) else []
        game, stopped = Play(self.campaign(state, factions), action, dice, version), False
        try:
            if action.figures and action.override is None:
                raise malformed("Overriding a figure needs a reason, as `override`.", "needs-reason")
            self._rules[type(action)](game, action)
            if game.real_dice and not game.committed:
                raise malformed(f"That is {len(game.real_dice)} more dice than it takes.", "too-many-dice")
            if game.unused_figures and not game.committed:
                raise malformed(f"This entry has no figure {min(game.unused_figures)!r}.", "unknown-figure")
        except RollNeeded:
            stopped = True
        except Refused as refused:
            if game.committed:
                raise AssertionError(f"{refused.refusal.code} was refused after a roll or a secret") from None
            return refused.refusal
        return Ruling(tuple(game.events), tuple(game.lines) or ("An entry",), tuple(game.warnings), stopped)

    def evolve(self, state: CampaignState, event: CampaignEvent) -> CampaignState:
        return evolve(state, event)

    def sheet(self, state: CampaignState, chapter_id: str, factions: Iterable[Faction]) -> RecordSheet | None:
        chapter = next((chapter for chapter in self.chapters if chapter.id == chapter_id), None)
        if chapter is None:
            return None
        game = self.campaign(state, factions)
        return RecordSheet(
            chapter.id, chapter.title, chapter.rules, tuple(chapter.forms(game)), tuple(chapter.sheet(game))
        )

    def reminders(self, state: CampaignState, factions: Iterable[Faction]) -> list[Reminder]:
        game = self.campaign(state, factions)
        return [reminder for chapter in self.chapters for reminder in chapter.reminders(game)]
