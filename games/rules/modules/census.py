"""Counting the pieces before they are packed away. No rule reads a count, so none can forbid one."""

from games.combat.model import merged, spelled, without
from games.core.codec import digest_of, to_json
from games.core.names import tidy
from games.core.refusal import malformed
from games.rules.model.census import (
    MAX_BYTES,
    MAX_COUNTS,
    MAX_RIVALS,
    BoardMoment,
    ByPower,
    CountPieces,
    NewCount,
    SpaceCount,
    Tally,
)
from games.rules.model.decision import Decision
from games.rules.model.events import PiecesCounted
from games.rules.model.position import Position
from games.rules.modules.sightings import Seen


def board_moment(game: Position) -> BoardMoment:
    turn = game.state.turn
    battles = {battle: open_one.prompt_id for battle, open_one in game.state.battles.items()}
    moved = [turn.fought, len(turn.at_sea), sorted(turn.held_before), turn.raided, turn.placed, battles]
    return BoardMoment(turn.round, game.power, digest_of([turn.id, *moved])[:12])


def count_pieces(game: Decision, action: CountPieces) -> None:
    now = board_moment(game)
    at = action.at or now
    game.board.power(at.turn)
    earlier: dict[str, list[SpaceCount]] = {}
    for count in game.state.census:
        earlier.setdefault(count.place, []).append(count)
    made = [_count(game, new, action.id, at, late=at != now) for new in action.counts]
    if len({count.place for count in made}) < len(made):
        raise malformed("This counts one space twice.")
    game.say(_in_words(game, made[0]) if len(made) == 1 else f"Counted {len(made)} spaces")
    standing: list[SpaceCount] = []
    for new, count in zip(action.counts, made, strict=True):
        unseen = [other for other in earlier.get(count.place, ()) if other.id not in new.replaces]
        if at != now and any(other.at == now for other in unseen):
            game.say(f"{count.name} has been counted since, and that count stands")
            continue
        rivals = [other for other in unseen if _disagree(count, other)]
        if len(rivals) >= MAX_RIVALS:
            raise malformed(f"{count.name} has {MAX_RIVALS} counts that disagree: settle those first.")
        if rivals:
            game.say(f"{count.name} has also been counted differently")
        standing += [*rivals, count]
    if len(standing) > MAX_COUNTS:
        raise _too_many()
    game.record(PiecesCounted(tuple(standing)))
    if len(game.state.census) > MAX_COUNTS or len(to_json(game.state.census)) > MAX_BYTES:
        raise _too_many()


def check_tally(game: Position, tally: Tally) -> None:
    """Refuse one that names what this game does not have."""
    if tally.space is not None:
        game.board.space(tally.space)
    elif tally.name is None:
        raise malformed("A count needs a space, or the name of one that the board does not list.")
    for power in tally.units | tally.damaged:
        game.board.power(power)
        game.edition.check_units(units := tally.units.get(power, {}))
        if any(game.types(power)[unit].factory for unit in units):
            raise malformed("A census leaves out factories, since the game has them already.")
        if without(tally.damaged.get(power, {}), units):
            raise malformed(f"{game.name(power)} has more units damaged than counted.")


def _count(game: Position, new: NewCount, count_id: str, at: BoardMoment, late: bool) -> SpaceCount:
    seen = game.read(Seen).spaces.get(new.space or "")
    seen_since = late and seen is not None and all(s.round >= at.round for s in seen[-1:])
    count = SpaceCount(
        space=new.space,
        name=game.place(new.space) if new.space else tidy(new.name or "")[:60] or None,
        units=_without_zeros(new.units),
        damaged=_without_zeros(new.damaged),
        note=new.note,
        id=count_id,
        at=at,
        superseded=seen_since,
    )
    check_tally(game, count)
    return count


def _without_zeros(pieces: ByPower) -> ByPower:
    return {power: units for power, force in pieces.items() if (units := merged(force))}


def _disagree(count: SpaceCount, other: SpaceCount) -> bool:
    """A count from another point in the game is no rival: the pieces may have moved in between."""
    same = (count.units, count.damaged, count.note) == (other.units, other.damaged, other.note)
    return (count.at, count.superseded) == (other.at, other.superseded) and not same


def _in_words(game: Position, count: SpaceCount) -> str:
    forces = [f"{spelled(units, game.types(p))} ({game.name(p)})" for p, units in count.units.items()]
    return f"Counted {count.name}: {'; '.join(forces) or 'empty'}"


def _too_many() -> Exception:
    message = f"A census holds at most {MAX_COUNTS:,} counts, of {MAX_BYTES // 1000} kB in all."
    return malformed(message, "too-many-counts")
