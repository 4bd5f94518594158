"""The tension sheet (49.8, 50.55, 62.5). The tension tables are not in the rulebook: players enter them."""

from collections.abc import Iterator
from typing import Annotated, Literal

from games.awaw.calendar import FIRST_TURN
from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Reminder, SheetRow, SheetSection
from games.awaw.chapters.economy.allotments import allot_opening
from games.awaw.chapters.economy.wars import WarDeclared
from games.awaw.chapters.economy.year_start import YearStarted
from games.awaw.chapters.tensions.tracks import (
    KEPT_CHANGES,
    RIVALS,
    SHIFTS,
    THRESHOLDS,
    ElectionBaseline,
    Level,
    Scale,
    Step,
    Tensions,
    actual_terms,
    effective,
    effective_terms,
    election_result,
    recorded,
    track,
)
from games.awaw.notices import Entering, Leaving
from games.awaw.orders import Order, Rolls
from games.awaw.play import Play
from games.core.forms import Form, form, titled
from games.core.values import Reason
from games.core.words import counted
from games.core.working import Term, Working, total

AmericanScale = Literal["usat", "usjt"]
Which = Annotated[Scale, titled("Tension")]
NAMED = {"usat": "USAT (U.S. and Axis)", "usjt": "USJT (U.S. and Japan)", "rgt": "RGT (Russia and Germany)"}
AGGRESSORS: dict[Scale, tuple[str, ...]] = {
    "usat": ("germany:europe", "italy:europe"),
    "usjt": ("japan:pacific",),
}


class ChangeTension(Order, frozen=True, tag="change_tension"):
    """A modifier from the tension tables."""

    scale: Which
    change: Step
    reason: Annotated[Reason, titled("What for")]
    each_turn: Annotated[bool, titled("Status modifier", "It is added again as each game turn starts.")] = (
        False
    )


class SetTension(Order, frozen=True, tag="set_tension"):
    """Set a level by hand."""

    scale: Which
    level: Level
    each_turn: (
        Annotated[
            Step,
            titled("Added each turn", "The sum of the status modifiers in force, from the tension table."),
        ]
        | None
    ) = None
    election: Annotated[Step, titled("Adverse election result", "Only after one (62.5).")] | None = None


class RollEffectiveTension(Order, frozen=True, tag="roll_effective_tension"):
    """One die for each level named, in the order USAT, USJT."""

    scales: Annotated[tuple[AmericanScale, ...], titled("Roll for", min_length=1, max_length=2)]
    rolls: Rolls | None = None


def offensive_increase(brps: int) -> int:
    """One for every 15 BRPs, and one for a remnant of eight or more (49.87)."""
    return (brps + 7) // 15


def change_tension(game: Play, scale: Scale, change: int, reason: str, rule: str = "49.84") -> None:
    if not change:
        return
    before = track(game, scale)
    level = max(min(before.level + change, 999), -999)
    changes = (*before.changes, Term(f"{game.date}: {reason}", change, rule))[-KEPT_CHANGES:]
    track.change(game, scale, level=level, changes=changes)
    game.say(f"{scale.upper()} {change:+} to {level}: {reason}")
    for threshold, effect in THRESHOLDS[scale].items():
        if before.level < threshold <= level:
            game.say(f"At {'' if scale == 'rgt' else 'an effective '}{threshold}: {effect}")
    if (result := election_result(track(game, scale))) != election_result(before):
        game.say(f"The election result now counts as {result} in that theater (62.52)")
    allot_opening(game, "usa")


def after_election(game: Play, scale: Scale, result: int) -> None:
    """A separate peace sets the level at 46, less four for each result below -7 (62.65)."""
    level = 46 + 4 * (result + 7) if result <= -7 else max(track(game, scale).level, 50)
    track.change(game, scale, level=level, opened=True, each_turn=0, election=ElectionBaseline(result, level))
    game.say(f"{scale.upper()} is recorded again, from {level} (62.5)")


def enter_change(game: Play, action: ChangeTension) -> None:
    if not action.change:
        game.prompt("nothing-entered", "Give the change, up or down.", "49.84")
    each_turn = track(game, action.scale).each_turn + action.change
    if action.each_turn and abs(each_turn) > 99:
        game.refuse("too-large", "Status modifiers may add up to 99 at most.", "49.841")
    change_tension(game, action.scale, action.change, action.reason)
    if action.each_turn:
        track.change(game, action.scale, each_turn=each_turn)


