"""The diplomacy sheet."""

from collections.abc import Iterator

from msgspec.structs import asdict

from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Reminder, SheetRow, SheetSection
from games.awaw.chapters.economy.areas import Territory
from games.awaw.chapters.economy.wars import WarDeclared
from games.awaw.chapters.research import countries, dps, reactions
from games.awaw.chapters.research.countries import CONTROLLED, Countries, country
from games.awaw.chapters.research.projects import AXIS, IN_EUROPE, RUSSIA, WEST
from games.awaw.chapters.research.records import (
    IN_THE_OPEN,
    Embassy,
    known,
    may_allocate,
    offers_allocation,
    own_dps,
    secret_form,
)
from games.awaw.chapters.research.results import FAVORS, areas_of, status_for
from games.awaw.chapters.research.spies import rings_in, sign
from games.awaw.chapters.research.tables import asking_checklist, loaded
from games.awaw.chapters.research.targets import BALKANS, COUNTRIES, DP_TARGETS
from games.awaw.chapters.tensions.tracks import recorded
from games.awaw.powers import FACTION_NAMES, FACTION_OF, NAMES, Faction, alliance_of
from games.core.forms import Choices, Form, form

FLOW = "diplomacy"
STATUS_CHOICES: Choices = {"side": {faction: FACTION_NAMES[faction] for faction in IN_EUROPE}}


def _diplomats(game: Campaign) -> list[Faction]:
    return [faction for faction in game.own_factions() if faction in IN_EUROPE]


def _as_rolled(game: Campaign, key: str) -> dict[str, object]:
    """The status that a roll gives, unless its side would keep a better one by a lesser result (49.53)."""
    its = country(game, key)
    result = 3 if its.result is None else its.result
    placed = dps.shown_dps(game).get(key, {})
    ally = RUSSIA if placed.get(RUSSIA, 0) > placed.get(WEST, 0) else WEST  # 49.51C
    side, status = AXIS if result > 4 else ally, status_for(result)
    if status is None:
        return {"side": its.side or (AXIS if result > 4 else None)}
    if its.side and sign(its.side) == sign(side) and its.status in FAVORS:
        return {"status": max(status, its.status, key=FAVORS.index)}
    return {"status": status, "side": side}


def _status_form(game: Campaign, key: str, **usual: object) -> Form:
    its, scales = country(game, key), recorded(game)
    row = loaded(game, key).result(its.result) if its.unsettled and its.result is not None else None
    unvalued = any(area.value is None for area in areas_of(game, key).values())
    unvalued = unvalued or (key == "vichy-france" and not areas_of(game, key))
    without = [scale for scale in ("usat", "rgt") if scale not in scales] + ["value"] * (not unvalued)
    without += [] if key in BALKANS and not its.unsettled else ["subversions"]
    rolled = _as_rolled(game, key) if its.unsettled else {}
    return form(
        countries.SetCountryStatus,
        f"{COUNTRIES[key]}: enter the result" if its.unsettled else f"Status of {COUNTRIES[key]}",
        "49.5",
        hint=f"The roll made {its.result}: {row.label}." if row else None,
        fixed={"target": key} | ({"with_brps": True} if its.unsettled else {}),
        choices=STATUS_CHOICES,
        defaults=asdict(its) | {"with_brps": True} | rolled | usual,
        without=without,
        flow=FLOW,
        step=its.unsettled,
    )


def _under_way(game: Campaign) -> Iterator[Form]:
    for key in sorted(COUNTRIES, key=lambda key: countries.waits_for(game, key) is not None):
        if country(game, key).roller:
            hint = "First let everybody play any subversion or covert operation."
            title, asked = f"Roll for {COUNTRIES[key]}", asking_checklist(game, key)
            yield form(
                countries.RollForDiplomacy,
                title,
                "49.425",
                hint=hint,
                fixed={"target": key},
                flow=FLOW,
                step=True,
                **asked,
            )
        elif country(game, key).unsettled:
            yield _status_form(game, key)


def _reaction_label(game: Campaign, faction: Faction, key: str) -> str:
    if faction == RUSSIA:
        return "Demand Bessarabia from Rumania"
    mined = (faction, key) == (AXIS, "norway") and key not in reactions.earned(game, faction)
    return "Norway, if its waters were just mined" if mined else COUNTRIES[key]


def _own_turn(game: Campaign, faction: Faction) -> Iterator[tuple[Form, bool]]:
    """Each form, and whether it is worth a reminder."""
    if game.now.part != alliance_of(faction):
        return
    named = game.read(Countries).named.get(faction) == game.date
    targets = {
        key: name for key, name in COUNTRIES.items() if not (named or countries.bar(game, faction, key))
    }
    extra = {
        key: _reaction_label(game, faction, key)
        for key in countries.reactions(faction)
        if not countries.reaction_bar(game, faction, key)
    }
    choices = {"targets": targets, "reactions": extra}
    if targets or extra:
        other = "Demand Bessarabia" if faction == RUSSIA else "Make a reaction roll"
        hint = "Name all of this turn's together. Everybody's DPs in them are revealed."
        its = secret_form(
            game,
            faction,
            countries.NameDiplomaticTargets,
            "Name diplomatic targets" if targets else other,
            "49.42" if targets else "49.71" if faction == RUSSIA else "49.6",
            hint=hint if targets else None,
            choices=choices,
            flow=FLOW,
            defaults={"reactions": [*extra] if not targets and len(extra) == 1 else []},
            without=[name for name, offered in choices.items() if not offered],
        )
        yield its, bool(targets or extra.keys() & reactions.earned(game, faction))
    if dps.has_usat_dp(game, faction):
        trigger = secret_form(
            game, faction, dps.TriggerUsatDp, "Trigger a DP in USAT", "49.82", hint=IN_THE_OPEN
        )
        yield trigger, True


