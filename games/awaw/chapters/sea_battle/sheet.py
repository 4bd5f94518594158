"""The sheet of naval battles: every ship's state, and the next step."""

from collections.abc import Iterator

from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Reminder, SheetRow, SheetSection
from games.awaw.chapters.naval.damage import NAMED
from games.awaw.chapters.naval.task_forces import markers
from games.awaw.chapters.sea_battle import (
    air_cover,
    corrections,
    forces,
    raids,
    repairs,
    screening,
    withdrawal,
)
from games.awaw.chapters.sea_battle.fight import FLOW, Owed
from games.awaw.chapters.sea_battle.fleets import Fleet
from games.awaw.chapters.sea_battle.records import SIDES, Group, HiddenSides, SeaBattle, SeaBattles
from games.awaw.chapters.sea_battle.rounds import ACTIONS, owed
from games.awaw.notices import Entering
from games.awaw.play import Play
from games.awaw.powers import Alliance
from games.core.forms import Form
from games.core.words import counted

COLUMNS = ("Hits", "Left")


def _battles(game: Campaign) -> list[SeaBattle]:
    """Those that are open come first, and of those the latest."""
    battles = game.read(SeaBattles).battles.values()
    return sorted(
        battles, key=lambda battle: (battle.stage != "over", len(battle.id), battle.id), reverse=True
    )


def _may_take(game: Campaign, battle: SeaBattle, step: Owed) -> bool:
    return step.side is None or battle.sides[step.side].faction in game.factions


def _steps(game: Campaign, battle: SeaBattle) -> list[Form]:
    return [step.form() for step in owed(game, battle) if _may_take(game, battle, step)]


def _own_sides(game: Campaign, battle: SeaBattle) -> list[Alliance]:
    return [side for side in SIDES if battle.sides[side].faction in game.factions and battle.stage != "over"]


def _ship_rows(fleet: Fleet) -> Iterator[SheetRow]:
    for ship in fleet.ships:
        hurt, kind = ship.sunk or ship.damaged, NAMED[ship.kind]
        notes = [ship.state.capitalize()] * hurt + [kind] * (not ship.name.startswith(kind))
        notes += ["slow"] * ship.slow + ["withdrawn"] * ship.gone
        yield SheetRow(ship.name, (f"{ship.hits} of {ship.size}", ""), ", ".join(notes) or None, warning=hurt)
    damaged, laden = fleet.count("damaged-cruiser") + fleet.retired, fleet.count("laden-destroyer")
    destroyers = fleet.count("destroyer") + laden
    light = (
        ("Cruisers", fleet.count("cruiser"), fleet.cruisers_sunk, f"{damaged} damaged" * bool(damaged)),
        (
            "Destroyer factors",
            destroyers,
            fleet.lost("destroyer", "laden-destroyer"),
            f"{laden} with cargo" * bool(laden),
        ),
        ("CVEs", fleet.count("cve"), fleet.lost("cve"), ""),
        ("Transports", fleet.count("transport"), fleet.lost("transport"), ""),
        ("NAS", fleet.nas, fleet.sailed_nas - fleet.nas, ""),
    )
    for label, left, lost, note in light:
        if left or lost > 0 or note:
            detail = ", ".join(filter(None, (note, f"{lost} lost" * (lost > 0)))) or None
            yield SheetRow(label, ("", str(left)), detail, warning=lost > 0 or "damaged" in note)


def _standing(battle: SeaBattle, group: Group) -> str:
    if group.withdrawn or battle.raid or battle.stage == "over":
        return "Withdrawn" * group.withdrawn
    found = f"found, {counted(group.now.results, 'result')}" if group.now.results else "not found"
    return f"{'Active' if group.number <= battle.round else 'Distant'}, {found}"


def _group_section(game: Campaign, battle: SeaBattle, group: Group) -> SheetSection:
    own, title, note = battle.sides[group.side], battle.name_of(group), _standing(battle, group)
    if fleet := group.fleet:
        notes = ". ".join(filter(None, (note, "With cargo" * fleet.cargo))) or None
        return SheetSection(title, tuple(_ship_rows(fleet)), COLUMNS, notes, (), fleet.power)
    seen = f"The enemy knows: {group.glimpse}" if group.glimpse else "The enemy knows only its number"
    if own.faction in game.factions and (
        fleet := air_cover.own_secrets(game, battle, group.side).fleets.get(group.id)
    ):
        rows = tuple(_ship_rows(fleet))
        return SheetSection(title, rows, COLUMNS, f"{note}. {seen}", (), fleet.power, own.faction)
    row = SheetRow("Concealed", detail=str(group.glimpse).capitalize() if group.glimpse else None)
    return SheetSection(title, (row,), note=note or None, power=own.power)


