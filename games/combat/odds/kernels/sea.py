"""The compiled sea battle: probability is pushed from each pair of states to the later pairs it leads to.

Every change moves a fleet to a state with a higher number, so one pass in order visits each pair once.
`x` is the attacker's state and `y` the defender's. A pair has a layer for each moment of a round.
"""

from typing import NamedTuple

from games.combat.odds.kernels.compiled import Floats, Ints, folded, in_place, inlined, inner, unsigned, wide
from games.combat.odds.kernels.endings import CLEARS, RETREATS
from games.combat.odds.kernels.sea_fire import GENERAL, STRIKE, Volley, fire, misses, strike
from games.combat.odds.kernels.sea_row import Row, gather, spread, take_out
from games.combat.odds.kernels.sea_rules import (
    POOL,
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
from games.combat.odds.kernels.sea_store import FULL, Store, add, free_row

BEGUN, STRUCK, ENDED, NEXT_ROUND = range(4)  # the last is used only where rounds are counted
_WORTH_FIGHTING = 20.0  # floors: nearly all that follows from a rarer pair would be pruned


class Side(NamedTuple):
    fleet: FleetTables
    volley: Volley  # its fire at the other side
    ends: Floats  # [ending, state]


@in_place
def fight_fleets(
    attacker: Side, defender: Side, rules: SeaRules, start: Floats, floor: float, store: Store, row: Row
) -> float:
    """Add how the battle ends to each side's `ends`, and return the expected rounds.

    `start` has the chance of each defending state. Chances under `floor` are pruned.
    """
    rounds = _begin(attacker, defender, rules, start, store)
    for fought in range(rules.retreat_after_round + 1):
        for x in range(len(store.rows)):
            if not store.rows[x] or store.counts[FULL]:
                continue
            for layer in range(store.layers):
                take_out(store, x, _stored(layer, fought), row.cells[layer])
            free_row(store, x)
            rounds += _fight_row(attacker, defender, x, rules, fought, floor, store, row)
            for y in range(len(start) if rules.retreat_after_round else 0):
                if row.cells[NEXT_ROUND, y] > floor:
                    add(store, _stored(wide(NEXT_ROUND), fought), x, y, row.cells[NEXT_ROUND, y])
    return rounds


@inner
def _stored(layer: int, fought: int) -> int:
    """In the store, the last two layers change places with each round."""
    return layer if layer < ENDED else layer ^ (fought & 1)


@folded
def _begin(attacker: Side, defender: Side, rules: SeaRules, start: Floats, store: Store) -> float:
    ours, theirs, rounds = attacker.fleet.traits, defender.fleet.traits, 0.0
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
    return rounds


@folded
def _fight_row(
    attacker: Side, defender: Side, x: int, rules: SeaRules, fought: int, floor: float, store: Store, row: Row
) -> float:
    """Returns the rounds begun. Each run of pairs has the same general fire at the attacker."""
    ours, theirs, volley = attacker.fleet.traits, defender.fleet.traits, defender.volley
    rounds, y = 0.0, _next_pair(row.cells, wide(0), len(theirs), floor)
    while y < len(theirs):
        first, firing = y, _firing(ours, theirs, x, y, rules)
        they_miss = misses(defender.fleet, ours, y, x, firing, rules, volley)
        pool, blocks, mass = theirs[y, POOL + firing], wide(0), 0.0
        while True:
            begun, sent, blocks = _visit(
                attacker, defender, x, y, rules, fought, they_miss, floor, store, row, blocks
            )
            rounds, mass = rounds + begun, mass + sent
            y = _next_pair(row.cells, y + 1, len(theirs), floor)
            if y == len(theirs) or theirs[y, POOL + _firing(ours, theirs, x, y, rules)] != pool:
                break
        if blocks:
            listed, unchanged = fire(
                defender.fleet, ours, first, x, firing, rules, floor / mass, volley, wide(GENERAL)
            )
            hit = wide(unchanged > 0.0)  # the first result, if it is no hit, has stayed in this row
            ends = _stored(_round_ends(rules), fought)
            xs, chances = volley.states[GENERAL][hit:listed], volley.chances[GENERAL][hit:]
            spread(store, ends, row, blocks, xs, chances, floor)
    return rounds


@inlined
def _next_pair(cells: Floats, y: int, states: int, floor: float) -> int:
    at = unsigned(y)
    while (
        wide(at) < states
        and cells[BEGUN, at] + cells[STRUCK, at] + cells[ENDED, at] <= floor * _WORTH_FIGHTING
    ):
        at += unsigned(1)
    return wide(at)


@inlined
def _firing(ours: Ints, theirs: Ints, x: int, y: int, rules: SeaRules) -> int:
    """The defender's squadrons that wait for general fire."""
    return WITH_ALL - striking(theirs, ours, y, x) * rules.defender_strikes


@inner
def _round_ends(rules: SeaRules) -> int:
    return wide(NEXT_ROUND if rules.retreat_after_round else ENDED)


@folded
def _visit(
    attacker: Side,
    defender: Side,
    x: int,
    y: int,
    rules: SeaRules,
    fought: int,
    they_miss: float,
    floor: float,
    store: Store,
    row: Row,
    blocks: int,
) -> tuple[float, float, int]:
    """Move on all that has reached a pair, and all that returns to it.

    Returns the rounds begun, the mass that is gathered to meet the defender's general fire, and `blocks`.
    """
    ours, theirs, cells, at = attacker.fleet.traits, defender.fleet.traits, row.cells, unsigned(y)
    sunk = sink(ours, theirs, x, y, rules)
    if sunk != y:
        cells[STRUCK, sunk] += cells[STRUCK, at]
        cells[ENDED, sunk] += cells[ENDED, at]
        return 0.0, 0.0, blocks
    next_x, next_y = escape(ours, theirs, x, y, rules)
    escapes = next_x != x or next_y != y
    last = 0 < rules.retreat_after_round == fought
    stops = last or is_over(ours, theirs, x, y, rules) or retreats(ours, x, rules)
    stays, rounds, sent = not (escapes or stops), 0.0, 0.0
    if stays:
        rounds, cells[ENDED, at] = cells[ENDED, at], 0.0
    if cells[BEGUN, at] + rounds + cells[STRUCK, at] > 0.0:
        repeats = stays and not rules.retreat_after_round
        sent, blocks = _exchange(
            attacker,
            defender,
            x,
            y,
            rules,
            cells[BEGUN, at] + rounds,
            repeats,
            they_miss,
            floor,
            store,
            row,
            blocks,
        )
    arrived = cells[ENDED, at]  # with the rounds that changed nothing
    if stays:
        rounds += arrived
    elif stops and not (escapes and rules.withdraw):
        _record(attacker, defender, x, y, rules, arrived)
    elif arrived > 0.0:
        layer = wide(ENDED if rules.withdraw else BEGUN)
        rounds += 0.0 if rules.withdraw else arrived
        if next_x == x:
            cells[layer, next_y] += arrived
        else:
            add(store, _stored(layer, fought), next_x, next_y, arrived)
    return rounds, sent, blocks


@folded
def _exchange(
    attacker: Side,
    defender: Side,
    x: int,
    y: int,
    rules: SeaRules,
    begun: float,
    repeats: bool,
    they_miss: float,
    floor: float,
    store: Store,
    row: Row,
    blocks: int,
) -> tuple[float, int]:
    """Surprise strikes, then the attacker's general fire. Returns the mass that fires it, and `blocks`.

    If a round with no hit `repeats`, it is divided out. It is added to the pair's own cell all the same.
    """
    ours, theirs, volley = attacker.fleet.traits, defender.fleet.traits, attacker.volley
    struck = row.cells[STRUCK, unsigned(y)]
    least = floor / (begun + struck)
    we_strike, they_strike = striking(ours, theirs, x, y), WITH_ALL - _firing(ours, theirs, x, y, rules)
    listed, we_miss = fire(
        attacker.fleet, theirs, x, y, WITH_ALL - we_strike, rules, least, volley, wide(GENERAL)
    )
    idle, quiet, xs, ys = we_miss * they_miss, 1.0, wide(0), wide(0)
    if we_strike or they_strike:
        ys, we_stay_quiet = strike(attacker.fleet, x, y, we_strike, rules, least, volley)
        xs, they_stay_quiet = strike(defender.fleet, y, x, they_strike, rules, least, defender.volley)
        quiet = we_stay_quiet * they_stay_quiet
    if repeats:
        begun = (begun + struck * idle) / (1.0 - quiet * idle)
    struck += begun * quiet
    for one in range(xs):
        left, weight = defender.volley.states[STRIKE, one], begun * defender.volley.chances[STRIKE, one]
        for other in range(ys):
            state, chance = volley.states[STRIKE, other], weight * volley.chances[STRIKE, other]
            if left == x:
                row.cells[STRUCK, unsigned(state)] += chance
            elif chance > floor:
                add(store, wide(STRUCK), left, state, chance)
    unhurt = row.cells[unsigned(_round_ends(rules))]
    for at in range(listed if struck > floor else 0):
        state, chance = volley.states[GENERAL, at], struck * volley.chances[GENERAL, at]
        unhurt[unsigned(state)] += chance * they_miss
        blocks = gather(row, blocks, state, chance)
    return struck, blocks


@inner
def _record(attacker: Side, defender: Side, x: int, y: int, rules: SeaRules, chance: float) -> None:
    how = ending(attacker.fleet.traits, defender.fleet.traits, x, y, rules)
    attacker.ends[how, x] += chance
    defender.ends[how, y] += chance
    if how != RETREATS and is_clear(defender.fleet.traits, y, rules):
        attacker.ends[CLEARS, x] += chance
