"""The U.S. election (62)."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from games.awaw.calendar import GameTurn
from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Reminder, SheetRow, SheetSection
from games.awaw.chapters.economy.wars import make_peace
from games.awaw.chapters.surrender.records import (
    Level,
    atomic_attacks,
    bounded,
    dp_level,
    escalating,
    has_fallen,
    resistance,
)
from games.awaw.chapters.tensions.levels import after_election
from games.awaw.chapters.tensions.tracks import Scale, track
from games.awaw.orders import Few, Order
from games.awaw.play import Play
from games.awaw.powers import NAMES, MajorPower, alliance_of, named
from games.awaw.records import WarHistory, war_key
from games.core.forms import Form, form, titled
from games.core.records import Record
from games.core.working import Term

Theater = Literal["europe", "pacific"]
ENEMIES: dict[Theater, tuple[MajorPower, ...]] = {"europe": ("germany", "italy"), "pacific": ("japan",)}
SCALES: dict[Theater, Scale] = {"europe": "usat", "pacific": "usjt"}
THEATER_NAMES: dict[Theater, str] = {"europe": "Europe", "pacific": "the Pacific"}
PEACE = -7
EFFECTS = {  # 62.41
    0: "No offensive economic warfare or atomic attacks",
    -1: "No ground attacks below 2:1",
    -2: "No full offensives",
    -3: "No offensive operations",
    -4: "No attritions",
    -5: "Ground units stay in the U.S. box",
    -6: "Air units stay in the U.S. box",
    PEACE: "A separate peace",
}


class Election(Record, frozen=True):
    """The last one. `adverse` holds each theater's result that goes against the U.S."""

    key = "election"

    date: GameTurn | None = None
    totals: dict[Theater, Level] = {}
    adverse: dict[Theater, Level] = {}
    unsettled: bool = False


class HoldUsElection(Order, frozen=True, tag="hold_us_election"):
    """Work out the election of 1945, or one that an atomic attack on the U.S. has caused."""

    other_dps: Annotated[
        dict[MajorPower, Annotated[int, Meta(ge=-99, le=99)]],
        titled("DPs for territory and events", "From the diplomatic tables (49.15)."),
    ] = {}
    atomic_attacks: Annotated[Few, titled("Atomic attacks on Britain and the U.S.")] = 0
    after_attack: Annotated[bool, titled("Caused by an atomic attack on the U.S.")] = False


class ImposeElectionResult(Order, frozen=True, tag="impose_election_result"):
    """Carry out an adverse result. Germany and Japan may each take a higher one (62.43)."""

    europe: Annotated[int, titled("Result in Europe", ge=-99, le=0)] | None = None
    pacific: Annotated[int, titled("Result in the Pacific", ge=-99, le=0)] | None = None


def _voters(game: Campaign) -> list[MajorPower]:
    return [power for power in game.in_play() if power not in ("japan", "china")]


def _europe(game: Play, action: HoldUsElection) -> Iterator[Term]:
    for power in _voters(game):
        level = game.figure(dp_level(game, power, action.other_dps.get(power, 0)))
        level = level if power in ("britain", "russia") else max(level, 0)  # 62.32
        yield Term(f"{NAMES[power]}: DP level", -level if alliance_of(power) == "axis" else level)
    yield Term(f"Atomic attacks: {action.atomic_attacks}", -escalating(action.atomic_attacks))
    if has_fallen(game, "britain"):
        level = resistance(game, "britain").lowest
        yield Term(f"British surrender level of {level}", level + 5)
    else:
        yield Term("Britain has not surrendered", 5)
    yield Term("Japan has surrendered", 10 * has_fallen(game, "japan"))


def _pacific(game: Campaign) -> Iterator[Term]:
    if "japan" in game.setup.options.powers:  # 62.46A
        level = 0 if has_fallen(game, "japan") else resistance(game, "japan").level or 0
        attacked = game.read(WarHistory).declarers.get(war_key("japan", "usa")) == "japan"
        yield Term("Japanese resistance level", -level)
        yield Term("Japan declared war on the U.S.", 20 * attacked)
        yield Term("Germany has surrendered", 10 * has_fallen(game, "germany"))


def adverse_results(europe: int, pacific: int) -> dict[Theater, int]:
    """62.42."""
    if europe + pacific > 0:
        return {}
    if europe <= 0 and pacific <= 0:
        return {"europe": europe, "pacific": pacific}
    return {"europe" if europe <= 0 else "pacific": europe + pacific}


def is_due(game: Campaign) -> bool:
    powers, last = game.setup.options.powers, game.read(Election).date
    opening = game.date == GameTurn("spring", 1945) and game.now.part in ("year-start", "research")
    return opening and "usa" in powers and "germany" in powers and last != game.date


