"""The diplomacy sheet."""

from collections.abc import Iterator

from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter
from games.awaw.chapters.research import countries, dps
from games.awaw.chapters.research.countries import Countries, country
from games.awaw.chapters.research.projects import IN_EUROPE
from games.awaw.chapters.research.records import (
    Embassy,
    known,
    may_allocate,
    own_dps,
    playing,
    secret_form,
    viewing,
)
from games.awaw.chapters.research.tables import loaded
from games.awaw.chapters.research.targets import COUNTRIES, DP_TARGETS
from games.awaw.powers import FACTION_NAMES, Faction, alliance_of
from games.awaw.sheets import Reminder, SheetRow, SheetSection
from games.core.forms import Form, form

SIDES = {"side": {faction: FACTION_NAMES[faction] for faction in IN_EUROPE}}


def _diplomats(game: Campaign) -> list[Faction]:
    return [faction for faction in viewing(game) if faction in IN_EUROPE]


def _status_form(game: Campaign, key: str) -> Form:
    its = country(game, key)
    return form(
        countries.SetCountryStatus,
        f"Status of {COUNTRIES[key]}",
        "49.5",
        hint="Enter any BRPs on the territory sheet, and any tension on its own.",
        fixed={"target": key},
        choices=SIDES,
        defaults={name: getattr(its, name) for name in ("status", "side", "result", "permanent")},
    )


def _under_way(game: Campaign) -> Iterator[Form]:
    for key, name in COUNTRIES.items():
        if country(game, key).roller:
            checklist = loaded(game, key).checklist()
            yield form(
                countries.RollForDiplomacy,
                f"Roll for {name}",
                "49.425",
                hint="First let everybody play any subversion or covert operation.",
                fixed={"target": key},
                choices={"checklist": checklist},
                without=() if checklist else ("checklist",),
            )
        elif country(game, key).unsettled:
            yield _status_form(game, key)


def _own_turn(game: Campaign, faction: Faction) -> Iterator[Form]:
    if game.now.part != alliance_of(faction):
        return
    named = game.read(Countries).named.get(faction) == game.date
    targets = {
        key: name for key, name in COUNTRIES.items() if not (named or countries.bar(game, faction, key))
    }
    yield secret_form(
        game,
        faction,
        countries.NameDiplomaticTargets,
        "Name a target" if targets else "Make a reaction roll",
        "49.42",
        choices={"targets": targets, "reactions": {k: COUNTRIES[k] for k in countries.reactions(faction)}},
        without=() if targets else ("targets",),
    )
    if dps.has_usat_dp(game, faction):
        yield secret_form(game, faction, dps.TriggerUsatDp, "Trigger a DP in USAT", "49.82")


def forms(game: Campaign) -> Iterator[Form]:
    yield from _under_way(game)
    for faction in _diplomats(game):
        yield from _own_turn(game, faction)
        if may_allocate(game, known(game, faction).dps_placed):
            yield dps.dp_form(game, faction)
    yield form(countries.SetCountryStatus, "Set a country", "49.5", choices={"target": COUNTRIES, **SIDES})


def sheet(game: Campaign) -> Iterator[SheetSection]:
    for faction in _diplomats(game):
        its, allotted = own_dps(game, faction), dps.dp_allotment(game, faction)
        rows = [SheetRow("Allotted", (str(allotted.value),), working=(allotted,))]
        rows += (
            SheetRow(
                DP_TARGETS.get(key, key), (str(n),), f"{its.triggered} triggered" if key == "usat" else None
            )
            for key, n in its.dps.items()
        )
        title = f"{FACTION_NAMES[faction]} in {game.date.year}"
        yield SheetSection(title, tuple(rows), ("DPs",), secret_of=faction)
    if shown := dps.shown_dps(game):
        rows = [
            SheetRow(DP_TARGETS.get(key, key), tuple(str(placed.get(each, "?")) for each in IN_EUROPE))
            for key, placed in shown.items()
        ]
        yield SheetSection("DPs revealed this year", tuple(rows), ("Axis", "West", "Russia"))
    rows = [
        SheetRow(
            COUNTRIES[key],
            (each.status.replace("-", " ").capitalize(), "" if each.result is None else str(each.result)),
            FACTION_NAMES[each.side] if each.side else None,
            forms=(_status_form(game, key),),
        )
        for key, each in sorted(game.read(Countries).countries.items())
        if key in COUNTRIES
    ]
    yield SheetSection("Countries", tuple(rows), ("Status", "Result"), "Any other has no result yet.")


def reminders(game: Campaign) -> Iterator[Reminder]:
    yield from (Reminder(each.title, each.rule, each, due=True) for each in _under_way(game))
    for faction in (each for each in playing(game) if each in IN_EUROPE):
        name, last = FACTION_NAMES[faction], known(game, faction).dps_placed
        due = last != game.date.year and may_allocate(game, last)
        if faction not in game.factions:
            if due:
                yield Reminder(f"{name}: DPs are not yet allocated", "49.21")
        elif due:
            yield Reminder(f"{name}: allocate DPs", "49.21", dps.dp_form(game, faction), True, faction)
        elif game.now.phase == "diplomacy" and game.read(Countries).named.get(faction) != game.date:
            yield from (Reminder(f.title, f.rule, f, secret_of=faction) for f in _own_turn(game, faction))


CHAPTER = Chapter(
    "diplomacy",
    "Diplomacy",
    "49.1 to 49.7",
    32,
    records=(Countries, dps.ShownDps, Embassy),
    actions={
        dps.AllocateDps: dps.allocate_dps,
        dps.TriggerUsatDp: dps.trigger_usat_dp,
        countries.NameDiplomaticTargets: countries.name_targets,
        countries.RollForDiplomacy: countries.roll_for_diplomacy,
        countries.SetCountryStatus: countries.set_status,
    },
    forms=forms,
    sheet=sheet,
    reminders=reminders,
)
