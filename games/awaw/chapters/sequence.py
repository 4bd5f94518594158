"""The sequence of play (8). A turn ends when all who play it are ready.

A phase that nobody uses is passed through without a tap.
"""

from collections.abc import Collection, Iterator

from msgspec.structs import replace

from games.awaw import dues
from games.awaw.calendar import PART_NAMES, PHASES, GameTurn, Part, Phase, PointInPlay, following
from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, SheetRow, SheetSection
from games.awaw.notices import Entering, Leaving
from games.awaw.orders import Order
from games.awaw.play import Play
from games.awaw.powers import FACTION_NAMES, FACTION_OF, FACTIONS, NAMES, MajorPower
from games.awaw.records import Standings
from games.awaw.state import PlayMoved
from games.core.records import Record
from games.core.refusal import forbidden
from games.core.values import Id
from games.core.words import listed


class GoToPhase(Order, frozen=True, tag="go_to_phase"):
    """Go on to a later phase of this player turn."""

    phase: Phase


class NextTurn(Order, frozen=True, tag="next_turn"):
    """Be ready to end the set-up, the research phase, a player turn or the Year Start Sequence.

    It ends when every seated player of it is ready. `without_waiting` ends it at once, as does this action
    from a seat that does not play it: either takes consent or a referee. What is still due and cannot be
    carried forward takes a reason, as `override`.
    """

    without_waiting: bool = False


class WithdrawReadiness(Order, frozen=True, tag="withdraw_readiness"):
    """Take back this seat's `next_turn`, while the turn still waits for somebody else."""


class Readiness(Record, frozen=True):
    """Who is ready to end `turn`, and the dues that they have passed over, by key."""

    key = "readiness"

    turn: Id | None = None
    powers: tuple[MajorPower, ...] = ()
    passed_over: tuple[str, ...] = ()


def readiness(game: Campaign) -> Readiness:
    kept = game.read(Readiness)
    return kept if kept.turn == game.now.id else Readiness(game.now.id)


def playing(game: Campaign) -> list[MajorPower]:
    """The powers that play this turn or shared phase. China does no research."""
    if game.now.phase:
        return game.moving()
    return [power for power in game.in_play() if power in FACTION_OF or game.now.part != "research"]


def _own(game: Play) -> list[MajorPower]:
    return [power for power in playing(game) if power in game.entrant.powers]


def _awaited(game: Play) -> list[MajorPower]:
    """A free seat holds nobody up."""
    ready = readiness(game).powers
    return [power for power in playing(game) if power in game.entrant.others and power not in ready]


def _in_words(game: Campaign, powers: Collection[MajorPower]) -> str:
    """A faction's name stands for all of its powers."""

    def name(power: MajorPower) -> str:
        faction = FACTION_OF.get(power)
        if faction and all(each in powers for each in FACTIONS[faction] if each in game.in_play()):
            return FACTION_NAMES[faction]
        return NAMES[power]

    return listed(list(dict.fromkeys(map(name, powers))))


def _require_consent(game: Play, what: str) -> None:
    """A preview shows what would happen once it is given."""
    if not (game.entrant.agreed or game.action.preview):
        raise forbidden("needs-consent", f"{what} takes the other side's or a referee's consent.")


def reach(game: Play, phase: Phase) -> None:
    """Pass on to a phase of this player turn, if play has not got there yet. Call it before any roll."""
    if game.now.phase is None or PHASES.index(game.now.phase) >= PHASES.index(phase):
        return
    if _awaited(game) and not _own(game):
        if game.committed:  # too late to refuse
            return
        turn, name = PART_NAMES[game.now.part], phase.replace("-", " ")
        _require_consent(game, f"Moving the {turn} on to its {name} phase")
        game.warn(f"This moves the {turn} on to its {name} phase")
    before = dues.public_dues(game)
    _pass_phases(game, phase)
    if before:
        kept = {*dues.public_dues(game), *readiness(game).passed_over}
        dues.pass_over(game, [due for key, due in before.items() if key not in kept])


def _pass_phases(game: Play, until: Phase) -> None:
    while game.now.phase and game.now.phase != until:
        game.announce(Leaving(game.now, whole_turn=False))
        _enter(game, replace(game.now, phase=PHASES[PHASES.index(game.now.phase) + 1]), whole_turn=False)