def set_tension(game: Play, action: SetTension) -> None:
    scale, its = action.scale, track(game, action.scale)
    if its.opened:
        game.by_hand()
    game.say(f"{scale.upper()} set to {action.level}")
    each_turn = its.each_turn if action.each_turn is None else action.each_turn
    election = its.election if action.election is None else ElectionBaseline(action.election, action.level)
    track.change(game, scale, level=action.level, opened=True, each_turn=each_turn, election=election)
    if scale != "rgt":
        allot_opening(game, "usa")


def rolls_due(game: Campaign) -> list[Scale]:
    """Also at once when Japan declares war on Britain or the U.S. (49.852A)."""
    attacked = any(game.war_began("japan", power) == game.date for power in ("britain", "usa"))
    scales: list[Scale] = [scale for scale in recorded(game) if scale != "rgt" and game.now.part == "allies"]
    if game.now.part == "axis" and attacked:
        scales = ["usjt"]
    return [scale for scale in scales if track(game, scale).rolled != game.date]


def roll_effective_tension(game: Play, action: RollEffectiveTension) -> None:
    scales: list[Scale] = [scale for scale in RIVALS if scale in action.scales]
    for scale in scales:
        if scale not in rolls_due(game):
            game.forbid(
                "no-tension-roll", f"{scale.upper()} is rolled for once, in the Allied player turn.", "49.85"
            )
        levels = {face: str(track(game, scale).level + shift) for face, shift in SHIFTS.items()}
        game.show_odds(f"Effective {scale.upper()}", 1, levels.__getitem__)
    faces = game.roll(len(scales), "Effective " + ", then ".join(scale.upper() for scale in scales))
    for scale, face in zip(scales, faces, strict=True):
        level = track(game, scale).level
        terms = (Term("Actual level", level), Term(f"Roll of {face}", SHIFTS[face], "49.85"))
        value = game.figure(
            Working(f"effective:{scale}", f"Effective {scale.upper()}", total(terms), "49.85", terms)
        )
        track.change(game, scale, shift=max(min(value - level, 99), -99), rolled=game.date)
        game.say(f"Effective {scale.upper()} is {effective(game, scale)} this turn")


def _only_britain_is_attacked(game: Campaign) -> bool:
    alone = game.at_war("japan", "britain") and not game.at_war("japan", "usa")
    return alone and not track(game, "usjt").election


def entering(game: Play, notice: Entering) -> None:
    """A scenario's opening levels are taken to be before its first turn's status modifiers."""
    if notice.now.part == "research":
        for scale in recorded(game):
            track.change(game, scale, from_offensives=0)
            if scale == "usjt" and _only_britain_is_attacked(game):
                change_tension(game, scale, 6, "Japan is at war with Britain", "50.552A")
            else:
                change_tension(game, scale, track(game, scale).each_turn, "status modifiers", "49.841")


def leaving(game: Play, notice: Leaving) -> None:
    """Offensives count as the Axis combat phase ends, and any entered later as the player turn does."""
    if notice.now.part != "axis" or not (notice.now.phase == "combat" or notice.whole_turn):
        return
    disregarded = _only_britain_is_attacked(game) and game.war_began("japan", "britain") != game.date
    for scale, subjects in AGGRESSORS.items():
        brps = sum(total(game.terms("offensive-brps", subject)) for subject in subjects)
        increase, so_far = min(offensive_increase(brps), 99), track(game, scale).from_offensives
        if increase > so_far and scale in recorded(game) and not (scale == "usjt" and disregarded):
            terms = (Term("BRPs spent on offensives", brps), Term("One for every 15, and for a remnant of 8"))
            value = game.figure(
                Working(f"offensives:{scale}", f"{scale.upper()} for offensives", increase, "49.87", terms)
            )
            track.change(game, scale, from_offensives=increase)
            change_tension(game, scale, value - so_far, f"{counted(brps, 'BRP')} of offensives", "49.87")


