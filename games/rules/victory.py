"""Who has won, judged on the position just after a turn has ended."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from msgspec.structs import replace

from games.rules.decision import listed
from games.rules.options import Criterion
from games.rules.state import Winner
from games.rules.war import War

_MEASURES = {
    "cities": "victory cities",
    "territories": "the listed territories",
    "production": "production",
    "production-gain": "production gained",
}


def can_be_won(war: War) -> bool:
    any_turn = war.edition.victory.enemy_capitals is not None or war.edition.extension.judges_every_turn
    return any_turn or _round_ended(war)


def new_winner(war: War, standing: Winner | None) -> Winner | None:
    """When a table plays on, its verdict gives way only to an outright win by another side."""
    found = judge(war)
    stands = standing and found and (found.side == standing.side or found.by == "round-limit")
    return None if stands else found


def within_reach(war: War) -> bool:
    """Whether a check would name a winner, had a round just ended on this position."""
    ended = replace(war.state, turn=replace(war.state.turn, step=0))
    return judge(War(war.edition, war.board, ended)) is not None


def judge(war: War) -> Winner | None:
    options, rules = war.state.options, war.edition.victory
    played = war.state.turn.round - _round_ended(war)
    if winner := war.edition.extension.winner(war, played):
        return winner
    if rules.enemy_capitals:
        side, capitals = _leader(war, lambda side: (len(_capitals_taken(war, side)),))
        if side and capitals[0] >= rules.enemy_capitals:
            text = f"The {side.title()} hold {listed(_capitals_taken(war, side))}"
            return Winner(side, "capitals", played, text, _individual(war, side))
    if not _round_ended(war):
        return None
    if options.victory_cities:
        side, cities = _leader(war, lambda side: (side_cities(war, side),))
        if side and cities[0] >= options.victory_cities:
            text = f"The {side.title()} hold {cities[0]} victory cities"
            return Winner(side, "cities", played, text, _individual(war, side))
    if options.economic_victory and (side := rules.production_side):
        production = side_production(war, side)
        if production >= options.economic_victory:
            text = f"The {side.title()} produce {production} IPCs"
            return Winner(side, "production", played, text, _individual(war, side))
    if options.round_limit and played >= options.round_limit:
        side, text = ahead(war)
        return Winner(
            side, "round-limit", played, f"Round {played} was the last. {text}", _individual(war, side)
        )
    return None


def ahead(war: War) -> tuple[str | None, str]:
    """The side that wins if the game stops here, by the first of the table's criteria to tell, and why."""
    options = war.state.options
    usual = [Criterion(options.round_limit_decided_by)]
    if options.round_limit_decided_by == "cities":
        usual.append(Criterion("production"))
    level: list[str] = []
    for criterion in options.adjudication or usual:
        tied = f"The sides are level on {listed(level)}: " if level else "When time is called, "
        if criterion.by == "referee":
            return None, f"{tied}a referee decides"
        if criterion.side:
            return criterion.side, f"{tied}the {criterion.side.title()} win"
        side, _ = _leader(war, partial(_measure, war, criterion))
        if side:
            return side, f"The {side.title()} lead on {_MEASURES[criterion.by]}"
        level.append(_MEASURES[criterion.by])
    return None, f"The sides are level on {listed(level)}"


def _measure(war: War, criterion: Criterion, side: str) -> tuple[int]:
    powers = war.side_powers(side)
    if criterion.by == "cities":
        return (side_cities(war, side),)
    if criterion.by == "territories":
        return (sum(war.controller(territory) in powers for territory in set(criterion.territories)),)
    start = sum(starting_production(war, p) for p in powers) if criterion.by == "production-gain" else 0
    return (side_production(war, side) - start,)


def side_cities(war: War, side: str) -> int:
    return sum(war.cities(power) for power in war.side_powers(side))


def side_production(war: War, side: str) -> int:
    return sum(war.production(power) for power in war.side_powers(side))


def starting_production(war: War, power: str) -> int:
    if not war.has_treasury(power):
        return 0
    known = sum(land.ipc for land in war.board.territories if land.controller == power)
    return known + war.board.unlisted_income(power)


def _round_ended(war: War) -> bool:
    return war.state.turn.step == 0


def _leader(war: War, measure: Callable[[str], tuple[int, ...]]) -> tuple[str | None, tuple[int, ...]]:
    """The one side that is ahead, if there is one, and the best score."""
    scores = {side: measure(side) for side in war.board.sides}
    best = max(scores.values())
    leaders = [side for side, score in scores.items() if score == best]
    return (leaders[0] if len(leaders) == 1 else None), best


def _capitals_taken(war: War, side: str) -> list[str]:
    return [
        war.place(power.capital)
        for power in war.board.powers
        if power.side != side and power.capital and war.capital_lost(power.id)
    ]


def _individual(war: War, side: str | None) -> tuple[str, ...]:
    """The winning side's power, or powers, whose production grew by the greatest share."""
    if side is None or not war.edition.victory.individual_winner:
        return ()
    growth = {
        power: Fraction(war.production(power), start)
        for power in war.side_powers(side)
        if (start := starting_production(war, power))
    }
    return tuple(power for power in growth if growth[power] == max(growth.values()))
