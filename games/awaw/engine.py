"""A World at War behind the interface that tables play games through."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache, reduce
from operator import or_
from types import UnionType
from typing import cast

from games.awaw import secrets
from games.awaw import state as e
from games.awaw.calendar import PART_NAMES, PointInPlay
from games.awaw.campaign import Campaign
from games.awaw.chapter import RecordSheet, Reminder
from games.awaw.chapters import CHAPTERS
from games.awaw.checklist import checklist
from games.awaw.notices import Founding
from games.awaw.orders import Order, SecretOrder
from games.awaw.play import Play
from games.awaw.powers import FACTION_NAMES, FACTIONS, NAMES, alliance_of
from games.awaw.setup import CAMPAIGN, CampaignSetup, usual_seat
from games.awaw.state import CampaignEvent, CampaignState
from games.awaw.view import BrpLine, CampaignView, moment, view
from games.core.dice import Dice, NoDice, RollNeeded
from games.core.engine import (
    ALONE,
    Auction,
    Authority,
    BookRecord,
    Combat,
    Command,
    DiceShown,
    Entrant,
    Fact,
    Judge,
    Moment,
    Outline,
    PastEntry,
    Power,
    Ruling,
    Score,
    Secrets,
)
from games.core.records import check_record
from games.core.refusal import Refusal, Refused, malformed
from games.core.values import Value


@cache
def any_order() -> UnionType:
    return cast(UnionType, reduce(or_, CHAPTERS.actions, secrets.SealedOrder))


class AWorldAtWar:
    state_type = CampaignState
    event_type: UnionType = CampaignEvent
    judge: Judge[CampaignState, Order, CampaignEvent] | None = None  # victory is in the scenario booklet
    auction: Auction[CampaignState] | None = None
    combat: Combat[CampaignState] | None = None

    def __init__(self, setup: CampaignSetup) -> None:
        self.setup, self.chapters, self.action_type = setup, CHAPTERS, any_order()
        self.secrets: Secrets | None = _Secrets()
        powers = [power for power in NAMES if power in setup.options.powers]
        seats: dict[str, list[str]] = {}
        for power in powers:
            seats.setdefault(usual_seat(power), []).append(power)
        self.outline = Outline(
            edition=CAMPAIGN,
            scenario=CAMPAIGN,
            title="A World at War",
            sides=("axis", "allies"),
            powers={power: Power(NAMES[power], alliance_of(power)) for power in powers},
            turns=tuple(PART_NAMES),
            usual_seats=seats,
            strict=True,  # a seat is the key to its faction's secrets
            factions={
                faction: playing
                for faction, members in FACTIONS.items()
                if (playing := [power for power in members if power in powers])
            },
        )

    def authority(self, state: CampaignState, action: Order) -> Authority:
        """Any player keeps the public books."""
        consent = self.setup.options.consent and action.override is not None
        return Authority(tuple(self.outline.powers), consent, bool(getattr(action, "rolls", None)))

    def campaign(self, state: CampaignState, factions: Collection[str] = ()) -> Campaign:
        return Campaign(self.setup, self.chapters, state, factions)

    def start(self) -> tuple[CampaignState, Ruling[CampaignEvent]]:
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
        self,
        state: CampaignState,
        action: Order,
        dice: Dice,
        version: int,
        past: Iterable[PastEntry[Order, CampaignEvent]] = (),
        entrant: Entrant = ALONE,
    ) -> Ruling[CampaignEvent] | Refusal:
        """The table has checked that a secret order comes from its own faction."""
        factions = [action.faction] if isinstance(action, SecretOrder) else []
        game, stopped = Play(self.campaign(state, factions), action, dice, version, entrant), False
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
        return e.evolve(state, event)

    def sheet(self, state: CampaignState, chapter_id: str, factions: Collection[str]) -> RecordSheet | None:
        chapter = next((chapter for chapter in self.chapters if chapter.id == chapter_id), None)
        if chapter is None:
            return None
        game = self.campaign(state, factions)
        sections = tuple(each for each in chapter.sheet(game) if each.secret_of in (None, *factions))
        return RecordSheet(chapter.id, chapter.title, chapter.rules, tuple(chapter.forms(game)), sections)

    def reminders(self, state: CampaignState, factions: Collection[str]) -> list[Reminder]:
        return checklist(self.campaign(state, factions)).results

    def view(self, state: CampaignState) -> CampaignView:
        return view(self.campaign(state))

    def moment(self, state: CampaignState) -> Moment:
        return moment(self.setup, state.now)

    def records(
        self, before: CampaignState, event: CampaignEvent, after: CampaignState
    ) -> Iterator[BookRecord]:
        if isinstance(event, e.BrpsChanged):
            power, when = event.power, str(after.now)
            line = BrpLine(power, when, event.item, event.text, event.rule, event.brps, after.brps[power])
            yield BookRecord("ledger", power, line)

    def score(self, state: CampaignState, winner: str | None) -> Score:
        game = self.campaign(state)
        surrenders: dict[str, Value] = {
            power: turn for power in NAMES if (turn := game.standing(power).surrendered)
        }
        return Score(self.moment(state).round, surrenders=surrenders)

    def check(self, state: CampaignState, event: CampaignEvent) -> None:
        """An event from a file may say anything."""
        if event.secret_of and isinstance(event, e.PlayMoved | e.BrpsChanged):
            raise malformed("The date and the BRPs are never secret.")
        match event:
            case e.PlayMoved(now=to):
                backwards = to.date.number < state.now.date.number
                if backwards or (to.phase is None) == (to.part in ("axis", "allies")):
                    raise malformed(f"Play cannot go from {state.now} to {to}.")
            case e.BrpsChanged(power=power) if power not in self.setup.options.powers:
                raise malformed(f"This game has no power {power!r}.")
            case e.Whispered(secret_of=None):
                raise malformed("A secret line belongs to a faction.")
            case e.RecordChanged():
                after = e.evolve(state, event).records_of(event.secret_of)
                check_record(self.chapters.records, event.record, after)

    def shown(
        self, action: Command | None, events: Sequence[Fact], factions: Collection[str]
    ) -> tuple[Command | None, tuple[Fact, ...]]:
        return secrets.shown(action, events, factions)

    def rolls(self, events: Sequence[Fact]) -> Iterator[DiceShown]:
        return (DiceShown(event.faces, event.real) for event in events if isinstance(event, e.DiceThrown))

    def takes_real_dice(self, action: Command | None) -> bool:
        return True


class _Secrets:
    secret_of = staticmethod(secrets.secret_of)
    lines = staticmethod(secrets.whispers)

    def faction_name(self, faction: str) -> str:
        return next(name for each, name in FACTION_NAMES.items() if each == faction)

    def is_withheld(self, action: Command | None) -> bool:
        return isinstance(action, secrets.SealedOrder)

    def consulted(self, events: Sequence[Fact]) -> bool:
        return any(isinstance(event, e.SecretsConsulted) for event in events)
