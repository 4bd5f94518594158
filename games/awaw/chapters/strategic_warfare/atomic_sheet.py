"""The atomic sheet: a faction's own material and bombs, and the attacks that all have seen (43)."""

from collections.abc import Iterator

from msgspec.structs import asdict

from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, SheetRow, SheetSection
from games.awaw.chapters.forces.atomic_markers import AtomicMarker, AtomicMarkers, extra_dps, limit_changes
from games.awaw.chapters.forces.yards import SITES, on_chart, yard
from games.awaw.chapters.research import atomics
from games.awaw.chapters.research.atomics import SetAtomicFacility
from games.awaw.chapters.research.records import secret_form
from games.awaw.chapters.strategic_warfare import atomic_attacks as attacks
from games.awaw.notices import Entering
from games.awaw.powers import FACTION_NAMES, NAMES, Faction, alliance_of
from games.core.forms import Form, form

FIRST_YEAR = 1944  # 43.11
KINDS: dict[attacks.AttackKind, tuple[str, str, str]] = {
    "strategic": ("Strategic attack", "43.2", "By a bomber that got through, a rocket or a submarine."),
    "ground-attack": (
        "Use a bomb in a ground attack",
        "43.421",
        "At odds of 1:1 or better, before the roll.",
    ),
    "ground-defense": ("Use a bomb in defense", "43.422", "For fully supplied units, before the roll."),
    "base": ("Attack a base", "43.442", "Against its air units, or against its ships in port."),
    "shipyard": ("Attack a shipyard", "43.443", "Against the ships on its chart."),
}


def _factions(game: Campaign) -> list[Faction]:
    powers = game.setup.options.powers if game.date.year >= FIRST_YEAR else {}
    return [faction for faction in game.own_factions() if attacks.ATOMIC_POWERS.get(faction) in powers]


def _attack_forms(game: Campaign, faction: Faction) -> Iterator[Form]:
    power, moves = attacks.ATOMIC_POWERS[faction], game.now.part == alliance_of(faction)
    ready = [material for material in atomics.PROCESSES if atomics.bombs(game, faction, material)]
    aims = {
        key: aim.name
        for key, aim in attacks.aims(game, power).items()
        if game.at_war(power, aim.defender) and not attacks.is_marked(game, key)
    }
    for kind, (title, rule, hint) in KINDS.items():
        if ready and game.now.phase and moves != (kind == "ground-defense"):
            yield secret_form(
                game,
                faction,
                attacks.MakeAtomicAttack,
                title,
                rule,
                hint=f"{hint} Everybody sees the attack.",
                fixed={"kind": kind} | ({"material": ready[0]} if len(ready) == 1 else {}),
                choices={"target": aims},
                without=["target"] * (kind != "strategic") + ["rolls"] * (kind not in ("base", "shipyard")),
            )


def forms(game: Campaign) -> Iterator[Form]:
    for faction in _factions(game):
        yield from _attack_forms(game, faction)


def _facility_row(game: Campaign, faction: Faction, key: str, facility: atomics.Facility) -> SheetRow:
    fixed, now = {"facility": key, "material": facility.material}, asdict(facility)
    change = secret_form(game, faction, SetAtomicFacility, "Set by hand", "43.12", fixed=fixed, defaults=now)
    cells = (str(facility.due), str(facility.interval))
    return SheetRow(atomics.FACILITY_NAMES[facility.material], cells, forms=(change,))


def _own_sections(game: Campaign, faction: Faction) -> Iterator[SheetSection]:
    name = FACTION_NAMES[faction]
    rows = tuple(
        SheetRow(
            material.capitalize(),
            (str(atomics.in_hand(game, faction, material)), str(atomics.bombs(game, faction, material))),
            None if atomics.has_design(game, faction, material) else "Needs atomic bomb research (43.11D)",
        )
        for material in atomics.PROCESSES
    )
    yield SheetSection(f"{name}: bombs", rows, ("Material", "Bombs"), secret_of=faction)
    facilities = game.secret(atomics.AtomicWorks, faction).facilities
    usual, without = {"due": game.date.after(), "material": "uranium"}, ("facility", "remove")
    add = secret_form(
        game, faction, SetAtomicFacility, "Add one by hand", "43.12", defaults=usual, without=without
    )
    yield SheetSection(
        f"{name}: plants and reactors",
        tuple(_facility_row(game, faction, *each) for each in facilities.items()),
        ("Next", "Every"),
        "Produce them on the research sheet. Their material then arrives by itself, every so many turns.",
        (add,),
        secret_of=faction,
    )


def _ship_form(game: Campaign) -> Iterator[Form]:
    ships = {
        id: f"{ship.name}, {site.name}"
        for key, site in SITES.items()
        for id, ship in on_chart(game, key).items()
        if alliance_of(yard(game, key).holder or site.home) != game.now.part
    }
    if ships and game.now.phase and game.date.year >= FIRST_YEAR:
        hint = "Share out the result of an atomic attack on a shipyard."
        yield form(attacks.SetShipBack, "Set a ship back", "43.443", hint=hint, choices={"ship": ships})


def _marker_forms(game: Campaign) -> Iterator[Form]:
    for power in attacks.ATOMIC_POWERS.values():
        aims = {
            key: aim.name
            for key, aim in attacks.aims(game, power).items()
            if not attacks.is_marked(game, key)
        }
        if aims and power in game.setup.options.powers and game.date.year >= FIRST_YEAR:
            yield form(
                attacks.SetAtomicMarker,
                f"Set a marker by hand: {NAMES[power]}",
                "43.31",
                fixed={"attacker": power},
                choices={"target": aims},
                defaults={"date": game.date.after(-1)},
                without=["remove"],
            )


def _marker_row(marker: AtomicMarker) -> SheetRow:
    fixed = {"attacker": marker.attacker, "target": marker.target, "date": marker.date, "remove": True}
    remove = form(attacks.SetAtomicMarker, "Remove the marker by hand", "43.31", fixed=fixed)
    detail = f"By {NAMES[marker.attacker]}, {marker.date}"
    return SheetRow(marker.name, (str(marker.brps),), detail, forms=(remove,), power=marker.defender)


def sheet(game: Campaign) -> Iterator[SheetSection]:
    for faction in _factions(game):
        yield from _own_sections(game, faction)
    rows = tuple(map(_marker_row, game.read(AtomicMarkers).markers))
    note = "Count them on the resistance and election checklists." if rows else "None so far."
    if game.date.year < FIRST_YEAR:
        note = f"No bomb can be made before {FIRST_YEAR}."
    yield SheetSection(
        "Strategic atomic attacks", rows, ("BRPs lost",), note, (*_ship_form(game), *_marker_forms(game))
    )


CHAPTER = Chapter(
    "atomics",
    "Atomic bombs",
    "43",
    records=(atomics.AtomicWorks, AtomicMarkers),
    actions={
        attacks.MakeAtomicAttack: attacks.make_atomic_attack,
        attacks.SetShipBack: attacks.set_ship_back,
        attacks.SetAtomicMarker: attacks.set_atomic_marker,
        SetAtomicFacility: atomics.set_atomic_facility,
    },
    notices={Entering: atomics.entering},
    terms={"construction-limit": limit_changes, "atomic-dps": extra_dps},
    forms=forms,
    sheet=sheet,
)
