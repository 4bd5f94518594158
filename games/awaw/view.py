"""What everybody at the table may see of a position, and the ledger's lines."""

from games.awaw.calendar import PHASES, GameTurn, Phase, PointInPlay
from games.awaw.campaign import Campaign
from games.awaw.chapters import GROUPS
from games.awaw.chapters.sequence import playing, readiness, upcoming
from games.awaw.powers import FACTION_OF, NAMES, Alliance, Faction, MajorPower, alliance_of
from games.awaw.setup import CampaignOptions, CampaignSetup
from games.core.engine import Moment
from games.core.values import Value


class PowerInPlay(Value, frozen=True):
    id: MajorPower
    name: str
    side: Alliance
    faction: Faction | None
    brps: int
    base: int
    surrendered: GameTurn | None


class SheetTitle(Value, frozen=True):
    id: str
    title: str
    rules: str
    group: str


class CampaignView(Value, frozen=True):
    """`round` counts game turns from 1, and `turn` is the part of one. `upcoming` names the next turn.

    The turn ends when each of the powers `playing` it is `ready`, or has no seated player.
    """

    round: int
    turn: str
    turn_id: str
    now: PointInPlay
    later_phases: tuple[Phase, ...]
    upcoming: str
    options: CampaignOptions
    powers: tuple[PowerInPlay, ...]
    sheets: tuple[SheetTitle, ...]
    playing: tuple[MajorPower, ...]
    ready: tuple[MajorPower, ...]


class BrpLine(Value, frozen=True):
    power: MajorPower
    when: str
    item: str
    text: str
    rule: str | None
    brps: int
    balance: int


def moment(setup: CampaignSetup, now: PointInPlay) -> Moment:
    return Moment(now.date.number - setup.options.date.number + 1, now.part, now.id)


def view(game: Campaign) -> CampaignView:
    now, options = game.now, game.setup.options
    groups = {chapter.id: name for name, chapters in GROUPS.items() for chapter in chapters}
    return CampaignView(
        moment(game.setup, now).round,
        now.part,
        now.id,
        now,
        PHASES[PHASES.index(now.phase) + 1 :] if now.phase else (),
        str(PointInPlay("later", *upcoming(game))),
        options,
        tuple(_power(game, power) for power in NAMES if power in options.powers),
        tuple(
            SheetTitle(each.id, each.title, each.rules, groups.get(each.id, "Other"))
            for each in game.chapters
        ),
        tuple(playing(game)),
        readiness(game).powers,
    )


def _power(game: Campaign, power: MajorPower) -> PowerInPlay:
    its, side, faction = game.standing(power), alliance_of(power), FACTION_OF.get(power)
    return PowerInPlay(power, NAMES[power], side, faction, game.brps(power), its.base, its.surrendered)
