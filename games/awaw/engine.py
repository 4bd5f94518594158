"""A World at War behind the interface that tables play games through."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache, reduce
from operator import or_
from typing import Any

from games.awaw import secrets
from games.awaw.calendar import PART_NAMES, PointInPlay
from games.awaw.campaign import Campaign
from games.awaw.chapters import CHAPTERS
from games.awaw.imported import check_event
from games.awaw.notices import Founding
from games.awaw.orders import Order, SecretOrder
from games.awaw.play import Play
from games.awaw.powers import FACTIONS, NAMES, alliance_of
from games.awaw.setup import CAMPAIGN, CampaignSetup, usual_seat
from games.awaw.sheets import RecordSheet, Reminder
from games.awaw.state import BrpsChanged, CampaignEvent, CampaignState, DiceThrown, SecretsConsulted, evolve
from games.awaw.view import BrpLine, CampaignView, moment, view
from games.core.dice import Dice, NoDice, RollNeeded
from games.core.engine import Authority, BookRecord, DiceShown, Moment, PastEntry, Ruling
from games.core.refusal import Refusal, Refused, malformed


@cache
def any_order() -> Any:
    return reduce(or_, CHAPTERS.actions, secrets.SealedOrder)


class AWorldAtWar:
    state_type: Any = CampaignState
    event_type: Any = CampaignEvent
    ledger_type: Any = BrpLine
    ledger_heading = ("Turn", "Power", "Item", "Detail", "Rule", "BRPs", "Balance")
    scenario, title = CAMPAIGN, "A World at War"
    sides: Sequence[str] = ("axis", "allies")
    turns: Sequence[str] = tuple(PART_NAMES)
    strict = True  # a seat is the key to its faction's secrets
    judges_victory = False  # the conditions are in the scenario booklet

    def __init__(self, setup: CampaignSetup) -> None:
        self.setup, self.chapters, self.action_type = setup, CHAPTERS, any_order()
        self.powers = tuple(power for power in NAMES if power in setup.options.powers)
        self._names: dict[str, str] = {power: NAMES[power] for power in self.powers}
        self.factions: Mapping[str, Sequence[str]] = {
            faction: powers for faction, powers in FACTIONS.items() if set(powers) & set(self.powers)
        }

    @property
    def usual_seats(self) -> Mapping[str, Sequence[str]]:
        seats: dict[str, list[str]] = {}
        for power in self.powers:
            seats.setdefault(usual_seat(power), []).append(power)
        return seats

    def power_name(self, power: str) -> str:
        if power not in self._names:
            raise malformed(f"This game has no power {power[:60]!r}.", "unknown-power")
        return self._names[power]

    def side_of(self, power: str) -> str:
        return alliance_of(power)

    def authority(self, state: CampaignState, action: Order) -> Authority:
        """Any player keeps the public books."""
        consent = self.setup.options.consent and action.override is not None
        return Authority(self.powers, consent, bool(getattr(action, "rolls", None)))

    def campaign(self, state: CampaignState, factions: Collection[str] = ()) -> Campaign:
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
            if type(action) not in CHAPTERS.actions:
                raise malformed("This only stands in the log for another faction's entry.")
            if action.figures and action.override is None:
                raise malformed("Overriding a figure needs a reason, as `override`.", "needs-reason")
            CHAPTERS.actions[type(action)](game, action)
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

    def sheet(self, state: CampaignState, chapter_id: str, factions: Collection[str]) -> RecordSheet | None:
        chapter = next((chapter for chapter in self.chapters if chapter.id == chapter_id), None)
        if chapter is None:
            return None
        game = self.campaign(state, factions)
        sections = tuple(each for each in chapter.sheet(game) if each.secret_of in (None, *factions))
        return RecordSheet(chapter.id, chapter.title, chapter.rules, tuple(chapter.forms(game)), sections)

    def reminders(self, state: CampaignState, factions: Collection[str]) -> list[Reminder]:
        game = self.campaign(state, factions)
        found = (reminder for chapter in self.chapters for reminder in chapter.reminders(game))
        return [reminder for reminder in found if reminder.secret_of in (None, *factions)]

    def view(self, state: CampaignState) -> CampaignView:
        return view(self.campaign(state))

    def moment(self, state: CampaignState) -> Moment:
        return moment(self.setup, state.now)

    def records(
        self, before: CampaignState, event: CampaignEvent, after: CampaignState
    ) -> Iterator[BookRecord]:
        if isinstance(event, BrpsChanged):
            power, when = event.power, str(after.now)
            line = BrpLine(power, when, event.item, event.text, event.rule, event.brps, after.brps[power])
            yield BookRecord("ledger", power, line)

    def ledger_row(self, line: BrpLine) -> Sequence[str | int]:
        return line.when, NAMES[line.power], line.item, line.text, line.rule or "", line.brps, line.balance

    def can_be_won(self, state: CampaignState) -> bool:
        return False

    def verdict(self, state: CampaignState) -> None:
        return None

    def winner(self, state: CampaignState) -> tuple[bool, None]:
        return False, None

    def check(self, state: CampaignState, event: CampaignEvent) -> None:
        check_event(self.campaign(state), event)

    def secret_of(self, value: Any) -> str | None:
        return secrets.secret_of(value)

    def shown(
        self, action: Any, events: Sequence[Any], factions: Collection[str]
    ) -> tuple[Any, tuple[Any, ...]]:
        return secrets.shown(action, events, factions)

    def secret_lines(self, events: Sequence[Any]) -> Sequence[str]:
        return secrets.whispers(events)

    def consults_secrets(self, events: Sequence[Any]) -> bool:
        return any(isinstance(event, SecretsConsulted) for event in events)

    def rolls(self, events: Sequence[Any]) -> Iterator[DiceShown]:
        return (DiceShown(event.faces, event.real) for event in events if isinstance(event, DiceThrown))

    def takes_real_dice(self, action: Any) -> bool:
        return True