def _beginnings(game: Campaign) -> list[Form]:
    return [*forces.begin_form(game), *raids.raid_form(game)] if game.moving() else []


def _more(game: Campaign, battle: SeaBattle) -> SheetRow:
    """What is seldom needed, behind one row, which tells each side's TFs and support."""
    forms, notes = [], []
    for side in () if battle.raid else SIDES:
        own, placed = battle.sides[side], markers(game, battle.sides[side].faction)
        notes += [placed[key] for key in own.task_forces if key in placed]
        notes += [f"{own.name}: {words}" for words in [corrections.support_words(own.support)] if words]
        forms += [forces.reinforce_form(game, battle, side)] if battle.stage == "withdrawal" else []
        forms.append(corrections.support_form(battle, side))
    groups = (group for side in SIDES for group in battle.groups_of(side))
    forms += [corrections.correct_form(battle, group, group.fleet) for group in groups if group.fleet]
    forms += [withdrawal.call_off_form(battle), *_beginnings(game)]
    label = "Reinforcements and more" if battle.stage == "withdrawal" else "More"
    return SheetRow(label, detail=". ".join(notes) or None, forms=tuple(forms))


def _head(game: Campaign, battle: SeaBattle) -> SheetSection:
    if battle.stage == "over":
        return SheetSection(battle.title, (SheetRow(battle.latest, detail="The battle is over"),))
    rows = []
    for step in owed(game, battle):
        forms = (step.form(),) if _may_take(game, battle, step) else ()
        rows.append(
            SheetRow(step.text, detail="Next" if forms else "Next, on that side's phone", forms=forms)
        )
    orders = tuple(
        each
        for side in _own_sides(game, battle)
        for forms_of in (air_cover.defenses_form, screening.screening_form)
        for each in forms_of(game, battle, side)
    )
    return SheetSection(f"{battle.title}: round {battle.round}", (*rows, _more(game, battle)), forms=orders)


def sheet(game: Campaign) -> Iterator[SheetSection]:
    for battle in _battles(game):
        yield _head(game, battle)
        for group in sorted(
            battle.groups.values(), key=lambda g: (g.side != "axis", g.withdrawn, g.number, g.id)
        ):
            if group.fleet is None or group.fleet.ships or group.fleet.sailed:
                yield _group_section(game, battle, group)
    yield from repairs.sections(game)
    if not game.read(SeaBattles).battles:
        note = "Enter the forces once, after an interception succeeds. Referee then leads from step to step."
        yield SheetSection("No battle is being fought", note=note)


def forms(game: Campaign) -> list[Form]:
    fought = [battle for battle in _battles(game) if battle.stage != "over"]
    return _steps(game, fought[0]) if fought else _beginnings(game)


def reminders(game: Campaign) -> Iterator[Reminder]:
    for battle in _battles(game):
        for step in owed(game, battle):
            text = f"{battle.title}: {step.text}"
            faction = battle.sides[step.side].faction if step.side else None
            if _may_take(game, battle, step):
                yield Reminder(text, (asked := step.form()).rule, asked, due=True, secret_of=faction)
            else:
                yield Reminder(text, "22.41", due=True, owed_by=faction)
    yield from repairs.reminders(game)


def entering(game: Play, notice: Entering) -> None:
    kept = game.read(SeaBattles)
    if notice.whole_turn and kept.numbered:
        battles = {id: battle for id, battle in kept.battles.items() if battle.stage != "over"}
        game.put(SeaBattles(battles, kept.numbered))


CHAPTER = Chapter(
    FLOW,
    "Naval battles",
    "21.53, 22",
    records=(SeaBattles, HiddenSides, repairs.DamagedShips),
    actions={**ACTIONS, repairs.SendShipsForRepair: repairs.send_for_repair},
    notices={Entering: entering},
    forms=forms,
    sheet=sheet,
    reminders=reminders,
)
