"""The attrition sheet: a roll, and the counters that it leaves owed (14)."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Reminder, SheetRow, SheetSection
from games.awaw.chapters.combat import attrition as a
from games.awaw.chapters.combat.fronts import NamedFront, front_of
from games.awaw.chapters.combat.tables import within
from games.awaw.chapters.combat.weather import WEAKER_GROUND, preparation, winter_level, zone_choices
from games.awaw.chapters.economy.offensives import attrition_barred
from games.awaw.chapters.economy.tallies import FRONTS
from games.awaw.chapters.economy.wars import PARTIES
from games.awaw.chapters.operations import parties
from games.awaw.chapters.operations.losses import FLOW, OwedLoss, owe, require_room
from games.awaw.orders import Order, Rolls
from games.awaw.play import Play
from games.awaw.powers import NAMES, MajorPower
from games.core.forms import Form, form
from games.core.working import total

BETTER_TRAINED = ("finland", "sweden", "communist-china")  # 41.921A


class MakeAttrition(Order, frozen=True, kw_only=True, tag="make_attrition"):
    """One alliance faction's attrition of one zone, with its losses owed."""

    power: parties.Attacker
    against: parties.Defender
    factors: a.InContact
    front: NamedFront | None = None
    zone: a.DefendersZone | None = None
    others: a.Others = ()
    defenders: a.Defenders | None = None
    rolls: Rolls | None = None


def _defenders(game: Play, action: MakeAttrition, enemy: MajorPower) -> a.AttritionDefenders:
    """A minor country has a CTL of its own, which its controller's research raises (41.92)."""
    given = action.defenders or a.AttritionDefenders()
    if action.against in NAMES or given.ctl is not None:
        return given
    research = total(game.terms("ctl", enemy)) if parties.holder(game, action.against) == enemy else 0
    ready = preparation(game, enemy) if given.preparation is None else given.preparation
    cold = winter_level(game, action.zone) - ready >= WEAKER_GROUND
    return replace(given, ctl=within(1 + (action.against in BETTER_TRAINED) + research - cold, -9, 9))


def make_attrition(game: Play, action: MakeAttrition) -> None:
    power, against = action.power, action.against
    enemy, front = parties.require_enemies(game, power, against), front_of(game, power, against, action.front)
    require_room(game)
    defenders = _defenders(game, action, enemy)
    rolled = a.RollAttrition(power, enemy, front, action.factors, action.zone, action.others, defenders)
    result = a.attrition(game, rolled, against, PARTIES[against])
    if enemy == against:
        cause = f"{NAMES[power]}'s attrition, {FRONTS[front]} front"
        loss = OwedLoss(
            power=enemy, cause=cause, count=result.counters, counters=True, spare=int(result.choice)
        )
        owe(game, f"a{game.version}", loss)


def attrition_form(game: Campaign) -> Form:
    zones = zone_choices(game)
    return form(
        MakeAttrition,
        "Attrition",
        "14.4",
        without=() if zones else ("zone",),
        keyed=("factors",),
        folded=("zone", "others", "defenders"),
        remembered=("zone",),
        flow=FLOW,
        **parties.asking_parties(game, "land", {"zone": zones}),
    )


def sheet(game: Campaign) -> Iterator[SheetSection]:
    rows = tuple(
        SheetRow(f"{NAMES[power]}, {name} front", power=power)
        for power in game.moving()
        for front, name in FRONTS.items()
        if attrition_barred(game, power, front)
    )
    yield SheetSection("Barred by offensives", rows, note=None if rows else "No front is barred (9.61).")
    yield parties.roll_only("a minor country's own attrition", a.roll_form(game))


def reminders(game: Campaign) -> Iterator[Reminder]:
    if game.now.phase in ("movement", "combat") and game.moving():
        yield Reminder("Attrition", "14.4", attrition_form(game))


CHAPTER = Chapter(
    "attrition",
    "Attrition",
    "14",
    actions={MakeAttrition: make_attrition, a.RollAttrition: a.roll_attrition},
    forms=lambda game: [attrition_form(game)] if game.moving() else [],
    sheet=sheet,
    reminders=reminders,
)