def _unrecorded_reactions(game: Campaign) -> Iterator[Form]:
    """For a trigger that came before the game was entered, or that was set by hand."""
    for faction in _diplomats(game):
        if faction != RUSSIA and game.now.part == alliance_of(faction):
            yield secret_form(
                game,
                faction,
                countries.NameDiplomaticTargets,
                "Reaction roll by override",
                "49.63",
                fixed={"targets": []},
                choices={"reactions": {key: COUNTRIES[key] for key in countries.reactions(faction)}},
            )


def forms(game: Campaign) -> Iterator[Form]:
    yield from _under_way(game)
    for faction in _diplomats(game):
        yield from (each for each, _ in _own_turn(game, faction))
        if offers_allocation(game, known(game, faction).dps_placed):
            yield dps.dp_form(game, faction)


def sheet(game: Campaign) -> Iterator[SheetSection]:
    for faction in _diplomats(game):
        its, allotted = own_dps(game, faction), dps.dp_allotment(game, faction)
        rows = [SheetRow("Allotted", (str(allotted.value),), working=(allotted,))]
        for key, count in its.dps.items():
            detail = f"{its.triggered} triggered" if key == "usat" else None
            rows.append(SheetRow(DP_TARGETS.get(key, key), (str(count),), detail))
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
            "Awaits its roll" if each.roller else FACTION_NAMES[each.side] if each.side else None,
            forms=(_status_form(game, key),),
        )
        for key, each in sorted(game.read(Countries).countries.items())
        if key in COUNTRIES
    ]
    choices = {"target": COUNTRIES, **STATUS_CHOICES}
    more = (
        form(
            countries.SetCountryStatus, "Set a country", "49.5", choices=choices, defaults={"with_brps": True}
        ),
        *_unrecorded_reactions(game),
    )
    note = "Any other has no result yet." if rows else "None has a result yet."
    yield SheetSection("Countries", tuple(rows), ("Status", "Result"), note, more)


def _overrun_rings(game: Campaign) -> Iterator[Reminder]:
    """The territory sheet shows a spy ring's country in enemy hands, and this one does not yet (46.51C)."""
    areas = game.read(Territory).areas
    for key, name in COUNTRIES.items():
        area = areas.get("belgium" if key == "belgium-luxembourg" else key)
        if not area or area.kind != "minor-country" or area.holder is None or area.share is not None:
            continue
        side = FACTION_OF.get(area.holder)
        hostile = side and any(sign(ring.owner) != sign(side) for ring in rings_in(game, key))
        if hostile and country(game, key).status not in CONTROLLED:
            text = f"{NAMES[area.holder]} holds {name}, which has a spy ring: enter its status"
            yield Reminder(text, "46.51C", _status_form(game, key, status="conquered", side=side))


def reminders(game: Campaign) -> Iterator[Reminder]:
    yield from (Reminder(each.title, each.rule, each, due=True) for each in _under_way(game))
    yield from _overrun_rings(game)
    for faction in (each for each in game.factions_in_game() if each in IN_EUROPE):
        name, last = FACTION_NAMES[faction], known(game, faction).dps_placed
        due = last != game.date.year and may_allocate(game, last)
        if faction not in game.factions:
            if due:
                yield Reminder(f"{name}: DPs are not yet allocated", "49.21", due=True, owed_by=faction)
        elif due:
            allocate = dps.dp_form(game, faction)
            yield Reminder(f"{name}: allocate DPs", "49.21", allocate, True, faction, owed_by=faction)
        elif game.now.phase == "diplomacy":
            offers = (each for each, usual in _own_turn(game, faction) if usual)
            yield from (Reminder(each.title, each.rule, each, secret_of=faction) for each in offers)


CHAPTER = Chapter(
    "diplomacy",
    "Diplomacy",
    "49.1 to 49.7",
    records=(Countries, dps.ShownDps, Embassy, reactions.Reactions),
    actions={
        dps.AllocateDps: dps.allocate_dps,
        dps.TriggerUsatDp: dps.trigger_usat_dp,
        countries.NameDiplomaticTargets: countries.name_targets,
        countries.RollForDiplomacy: countries.roll_for_diplomacy,
        countries.SetCountryStatus: countries.set_status,
    },
    notices={WarDeclared: reactions.war_declared},
    forms=forms,
    sheet=sheet,
    reminders=reminders,
)
