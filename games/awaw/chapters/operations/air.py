"""The air combat sheet."""

from collections.abc import Iterator

from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Reminder, SheetSection
from games.awaw.chapters.combat import air
from games.awaw.chapters.combat.levels import AIR_DRMS, air_drm, level_section
from games.awaw.chapters.combat.weather import WEAKER_AIR, zone_choices
from games.awaw.chapters.operations import air_battles as a
from games.awaw.chapters.operations.parties import asking_parties, roll_only
from games.awaw.powers import NAMES, named
from games.core.forms import Form, form

FLOW = "air"
MISSIONS: dict[a.Mission, str] = {
    "counterair": "Counterair",
    "interception": "Interception",
    "free": "One at no cost",
}


def attack_form(game: Campaign) -> Form:
    zones, movers = zone_choices(game, WEAKER_AIR), game.moving()
    choices = {
        "mission": MISSIONS,
        "zone": zones,
        "attackers.traits": air.TRAIT_LABELS,
        "defenders.traits": air.TRAIT_LABELS,
        "attackers.ally.power": named(movers),
        "defenders.ally.power": named(power for power in game.in_play() if power not in movers),
    }
    return form(
        a.MakeAirAttack,
        "Air combat",
        "19",
        without=["defenders.lent", *["zone"] * (not zones)],
        keyed=("aaf", "enemy_aaf"),
        folded=("zone", "paid", "attackers", "defenders"),
        remembered=("zone",),
        flow=FLOW,
        **asking_parties(game, "air", choices),
    )


def reminders(game: Campaign) -> Iterator[Reminder]:
    for power, battle in a.air_battles(game).latest.items():
        if a.may_go_on(battle) and game.now.phase == battle.phase:
            left = f"{a.size(battle.ours)} against {a.size(battle.theirs)}"
            step = form(
                a.ContinueCounterair,
                f"{NAMES[power]}: another round of counterair",
                "18.522",
                hint="Only if the defender does not disengage.",
                fixed={"power": power, "after": battle.id},
                flow=FLOW,
                step=True,
            )
            yield Reminder(f"{NAMES[power]} may counterair again, with {left}", "18.522", step)


def sheet(game: Campaign) -> Iterator[SheetSection]:
    note = "Finland, Sweden and Australia start at 2; other minor countries at 0."
    yield level_section(game, "Air Nationality DRM", "19.31", air_drm, AIR_DRMS, note)
    yield roll_only("kamikazes, air transports, or any other mix of types", air.roll_form(game))


CHAPTER = Chapter(
    "air-combat",
    "Air combat",
    "19",
    records=(a.AirBattles,),
    actions={
        a.MakeAirAttack: a.make_air_attack,
        a.ContinueCounterair: a.continue_counterair,
        air.FightInTheAir: air.fight_in_the_air,
    },
    forms=lambda game: [attack_form(game)] if game.moving() else [],
    sheet=sheet,
    reminders=reminders,
)