def _enter(game: Play, to: PointInPlay, whole_turn: bool) -> None:
    game.record(PlayMoved(to))
    game.announce(Entering(to, whole_turn))


def go_to_phase(game: Play, action: GoToPhase) -> None:
    if game.now.phase is None or PHASES.index(action.phase) <= PHASES.index(game.now.phase):
        game.refuse("phase-passed", "Play goes on to a later phase of a player turn. Undo goes back.", "8.2")
    game.say(f"{game.now}: {action.phase.replace('-', ' ')} phase")
    reach(game, action.phase)


def upcoming(game: Campaign) -> tuple[GameTurn, Part]:
    if game.now.part == "setup":
        return game.date, game.setup.options.opens_with
    return following(game.date, game.now.part)


def next_turn(game: Play, action: NextTurn) -> None:
    if upcoming(game)[0].year > 1990:
        game.refuse("last-turn", "Referee's calendar ends with 1990.", "8.1")
    own, awaited = _own(game), _awaited(game)
    for faction in dict.fromkeys(FACTION_OF[power] for power in own if power in FACTION_OF):
        dues.carry_secret_dues(game, faction)
    if awaited and own and not action.without_waiting:
        _be_ready(game, own, awaited)
        return
    game.say(f"{game.now}: ended")
    if awaited:
        names = _in_words(game, awaited)
        _require_consent(game, f"Going on without waiting for {names}")
        game.warn(f"Play goes on without waiting for {names}")
    _end_turn(game)


def _be_ready(game: Play, own: list[MajorPower], awaited: list[MajorPower]) -> None:
    """Each player answers for their own dues, and the last for all that are left."""
    so_far, waiting = readiness(game), f"Waiting for {_in_words(game, awaited)}"
    if set(own) <= set(so_far.powers):
        game.refuse("ready-already", f"You are ready already. {waiting}.", "8.1")
    game.say(f"{_in_words(game, own)}: ready")
    game.say(waiting)
    others = {FACTION_OF.get(power) for power in awaited}
    factions = {FACTION_OF[power] for power in own if power in FACTION_OF} - others
    left = {key: due for key, due in dues.public_dues(game).items() if key not in so_far.passed_over}
    owed = {key: due for key, due in left.items() if due.owed_by in factions}
    dues.pass_over(game, list(owed.values()))
    ready = tuple(power for power in NAMES if power in (*so_far.powers, *own))
    game.put(Readiness(game.now.id, ready, (*so_far.passed_over, *owed)))


def _end_turn(game: Play) -> None:
    date, part = upcoming(game)
    left = dues.public_dues(game)
    if game.now.phase not in (None, PHASES[-1]):
        _pass_phases(game, PHASES[-1])
        left |= dues.public_dues(game)  # the end of the combat phase may bring more
    game.announce(Leaving(game.now, whole_turn=True))
    dues.pass_over(game, [due for key, due in left.items() if key not in readiness(game).passed_over])
    phase = PHASES[0] if part in ("axis", "allies") else None
    _enter(game, PointInPlay(f"t{game.version}", date, part, phase), whole_turn=True)


def withdraw_readiness(game: Play, action: WithdrawReadiness) -> None:
    so_far = readiness(game)
    own = [power for power in so_far.powers if power in game.entrant.powers]
    if not own:
        game.refuse("not-ready", "You have not said that you are ready.", "8.1")
    game.say(f"{_in_words(game, own)}: not ready after all")
    game.put(replace(so_far, powers=tuple(power for power in so_far.powers if power not in own)))


def sheet(game: Campaign) -> Iterator[SheetSection]:
    date, part = upcoming(game)
    rows = [SheetRow("Now", detail=str(game.now))]
    for _ in range(4):
        rows.append(SheetRow("Then", detail=str(PointInPlay("later", date, part))))
        date, part = following(date, part)
    yield SheetSection("Turns", tuple(rows))


CHAPTER = Chapter(
    "sequence",
    "Sequence of play",
    "8",
    records=(Standings, Readiness),
    actions={GoToPhase: go_to_phase, NextTurn: next_turn, WithdrawReadiness: withdraw_readiness},
    sheet=sheet,
)
