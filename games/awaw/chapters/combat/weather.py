"""Mud, monsoons, winter and winter preparation (34)."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from games.awaw.calendar import GameTurn, Season, Year
from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Reminder, SheetRow, SheetSection
from games.awaw.chapters.combat.tables import within
from games.awaw.orders import Order, Rolls
from games.awaw.play import Items, Play
from games.awaw.powers import FACTION_NAMES, FACTION_OF, FACTIONS, Faction, MajorPower
from games.core.forms import Form, form, titled
from games.core.records import Record
from games.core.values import Value
from games.core.working import Term, Working, added, total

RolledZone = Literal["russia", "siberia"]
WinterZone = Literal["russia", "siberia", "western", "mediterranean"]
Invader = Literal["european-axis", "japan"]
Preparation = Annotated[int, Meta(ge=0, le=6)]
NamedZone = Annotated[WinterZone, titled("Winter zone")]
ZONES: dict[WinterZone, str] = {
    "russia": "Russian winter zone",
    "siberia": "Siberia and Manchuria",
    "western": "Poland and the western front",
    "mediterranean": "Continental Mediterranean",
}
SHORT_NAMES: dict[WinterZone, str] = {
    "russia": "Russia",
    "siberia": "Siberia",
    "western": "Poland, West",
    "mediterranean": "Southern Europe",
}
FIXED_WINTERS: dict[WinterZone, int] = {"western": 6, "mediterranean": 4}
ROLLED_WINTERS: dict[Season, dict[RolledZone, int]] = {
    "fall": {"siberia": 2},
    "winter": {"russia": 5, "siberia": 5},
}
INVADERS: dict[RolledZone, Invader] = {"russia": "european-axis", "siberia": "japan"}
STARTING_PREPARATION: dict[Faction, int] = {"european-axis": 0, "japan": 2, "western-allies": 0, "russia": 6}
FULLY_PREPARED, WORST_WINTER = 6, 11
# The least winter effect that brings each of these (34.41).
NO_AIRDROPS, NO_EXPLOITATION, WEAKER_GROUND, WEAKER_AIR, NO_ATTACKS = 3, 6, 7, 8, 9
EFFECTS = {
    NO_AIRDROPS: "no overruns or airdrops",
    5: "no fortifications or railheads built",
    NO_EXPLOITATION: "no exploitation",
    WEAKER_GROUND: "CTL -1, and infantry's DM -1",
    WEAKER_AIR: "Air Nationality DRM -1",
    NO_ATTACKS: "no attacks but on partisans, and air only defends its own hex",
    10: "enemies leave armor's ZoC for one movement factor",
    11: "armor counts as infantry",
}
OTHER_WEATHER: dict[Season, SheetRow] = {
    "spring": SheetRow(
        "Mud",
        detail="East of the Pact line, Finland, Siberia, Manchuria, Mongolia and Tannu Tuva: only Russia may "
        "make full offensives, overrun or exploit (34.22).",
    ),
    "summer": SheetRow(
        "Monsoon",
        detail="India, Ceylon, Burma, Thailand and French Indochina: swamp and jungle hexes can be "
        "neither entered, attacked nor attacked from (34.24).",
    ),
}


class Preparedness(Value, frozen=True):
    """`winters` are those spent fighting in Russia or Siberia; `by_hand` is added to what the rules give."""

    winters: Annotated[tuple[Year, ...], Meta(max_length=70)] = ()
    by_hand: Annotated[int, Meta(ge=-999, le=999)] = 0


class Weather(Record, frozen=True):
    key = "weather"

    date: GameTurn | None = None
    winters: dict[RolledZone, Annotated[int, Meta(ge=0, le=WORST_WINTER)]] = {}
    factions: dict[Faction, Preparedness] = {}


class RollWinter(Order, frozen=True, tag="roll_winter"):
    zone: RolledZone
    rolls: Rolls | None = None


class EndureWinter(Order, frozen=True, tag="endure_winter"):
    """Ground units are ending this winter in the winter zone, at war with Russia."""

    invader: Invader


class SetWinterPreparation(Order, frozen=True, tag="set_winter_preparation"):
    prepared: Faction
    level: Preparation


_preparedness = Items[Faction, Preparedness](Weather, "factions", lambda faction: Preparedness())


def _preparation_terms(game: Campaign, faction: Faction) -> list[Term]:
    own = _preparedness(game, faction)
    return [
        Term("Starting level", STARTING_PREPARATION[faction], "34.41"),
        *game.terms("winter-preparation", FACTIONS[faction][0]),
        *(Term(f"Winter {year}", 2, "34.442") for year in own.winters if year < game.date.year),
        Term("Set by hand", own.by_hand),
    ]


def winter_preparation(game: Campaign, faction: Faction) -> Working:
    terms = _preparation_terms(game, faction)
    cap = Term("From 0 to 6", within(total(terms), 0, FULLY_PREPARED) - total(terms), "34.41")
    label = f"{FACTION_NAMES[faction]}: winter preparation"
    return added(f"preparation-{faction}", label, "34.4", [*terms, cap])


def winter_zones(game: Campaign) -> dict[WinterZone, int | None]:
    """Where it is winter now, with the level before preparation, or None until it is rolled."""
    weather = game.read(Weather)
    rolled = weather.winters if weather.date == game.date else {}
    zones: dict[WinterZone, int | None] = {
        zone: rolled.get(zone) for zone in ROLLED_WINTERS.get(game.date.season, ())
    }
    return zones | (FIXED_WINTERS if game.date.season == "winter" else {})


def winter_effect(game: Campaign, faction: Faction, level: int) -> int:
    return max(level - int(winter_preparation(game, faction).value), 0)


def preparation(game: Campaign, power: MajorPower) -> int:
    return int(winter_preparation(game, FACTION_OF[power]).value) if power in FACTION_OF else 0


def winter_level(game: Play, zone: WinterZone | None) -> int:
    """Before preparation, in the zone that an entry names."""
    if zone is None:
        return 0
    level = winter_zones(game).get(zone)
    if level is None:
        game.refuse("no-winter-level", f"{ZONES[zone]}: there is no winter level yet. See Weather.", "34.32")
    return level


def effect_on(game: Play, power: MajorPower, zone: WinterZone | None) -> int:
    return max(winter_level(game, zone) - preparation(game, power), 0)


def winter_term(effect: int, least: int, rule: str) -> Term:
    return Term(f"Winter effect of {effect}", -(effect >= least), rule)


def zone_choices(game: Campaign, least: int = 0) -> dict[WinterZone, str]:
    """The zones where an effect of `least` may be in force. An unrolled one is offered, to be refused."""
    ready = min(winter_preparation(game, faction).value for faction in FACTIONS)
    zones = winter_zones(game).items()
    return {
        zone: SHORT_NAMES[zone]
        for zone, level in zones
        if level is None or level - ready >= least or not least
    }


def effect_words(zone: WinterZone, faction: Faction, effect: int) -> str:
    pacific = zone == "siberia"
    slowed = effect // 2 if pacific else effect
    words = [f"exploitation movement -{slowed}"] if slowed and effect < NO_EXPLOITATION else []
    words += [text for level, text in EFFECTS.items() if level <= effect and not (pacific and level == 10)]
    if (zone, faction) == ("russia", "european-axis") and effect < 9:
        words.append(f"at most {9 - effect} in all of attacks, exploitations and a use of 15+ air (34.23F)")
    return "; ".join(words) or "no effect"


def roll_winter(game: Play, action: RollWinter) -> None:
    zone, modifier = action.zone, ROLLED_WINTERS.get(game.date.season, {}).get(action.zone)
    if modifier is None:
        game.refuse("not-winter", f"{ZONES[zone]}: there is no winter roll in {game.date}.", "34.32")
    if winter_zones(game)[zone] is not None:
        game.forbid("winter-rolled", f"{ZONES[zone]}: this turn's winter is rolled already.", "34.23D")
    bonus = game.add_up("modifier", "Die modifier", "34.41", [Term(str(game.date), modifier, "34.32")])

    def level(die: int) -> int:
        return within(die + bonus, 0, WORST_WINTER)

    rolled = level(game.resolve("Winter", 1, lambda die: f"level {level(die)}", bonus))
    weather = game.read(Weather)
    game.headline(f"{ZONES[zone]}: winter level {rolled} in {game.date}")
    earlier = weather.winters if weather.date == game.date else {}
    game.put(replace(weather, date=game.date, winters=earlier | {zone: rolled}))
    sides: tuple[Faction, ...] = (INVADERS[zone], "russia")
    for faction in sides:
        effect = max(rolled - game.figure(winter_preparation(game, faction)), 0)
        game.say(f"{FACTION_NAMES[faction]}, effect {effect}: {effect_words(zone, faction, effect)}")


def _may_endure(game: Campaign, invader: Invader) -> bool:
    return (
        game.date.season == "winter"
        and game.at_war(FACTIONS[invader][0], "russia")
        and game.date.year not in _preparedness(game, invader).winters
    )


def endure_winter(game: Play, action: EndureWinter) -> None:
    if not _may_endure(game, action.invader):
        game.refuse("no-winter-endured", "This counts once in each winter turn at war with Russia.", "34.442")
    own = _preparedness(game, action.invader)
    game.say(f"{FACTION_NAMES[action.invader]}: winter preparation rises by two after this turn")
    _preparedness.change(game, action.invader, winters=(*own.winters[-69:], game.date.year))


def set_winter_preparation(game: Play, action: SetWinterPreparation) -> None:
    game.by_hand()
    own, now = _preparedness(game, action.prepared), total(_preparation_terms(game, action.prepared))
    game.say(f"{FACTION_NAMES[action.prepared]}: winter preparation is set to {action.level}")
    _preparedness.change(game, action.prepared, by_hand=within(own.by_hand + action.level - now, -999, 999))


def _roll_form(zone: RolledZone, title: str | None = None) -> Form:
    return form(RollWinter, title or f"Roll: {ZONES[zone]}", "34.32", fixed={"zone": zone})


def _endure_form(invader: Invader) -> Form:
    title = f"{FACTION_NAMES[invader]}: a winter in {'Siberia' if invader == 'japan' else 'Russia'}"
    hint = "If it has a ground unit in the winter zone as this turn ends."
    return form(EndureWinter, title, "34.442", hint=hint, fixed={"invader": invader})


def _unrolled(game: Campaign) -> list[RolledZone]:
    return [zone for zone in ROLLED_WINTERS.get(game.date.season, ()) if winter_zones(game)[zone] is None]


def forms(game: Campaign) -> Iterator[Form]:
    yield from map(_roll_form, _unrolled(game))
    yield from (_endure_form(invader) for invader in INVADERS.values() if _may_endure(game, invader))


def _zone_section(game: Campaign, zone: WinterZone, level: int) -> SheetSection:
    absent = "european-axis" if zone == "siberia" else "japan"
    effects = {faction: winter_effect(game, faction, level) for faction in FACTIONS if faction != absent}
    rows = (
        SheetRow(FACTION_NAMES[f], (str(effect),), effect_words(zone, f, effect))
        for f, effect in effects.items()
    )
    again = tuple(_roll_form(rolled, "Roll it again") for rolled in INVADERS if rolled == zone)
    return SheetSection(f"{ZONES[zone]}: winter {level}", tuple(rows), ("Effect",), forms=again)


def sheet(game: Campaign) -> Iterator[SheetSection]:
    if other := OTHER_WEATHER.get(game.date.season):
        yield SheetSection(str(game.date), (other,))
    for zone, level in winter_zones(game).items():
        if level is not None:
            yield _zone_section(game, zone, level)
    rows = []
    for faction, name in FACTION_NAMES.items():
        working = winter_preparation(game, faction)
        now = {"level": working.value}
        setting = form(SetWinterPreparation, "Set by hand", "34.4", fixed={"prepared": faction}, defaults=now)
        rows.append(SheetRow(name, (str(working.value),), working=(working,), forms=(setting,)))
    yield SheetSection("Winter preparation", tuple(rows), ("Level",), "Finns, Swedes and partisans have 6.")


def reminders(game: Campaign) -> Iterator[Reminder]:
    if game.now.part == "setup":
        return
    for zone in _unrolled(game):
        if (at_war := game.at_war(FACTIONS[INVADERS[zone]][0], "russia")) or zone == "russia":
            yield Reminder(f"{ZONES[zone]}: roll for winter", "34.23D", _roll_form(zone), due=at_war)
    for zone, invader in INVADERS.items():
        unready = winter_preparation(game, invader).value < FULLY_PREPARED
        if game.now.part == "allies" and unready and _may_endure(game, invader):
            text = f"{ZONES[zone]}: {FACTION_NAMES[invader]} ground units there earn winter preparation"
            yield Reminder(text, "34.442", _endure_form(invader))


CHAPTER = Chapter(
    "weather",
    "Weather",
    "34",
    records=(Weather,),
    actions={
        RollWinter: roll_winter,
        EndureWinter: endure_winter,
        SetWinterPreparation: set_winter_preparation,
    },
    forms=forms,
    sheet=sheet,
    reminders=reminders,
)
