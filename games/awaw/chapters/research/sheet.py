"""The research sheet: each faction's own projects, and what all can see of the others'."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Reminder, SheetRow, SheetSection
from games.awaw.chapters.research import allocation, production, rolls
from games.awaw.chapters.research.projects import IN_EUROPE, JAPAN, PRODUCTION, PROJECTS, RESEARCH, Category
from games.awaw.chapters.research.records import (
    Laboratory,
    Progress,
    ResearchBoard,
    known,
    may_allocate,
    offers_allocation,
    progress,
    secret_form,
)
from games.awaw.notices import Entering
from games.awaw.powers import FACTION_NAMES, Faction, alliance_of
from games.core.forms import Form


def _rollable(game: Campaign, faction: Faction) -> list[str]:
    if game.now.part != "research":
        return []
    return [key for key in RESEARCH if not rolls.bar(game, faction, key)]


def _producible(game: Campaign, faction: Faction) -> list[str]:
    return [
        key
        for key, project in PRODUCTION.items()
        if faction in project.factions
        and game.now.part == ("research" if key in production.CODEBREAKING else alliance_of(faction))
        and production.cost(game, faction, key, 1).value <= progress(game, faction, key).rps
        and not production.bar(game, faction, key, 1)
    ]


def forms(game: Campaign) -> Iterator[Form]:
    for faction in game.own_factions():
        if roll := rolls.open_roll(game, faction):
            yield rolls.settle_form(game, faction, roll)
        else:
            yield from (rolls.roll_form(game, faction, key) for key in _rollable(game, faction))
        if offers_allocation(game, known(game, faction).rps_placed):
            yield allocation.allocation_form(game, faction)
        yield from (production.production_form(game, faction, key) for key in _producible(game, faction))
        for key in PROJECTS:
            yield from production.announcement_forms(game, faction, key)


def _row(game: Campaign, faction: Faction, key: str, its: Progress) -> SheetRow:
    if key in RESEARCH:
        working = rolls.net_modifier(rolls.modifiers(game, faction, key))
        use, figure = rolls.roll_form(game, faction, key), f"{working.value:+}"
    else:
        working = production.cost(game, faction, key, 1)
        use, figure = production.production_form(game, faction, key), f"Costs {working.value}"
    notes = (its.code_name, f"best result {its.best}" if its.best else None, "closed" if its.closed else None)
    return SheetRow(
        PROJECTS[key].name,
        (str(its.rps), figure, str(its.results)),
        ", ".join(note for note in notes if note) or None,
        (working,),
        (*([use] if its.rps else []), allocation.set_form(game, faction, key)),
    )


def _own_sections(game: Campaign, faction: Faction) -> Iterator[SheetSection]:
    name, laboratory = FACTION_NAMES[faction], game.secret(Laboratory, faction)
    points = allocation.allotment(game, faction), allocation.for_intelligence(game, faction)
    rows = [
        SheetRow(each.label, (str(each.value),), working=(each,))
        for each in points
        if each.value or each.id == "rps"
    ]
    rows.append(SheetRow("Placed this year", (str(allocation.placed_by_category(game, faction).total()),)))
    if faction in IN_EUROPE and game.date.year >= 1944:
        count = secret_form(game, faction, production.CountAtomicBombs, "Gain or use bombs", "43.12")
        rows.append(SheetRow("Material for atomic bombs", (str(laboratory.bombs),), forms=(count,)))
    more = list(allocation.set_any_forms(game, faction))
    if faction == JAPAN and game.date.year > 1939:
        more.append(production.production_form(game, faction, "fortifications"))
    yield SheetSection(name, tuple(rows), ("Now",), forms=tuple(more), secret_of=faction)
    for category in get_args(Category):
        rows = [
            _row(game, faction, key, its)
            for key, project in PROJECTS.items()
            if project.category == category and (its := progress(game, faction, key)) != Progress()
        ]
        if rows:
            yield SheetSection(
                f"{name}: {category}", tuple(rows), ("RPs", "Next", "Results"), secret_of=faction
            )


def sheet(game: Campaign) -> Iterator[SheetSection]:
    for faction in game.own_factions():
        yield from _own_sections(game, faction)
    for faction in game.factions_in_game():
        its = known(game, faction)
        rows = [
            SheetRow(PROJECTS[key].name, detail=f"{shown.level} revealed by {shown.date}")
            for key, shown in its.revealed.items()
            if key in PROJECTS
        ]
        rows += (
            SheetRow(f"Project {name}", detail=", ".join(f"{die} in {turn}" for turn, die in dice.items()))
            for name, dice in sorted(its.dice.items())
        )
        note = f"RPs allocated for {its.rps_placed}." if its.rps_placed else "No RPs allocated yet."
        yield SheetSection(f"{FACTION_NAMES[faction]}: known to all", tuple(rows), note=note)


def reminders(game: Campaign) -> Iterator[Reminder]:
    for faction in game.factions_in_game():
        name, last = FACTION_NAMES[faction], known(game, faction).rps_placed
        due = last != game.date.year and may_allocate(game, last)
        if faction not in game.factions:
            if due:
                yield Reminder(f"{name}: RPs are not yet allocated", "41.12", due=True, owed_by=faction)
        elif due:
            form = allocation.allocation_form(game, faction)
            yield Reminder(
                f"{name}: allocate RPs", "41.12", form, due=True, secret_of=faction, owed_by=faction
            )
        elif roll := rolls.open_roll(game, faction):
            form = rolls.settle_form(game, faction, roll)
            yield Reminder(f"{name}: take the roll's result", "41.8", form, due=True, secret_of=faction)
        else:
            offers = [rolls.roll_form(game, faction, key) for key in _rollable(game, faction)]
            offers += (production.production_form(game, faction, key) for key in _producible(game, faction))
            yield from (Reminder(form.title, form.rule, form, secret_of=faction) for form in offers[:5])


CHAPTER = Chapter(
    "research",
    "Research",
    "41 to 43",
    records=(ResearchBoard, Laboratory),
    actions={
        allocation.AllocateRps: allocation.allocate_rps,
        allocation.SetResearchProject: allocation.set_project,
        rolls.RollForResearch: rolls.roll_for_research,
        rolls.SettleResearchRoll: rolls.settle_roll,
        production.TriggerProduction: production.trigger_production,
        production.AnnounceResearch: production.announce_research,
        production.CountAtomicBombs: production.count_bombs,
    },
    notices={Entering: production.reveal_winter_preparation},
    terms={key: partial(production.revealed_terms, key) for key in (*RESEARCH, "winter-preparation")},
    forms=forms,
    sheet=sheet,
    reminders=reminders,
)