def war_declared(game: Play, notice: WarDeclared) -> None:
    for scale, (rival, aggressor) in RIVALS.items():
        if (notice.power, notice.target) == (aggressor, rival):
            track.change(game, scale, election=None)  # 62.72
    if (notice.power, notice.target) == ("japan", "britain") and "usjt" in recorded(game):
        change_tension(
            game, "usjt", max(20 - track(game, "usjt").level, 4), "Japan attacks Britain", "50.552A"
        )
    elif recorded(game):
        game.say("Enter any tension modifiers for this declaration (50.53)")


def year_started(game: Play, notice: YearStarted) -> None:
    if "russia" in notice.growth and not game.have_fought("russia", "germany") and game.tension("rgt") <= 0:
        game.warn("Russia's growth rate is its RGT, so it is 0%: are all RGT modifiers entered? (35.31B)")


def _change_form(game: Campaign, scale: Scale | None = None) -> Form:
    choices = {"scale": {each: NAMED[each] for each in recorded(game) or RIVALS}}
    hint = "Offensives and DPs are counted for you."
    fixed = {"scale": scale} if scale else {}
    title, usual = "Change a tension", {"change": 1}
    return form(ChangeTension, title, "49.84", hint=hint, choices=choices, fixed=fixed, defaults=usual)


def _set_form(game: Campaign, scale: Scale) -> Form:
    """It asks for the status modifiers too, since a level left without them would never rise."""
    its = track(game, scale)
    stated = {"level": 0} if (scale, game.date) == ("rgt", FIRST_TURN) else {}  # 50.32F
    return form(
        SetTension,
        f"Set {scale.upper()}",
        "49.8",
        fixed={"scale": scale},
        defaults={"level": its.level, "each_turn": its.each_turn} if its.opened else stated,
        without=("election",) if scale == "rgt" or game.date.year < 1945 else (),
        required=("each_turn",),
    )


def _roll_form(scales: list[Scale]) -> Form:
    title = f"Roll for {' and '.join(scale.upper() for scale in scales)}"
    return form(RollEffectiveTension, title, "49.85", fixed={"scales": scales})


def forms(game: Campaign) -> list[Form]:
    return [*([_roll_form(due)] if (due := rolls_due(game)) else []), _change_form(game)]


def sheet(game: Campaign) -> Iterator[SheetSection]:
    rows = []
    for scale, rivals in RIVALS.items():
        its = track(game, scale)
        ahead = next(
            (f"Next, at {n}: {effect}" for n, effect in THRESHOLDS[scale].items() if n > its.level), None
        )
        if not its.opened:
            ahead = "Its opening level has not been entered"
        if game.at_war(*rivals):
            ahead = "At war"
        if its.election:
            ahead = f"The election result counts as {election_result(its)} (62.52)"
        earlier = Term("Earlier", its.level - total(its.changes))
        working = Working(f"tension:{scale}", scale.upper(), its.level, "49.8", (earlier, *its.changes))
        cells = (str(its.level), str(effective(game, scale)), f"{its.each_turn:+}")
        forms = (_change_form(game, scale), _set_form(game, scale))
        rows.append(SheetRow(NAMED[scale], cells, ahead, (working,), forms))
    yield SheetSection("Levels", tuple(rows), ("Actual", "Effective", "Each turn"))


def reminders(game: Campaign) -> Iterator[Reminder]:
    for scale in recorded(game):
        if not track(game, scale).opened:
            text = f"Enter the scenario's {scale.upper()}"
            yield Reminder(text, "49.8", _set_form(game, scale), due=game.now.part in ("setup", "year-start"))
    if due := rolls_due(game):
        yield Reminder(
            "Roll for effective tensions, after any DP is used", "49.85", _roll_form(due), due=True
        )


CHAPTER = Chapter(
    "tensions",
    "Tensions",
    "49.8, 62.5",
    records=(Tensions,),
    actions={
        ChangeTension: enter_change,
        SetTension: set_tension,
        RollEffectiveTension: roll_effective_tension,
    },
    notices={Entering: entering, Leaving: leaving, WarDeclared: war_declared, YearStarted: year_started},
    terms={"tension": actual_terms, "effective-tension": effective_terms},
    forms=forms,
    sheet=sheet,
    reminders=reminders,
)
