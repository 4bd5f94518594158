"""The sheet of naval battles: every ship's state, and the next step."""

from collections.abc import Iterator

from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Reminder, SheetRow, SheetSection
from games.awaw.chapters.naval.damage import NAMED
from games.awaw.chapters.naval.task_forces import markers
from games.awaw.chapters.sea_battle import air, forces, raids, repairs, withdrawal
from games.awaw.chapters.sea_battle.fight import Owed
from games.awaw.chapters.sea_battle.fleets import Fleet
from games.awaw.chapters.sea_battle.records import SIDES, Group, HiddenSides, SeaBattle, SeaBattles
from games.awaw.chapters.sea_battle.rounds import ACTIONS, owed
from games.awaw.notices import Entering
from games.awaw.play import Play
from games.awaw.powers import Alliance
from games.core.forms import Form
from games.core.words import counted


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
        state = "Sunk" if ship.sunk else "Damaged" if ship.damaged else "Sound"
        notes = (
            NAMED[ship.kind] * (not ship.name.startswith(NAMED[ship.kind])),
            "slow" * ship.slow,
            "withdrawn" * ship.gone,
        )
        cells = (f"{ship.hits} of {ship.size}", state)
        yield SheetRow(
            ship.name, cells, ", ".join(filter(None, notes)) or None, warning=ship.sunk or ship.damaged
        )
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
            yield SheetRow(label, ("", f"{left} left" if detail else str(left)), detail, warning=lost > 0)


def _standing(battle: SeaBattle, group: Group) -> str:
    if group.withdrawn or battle.raid or battle.stage == "over":
        return "Withdrawn" * group.withdrawn
    found = f"found, {counted(group.now.results, 'result')}" if group.now.results else "not found"
    return f"{'Active' if group.number <= battle.round else 'Distant'}, {found}"


def _group_section(game: Campaign, battle: SeaBattle, group: Group) -> SheetSection:
    own, title, note = battle.sides[group.side], battle.name_of(group), _standing(battle, group)
    if fleet := group.fleet:
        forms = () if battle.stage == "over" else (forces.correct_form(battle, group, fleet),)
        notes = ". ".join(filter(None, (note, "With cargo" * fleet.cargo))) or None
        return SheetSection(title, tuple(_ship_rows(fleet)), ("Hits", "State"), notes, forms, fleet.power)
    seen = f"The enemy knows: {group.glimpse}" if group.glimpse else "The enemy knows only its number"
    if own.faction in game.factions and (
        fleet := air.own_secrets(game, battle, group.side).fleets.get(group.id)
    ):
        rows = tuple(_ship_rows(fleet))
        return SheetSection(title, rows, ("Hits", "State"), f"{note}. {seen}", (), fleet.power, own.faction)
    row = SheetRow("Concealed", detail=str(group.glimpse).capitalize() if group.glimpse else None)
    return SheetSection(title, (row,), note=note or None, power=own.power)


def _side_row(game: Campaign, battle: SeaBattle, side: Alliance) -> SheetRow:
    own = battle.sides[side]
    placed = markers(game, own.faction)
    parts = [placed[key] for key in own.task_forces if key in placed] + [forces.support_words(own.support)]
    forms = [forces.support_form(battle, side)]
    forms += [forces.reinforce_form(game, battle, side)] if battle.stage == "withdrawal" else []
    detail = ", ".join(filter(None, parts)) or "No land-based air or submarines"
    return SheetRow(own.name, detail=detail, forms=tuple(forms), power=own.power)


def _head(game: Campaign, battle: SeaBattle) -> SheetSection:
    if battle.stage == "over":
        return SheetSection(battle.title, (SheetRow(battle.latest, detail="The battle is over"),))
    rows = [SheetRow(battle.latest, detail="The latest")]
    for step in owed(game, battle):
        forms = (step.form(),) if _may_take(game, battle, step) else ()
        rows.append(
            SheetRow(step.text, detail="Next" if forms else "Next, on that side's phone", forms=forms)
        )
    rows += [] if battle.raid else [_side_row(game, battle, side) for side in SIDES]
    orders = [each for side in _own_sides(game, battle) for each in air.defenses_form(game, battle, side)]
    title = f"{battle.title}: round {battle.round}"
    return SheetSection(title, tuple(rows), forms=(*orders, withdrawal.call_off_form(battle)))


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


def forms(game: Campaign) -> Iterator[Form]:
    for battle in _battles(game)[:1]:
        yield from _steps(game, battle)
    if game.moving():
        yield from forces.begin_form(game)
        yield from raids.raid_form(game)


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
    "naval-battles",
    "Naval battles",
    "21.53, 22",
    records=(SeaBattles, HiddenSides, repairs.DamagedShips),
    actions={**ACTIONS, repairs.SendShipsForRepair: repairs.send_for_repair},
    notices={Entering: entering},
    forms=forms,
    sheet=sheet,
    reminders=reminders,
)
