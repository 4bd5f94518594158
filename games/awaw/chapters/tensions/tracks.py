"""The three tension levels, actual and effective (49.85), and the thresholds that the rules state."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from games.awaw.calendar import GameTurn
from games.awaw.campaign import Campaign
from games.awaw.play import Items
from games.awaw.powers import MajorPower
from games.core.records import Record
from games.core.values import Value
from games.core.working import Term

Scale = Literal["usat", "usjt", "rgt"]
Level = Annotated[int, Meta(ge=-999, le=999)]
Step = Annotated[int, Meta(ge=-99, le=99)]
RIVALS: dict[Scale, tuple[MajorPower, MajorPower]] = {
    "usat": ("usa", "germany"),
    "usjt": ("usa", "japan"),
    "rgt": ("russia", "germany"),
}
SHIFTS = {1: -2, 2: -1, 3: 0, 4: 0, 5: 1, 6: 2}  # 49.851B, 49.852B
KEPT_CHANGES = 12
THRESHOLDS: dict[Scale, dict[int, str]] = {
    "usat": {
        10: "first American mobilization (36.11G)",
        20: "second American mobilization (36.11G)",
        25: "one ASW may go to the Atlantic (25.32)",
        26: "grants and lend lease begin (40.331A)",
        28: "the U.S. may build British CVEs (27.7223)",
        30: "American mobilizations every turn (36.11G)",
        35: "a second ASW, and American CVEs (25.32, 27.7223)",
        50: "the U.S. may declare war on Germany (50.32E)",
    },
    "usjt": {
        8: "the Pacific fleet moves to Pearl Harbor (51.232)",
        10: "first American and second Japanese mobilization (36.11)",
        20: "further mobilizations, the oil embargo and a Flying Tiger (36.11, 33.45211, 78.61)",
        30: "last Japanese mobilization, and American ones every turn (36.11)",
        35: "the second Flying Tiger (78.61)",
        40: "Japan loses surprise, and submarines may enter the Pacific SW box (51.7, 25.91)",
        45: "the Pacific fleet may leave Pearl Harbor (51.232)",
        50: "the U.S. may declare war on Japan (50.32E)",
    },
    "rgt": {
        10: "Russia mobilizes (36.11D)",
        15: "Russia may subvert a Balkan country (63.51A)",
        20: "Russia must garrison its border (63.51B)",
        25: "Russia may attack bordering minor countries (63.51D)",
        35: "Russia may attack those with a German economic interest (63.51E)",
        40: "Russia can no longer be surprised (63.51F)",
        45: "Germany's interest in Russia ends, and its oil may be cut (69.11, 63.51G)",
        50: "Russia may declare war on Germany (63.51H)",
    },
}


class ElectionBaseline(Value, frozen=True):
    result: Step
    level: Level


class Track(Value, frozen=True):
    """`each_turn` is the sum of the status modifiers. `opened`: its opening level is known."""

    level: Level = 0
    opened: bool = False
    each_turn: Step = 0
    shift: Step = 0
    rolled: GameTurn | None = None
    from_offensives: Step = 0  # in this game turn
    election: ElectionBaseline | None = None
    changes: Annotated[tuple[Term, ...], Meta(max_length=KEPT_CHANGES)] = ()


class Tensions(Record, frozen=True):
    key = "tensions"

    tracks: dict[Scale, Track] = {}


track = Items[Scale, Track](Tensions, "tracks", lambda scale: Track())


def recorded(game: Campaign) -> list[Scale]:
    """A level is kept until its war begins, and again after an adverse election (62.51)."""
    return [
        scale
        for scale, rivals in RIVALS.items()
        if set(rivals) <= set(game.setup.options.powers)
        and (not game.at_war(*rivals) or track(game, scale).election)
    ]


def shift(game: Campaign, scale: Scale) -> int:
    """A roll lasts to the end of its game turn, and winter's serves the Year Start Sequence (41.211)."""
    its = track(game, scale)
    turn = game.date.after(-1) if game.now.part == "year-start" else game.date
    return its.shift if its.rolled == turn else 0


def effective(game: Campaign, scale: Scale) -> int:
    return track(game, scale).level + shift(game, scale)


def actual_terms(game: Campaign, subject: str) -> Iterator[Term]:
    for scale in RIVALS:
        if scale == subject and ((its := track(game, scale)).opened or its.level):
            yield Term(scale.upper(), its.level, "49.8")


def effective_terms(game: Campaign, subject: str) -> Iterator[Term]:
    yield from actual_terms(game, subject)
    yield from (
        Term("This turn's roll", shift(game, s), "49.85") for s in RIVALS if s == subject and shift(game, s)
    )


def election_result(its: Track) -> int | None:
    """One level better for every four points (62.52)."""
    return its.election.result + max(its.level - its.election.level, 0) // 4 if its.election else None
