"""The compiled sea battle: probability is pushed from each pair of states to the later pairs it leads to.

Every change moves a fleet to a state with a higher number, so one pass in order visits each pair once.
`x` is the attacker's state and `y` the defender's. A pair has a layer for each moment of a round.
"""

from typing import NamedTuple

from games.combat.odds.kernels.compiled import Floats, compiled, folded, inner, unsigned, wide
from games.combat.odds.kernels.endings import CLEARS, RETREATS
from games.combat.odds.kernels.sea_fire import GENERAL, STRIKE, Volley, fire
from games.combat.odds.kernels.sea_rules import (
    WITH_ALL,
    FleetTables,
    SeaRules,
    ending,
    escape,
    is_clear,
    is_over,
    retreats,
    sink,
    striking,
)
from games.combat.odds.kernels.sea_store import FULL, PAGE, Store, add, add_all, free_page, free_row_if_empty

BEGUN, STRUCK, ENDED = range(3)  # when rounds are counted, ENDED alternates with a fourth layer
_WORTH_FIGHTING = 20.0  # floors: nearly all that follows from a rarer pair would be pruned


class Side(NamedTuple):
    fleet: FleetTables
    volley: Volley  # its fire at the other side
    ends: Floats  # [ending, state]


@compiled
def fight_fleets(
    attacker: Side, defender: Side, rules: SeaRules, start: Floats, floor: float, store: Store
) -> float:
    """Add how the battle ends to each side's `ends`, and return the expected rounds.

    `start` has the chance of each defending state. Chances under `floor` are pruned.
    """
    ours, theirs = attacker.fleet.traits, defender.fleet.traits
    rounds = 0.0
    for state in range(len(start)):
        if start[state] > 0.0:
            x, y = wide(0), sink(ours, theirs, wide(0), state, rules)
            if is_over(ours, theirs, x, y, rules):
                _record(attacker, defender, x, y, rules, start[state])
                continue
            if not rules.withdraw:
                x, y = escape(ours, theirs, x, y, rules)
            add(store, wide(BEGUN), x, y, start[state])
            rounds += start[state]
    for fought in range(rules.retreat_after_round + 1):
        for x in range(len(ours)):
            if store.rows[x] and not store.counts[FULL]:
                rounds += _fight_row(attacker, defender, x, rules, fought, floor, store)
    return rounds


@inner
def _fight_row(
    attacker: Side, defender: Side, x: int, rules: SeaRules, fought: int, floor: float, store: Store
) -> float:
    ended, span = ENDED + fought % 2, store.span
    slots, rounds = store.directory[store.rows[x]], 0.0
    for page in range(span):
        places = (
            unsigned(BEGUN * span + page),
            unsigned(STRUCK * span + page),
            unsigned(ended * span + page),
        )
        if not slots[places[0]] | slots[places[1]] | slots[places[2]]:
            continue
        for cell in range(PAGE):
            begun = store.pages[unsigned(slots[places[0]] * PAGE + cell)]
            struck = store.pages[unsigned(slots[places[1]] * PAGE + cell)]
            arrived = store.pages[unsigned(slots[places[2]] * PAGE + cell)]
            if begun + struck + arrived > floor * _WORTH_FIGHTING:
                masses = (begun, struck, arrived)
                rounds += _visit(
                    attacker, defender, x, page * PAGE + cell, rules, masses, fought, floor, store
                )
        for slot in places:
            free_page(store, wide(store.rows[x]), wide(slot))
    free_row_if_empty(store, x)
    return rounds