def _make_peace(game: Play, theater: Theater) -> None:
    for enemy in ENEMIES[theater]:
        make_peace(game, "usa", enemy)


def _after_attack(game: Play, europe: int) -> None:
    game.put(Election(game.date, {"europe": europe}))
    if europe <= PEACE:
        game.say("The U.S. is defeated, and leaves the war in both theaters for good (62.82)")
        game.stand("usa", surrendered=game.date)
        for theater in ENEMIES:
            _make_peace(game, theater)
    else:
        game.say("The U.S. fights on in Europe without restriction (62.83)")
        track.change(game, "usat", election=None)


def hold_election(game: Play, action: HoldUsElection) -> None:
    game.require_power("usa")
    if not action.after_attack and not is_due(game):
        game.forbid("no-election", "The election follows the 1945 Year Start Sequence.", "62.21")
    japan = "japan" in game.in_play() and not action.after_attack
    if japan and resistance(game, "japan").level is None:
        game.forbid("no-resistance", "Enter Japan's resistance level first.", "62.31")
    europe = bounded(game.add_up("election:europe", "Europe", "62.31", _europe(game, action)), 99)
    if action.after_attack:
        game.say(f"U.S. election: {europe} in Europe")
        _after_attack(game, europe)
        return
    pacific = bounded(game.add_up("election:pacific", "Pacific", "62.31", _pacific(game)), 99)
    results = adverse_results(europe, pacific).items()
    adverse = {theater: result for theater, result in results if ENEMIES[theater][0] in game.in_play()}
    game.say(f"U.S. election: {'the U.S. disengages' if adverse else 'its policy is unchanged'}")
    game.say(f"{europe} in Europe, and {pacific} in the Pacific")
    game.put(Election(game.date, {"europe": europe, "pacific": pacific}, adverse, bool(adverse)))


def _effects(result: int) -> list[str]:
    if result <= PEACE:
        return [EFFECTS[PEACE]]
    return [effect for step, effect in EFFECTS.items() if result <= step]


def impose_result(game: Play, action: ImposeElectionResult) -> None:
    election = game.read(Election)
    if not election.unsettled:
        game.refuse("nothing-to-settle", "No adverse election result awaits.", "62.42")
    imposed = {}
    for theater, worst in election.adverse.items():
        chosen = getattr(action, theater)
        imposed[theater] = result = bounded(worst, 99) if chosen is None else chosen
        if result < worst:
            game.forbid("result-too-low", f"The result in that theater is {worst}, or higher.", "62.43")
        game.say(f"U.S. election result in {THEATER_NAMES[theater]}: {result}")
        for effect in _effects(result):
            game.say(effect)
        if result <= PEACE:
            _make_peace(game, theater)
        after_election(game, SCALES[theater], result)
    game.put(replace(election, adverse=imposed, unsettled=False))


def forms(game: Campaign) -> Iterator[Form]:
    election = game.read(Election)
    if election.unsettled:
        yield form(
            ImposeElectionResult,
            "Impose the election result",
            "62.43",
            hint="Germany and Japan may each take a higher result in its own theater.",
            defaults={str(theater): result for theater, result in election.adverse.items()},
            without=[theater for theater in ENEMIES if theater not in election.adverse],
        )
    elif game.date.year >= 1944:
        yield form(
            HoldUsElection,
            "Hold the U.S. election" if is_due(game) else "Election after an atomic attack",
            "62.3",
            fixed={"after_attack": not is_due(game)},
            choices={"other_dps": named(_voters(game))},
            defaults={
                "other_dps": {power: resistance(game, power).other_dps for power in _voters(game)},
                "atomic_attacks": atomic_attacks(game, "britain", "usa"),
            },
        )


def sheet(game: Campaign) -> Iterator[SheetSection]:
    election = game.read(Election)
    rows = tuple(
        SheetRow(
            theater.capitalize(),
            (str(level), str(election.adverse.get(theater, ""))),
            ". ".join(_effects(election.adverse.get(theater, 1))) or None,
        )
        for theater, level in election.totals.items()
    )
    note = f"Held in {election.date}." if election.date else "It follows the 1945 Year Start Sequence."
    yield SheetSection("Last election", rows, ("Total", "Result"), note)


def reminders(game: Campaign) -> Iterator[Reminder]:
    if is_due(game) or game.read(Election).unsettled:
        yield from (Reminder(each.title, each.rule, each, due=True) for each in forms(game))


CHAPTER = Chapter(
    "election",
    "U.S. election",
    "62",
    records=(Election,),
    actions={HoldUsElection: hold_election, ImposeElectionResult: impose_result},
    forms=forms,
    sheet=sheet,
    reminders=reminders,
)