@folded
def _visit(
    attacker: Side,
    defender: Side,
    x: int,
    y: int,
    rules: SeaRules,
    masses: tuple[float, float, float],
    fought: int,
    floor: float,
    store: Store,
) -> float:
    """Move on all that has reached a pair, and all that returns to it. Returns the rounds begun."""
    ours, theirs = attacker.fleet.traits, defender.fleet.traits
    begun, struck, arrived = masses
    ended = ends = ENDED + fought % 2
    if rules.retreat_after_round:
        ends = ENDED + (fought + 1) % 2
    sunk = sink(ours, theirs, x, y, rules)
    if sunk != y:
        add(store, wide(STRUCK), x, sunk, struck)
        add(store, ended, x, sunk, arrived)
        return 0.0
    next_x, next_y = escape(ours, theirs, x, y, rules)
    escapes = next_x != x or next_y != y
    last = 0 < rules.retreat_after_round == fought
    stops = last or is_over(ours, theirs, x, y, rules) or retreats(ours, x, rules)
    stays, rounds = not (escapes or stops), 0.0
    if stays:
        begun, rounds, arrived = begun + arrived, arrived, 0.0
    if begun + struck > 0.0:
        repeats = stays and ends == ended
        idle = _exchange(attacker, defender, x, y, rules, (begun, struck), repeats, ends, floor, store)
        if repeats:
            rounds += idle
        elif ends == ended:
            arrived += idle
        else:
            add(store, ends, x, y, idle)
    if escapes and rules.withdraw:
        add(store, ended, next_x, next_y, arrived)
    elif stops:
        _record(attacker, defender, x, y, rules, arrived)
    elif escapes:
        add(store, wide(BEGUN), next_x, next_y, arrived)
        rounds += arrived
    return rounds


@folded
def _exchange(
    attacker: Side,
    defender: Side,
    x: int,
    y: int,
    rules: SeaRules,
    masses: tuple[float, float],
    repeats: bool,
    ends: int,
    floor: float,
    store: Store,
) -> float:
    """Surprise strikes, then general fire. Returns the mass of rounds that leave the pair unchanged."""
    ours, theirs = attacker.fleet.traits, defender.fleet.traits
    begun, struck = masses
    least = floor / (begun + struck)
    we_strike = striking(ours, theirs, x, y)
    they_strike = striking(theirs, ours, y, x) if rules.defender_strikes else 0
    into = wide(GENERAL)
    ys, we_miss = fire(
        attacker.fleet, theirs, x, y, WITH_ALL - we_strike, rules, least, attacker.volley, into
    )
    xs, they_miss = fire(
        defender.fleet, ours, y, x, WITH_ALL - they_strike, rules, least, defender.volley, into
    )
    idle, quiet, into = we_miss * they_miss, 1.0, wide(STRIKE)
    struck_xs = struck_ys = wide(0)
    if we_strike or they_strike:
        struck_ys, we_miss = fire(
            attacker.fleet, theirs, x, y, we_strike, rules, least, attacker.volley, into
        )
        struck_xs, they_miss = fire(
            defender.fleet, ours, y, x, they_strike, rules, least, defender.volley, into
        )
        quiet = we_miss * they_miss
    if repeats:
        begun = (begun + struck * idle) / (1.0 - quiet * idle)
    struck += begun * quiet
    if struck_xs:
        _push(
            store,
            wide(STRUCK),
            defender.volley,
            attacker.volley,
            into,
            (struck_xs, struck_ys),
            (x, y),
            begun,
            floor,
        )
    _push(store, ends, defender.volley, attacker.volley, wide(GENERAL), (xs, ys), (x, y), struck, floor)
    return struck * idle


@inner
def _push(
    store: Store,
    layer: int,
    at_attacker: Volley,
    at_defender: Volley,
    listed: int,
    counts: tuple[int, int],
    source: tuple[int, int],
    mass: float,
    floor: float,
) -> None:
    """Spread `mass` over every pair of the two volleys' results, except the `source` pair itself."""
    ys, chances = at_defender.states[listed, : counts[1]], at_defender.chances[listed]
    likeliest = 0.0
    for at in range(len(ys)):
        likeliest = max(likeliest, chances[at])
    for at in range(counts[0]):
        x, weight = wide(at_attacker.states[listed, at]), mass * at_attacker.chances[listed, at]
        if weight * likeliest > floor:
            add_all(store, layer, x, ys, chances, weight, source[1] if x == source[0] else -1, floor)


@inner
def _record(attacker: Side, defender: Side, x: int, y: int, rules: SeaRules, chance: float) -> None:
    how = ending(attacker.fleet.traits, defender.fleet.traits, x, y, rules)
    attacker.ends[how, x] += chance
    defender.ends[how, y] += chance
    if how != RETREATS and is_clear(defender.fleet.traits, y, rules):
        attacker.ends[CLEARS, x] += chance
