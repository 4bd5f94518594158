"""The compiled sea battle: probability is pushed from each pair of states to the later pairs it leads to.

Every change moves a fleet to a state with a higher number, so one pass in order visits each pair once.
Only likely pairs are ever stored, in small pages. A pair has a layer for each moment of a round.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.combat.odds.compiled import Floats, compiled, inner
from games.combat.odds.tally import BOTH_DESTROYED, DEFENDER_WINS, ENDINGS, RETREATS, STALEMATE, WINS_ONLY

Int32s = NDArray[np.int32]

SUBS, PLANES, SHIPS = range(3)
_SUBS, _PLANES, _SHIPS = 1 << SUBS, 1 << PLANES, 1 << SHIPS  # as members of a set
# A state's traits. NEXT has a column for each set of submarines and planes that a hit may reach;
# LOST, LEFT and STRENGTH have one for each squadron.
NEXT, LOST, LEFT, STRENGTH = 0, 4, 7, 10
DESTROYERS, TRANSPORTS, ESCAPED, ESCAPE, SUNK, TRAITS = range(13, 19)
CLEARS = ENDINGS  # a further row of the attacker's endings: its transports may unload

BEGUN, STRUCK, ENDED = range(3)  # layers; round by round, ENDED alternates with a fourth
PAGE = 16
_SHIFT = 4
ROWS_USED, PAGES_USED, FREE_ROW, FREE_PAGE, FULL, COUNTS = range(6)


class FleetTables(NamedTuple):
    traits: Int32s  # [state, trait]
    fire: Floats  # [squadron, lost, hits]


class SeaRules(NamedTuple):
    low_luck: bool
    defender_strikes: bool
    planes_need_destroyer: bool
    withdraw: bool
    ignores_transports: bool
    sinks_transports: bool
    errata: bool
    retreat_after_round: int  # 0 for never
    retreat_at_units: int
    retreat_when_only_planes: bool


class Store(NamedTuple):
    """Chances by layer and pair. Row 0 and page 0 stay empty, and stand for what was never touched."""

    rows: Int32s  # [attacker's state]
    directory: Int32s  # [row, layer * span + defender's state // PAGE]
    pages: Floats
    next_free: Int32s  # [0, row] and [1, page]
    counts: Int32s
    span: int


class Volley(NamedTuple):
    """Room to work out the states that one fleet's fire can leave the other in."""

    pools: Floats  # [pool, hits]
    sums: Floats  # [state], all zero between uses
    states: Int32s  # [stage, n]
    chances: Floats


@compiled
def fight_fleets(
    attacker: FleetTables,
    defender: FleetTables,
    rules: SeaRules,
    start: Floats,
    floor: float,
    store: Store,
    at_attacker: Volley,
    at_defender: Volley,
    attacker_ends: Floats,
    defender_ends: Floats,
) -> float:
    """Add how the battle ends to each side's `[ending, state]`, and return the expected rounds.

    `start` has the chance of each defending state. If the store fills, its `FULL` count is set.
    """
    ours, theirs = attacker.traits, defender.traits
    rounds, whole = 0.0, np.int64(0)
    for state in range(len(start)):
        if start[state] > 0.0:
            y = _sink(ours, theirs, whole, state, rules)
            if _is_over(ours, theirs, whole, y, rules):
                _record(ours, theirs, whole, y, rules, start[state], attacker_ends, defender_ends)
            else:
                x, y = _escape(ours, theirs, whole, y, rules, not rules.withdraw)
                _add(store, BEGUN + whole, x, y, start[state])
                rounds += start[state]
    for fought in range(rules.retreat_after_round + 1):
        ended = ENDED + fought % 2
        ends = ENDED + (fought + 1) % 2 if rules.retreat_after_round else ended
        last = 0 < rules.retreat_after_round == fought
        for x in range(len(ours)):
            if store.counts[FULL]:
                return rounds
            row = store.rows[x]
            for page in range(store.span if row else 0):
                slots = store.directory[row, page :: store.span]
                if not (slots[BEGUN] or slots[STRUCK] or slots[ended]):
                    continue
                for cell in range(PAGE):
                    begun, struck = (
                        store.pages[slots[BEGUN] * PAGE + cell],
                        store.pages[slots[STRUCK] * PAGE + cell],
                    )
                    arrived = store.pages[slots[ended] * PAGE + cell]
                    if begun + struck + arrived > floor * _WORTH_FIGHTING:
                        rounds += _visit(
                            attacker,
                            defender,
                            x,
                            page * PAGE + cell,
                            rules,
                            (begun, struck, arrived),
                            (ended, ends),
                            last,
                            floor,
                            store,
                            at_attacker,
                            at_defender,
                            attacker_ends,
                            defender_ends,
                        )
                for layer in (np.int64(BEGUN), np.int64(STRUCK), ended):
                    _free_page(store, row, layer * store.span + page)
            if row and ends == ended:
                store.rows[x] = 0
                store.next_free[0, row], store.counts[FREE_ROW] = store.counts[FREE_ROW], row
    return rounds


_WORTH_FIGHTING = 20.0  # floors: nearly all that follows from a rarer pair would be pruned


@inner
def _visit(
    attacker: FleetTables,
    defender: FleetTables,
    x: int,
    y: int,
    rules: SeaRules,
    masses: tuple[float, float, float],
    layers: tuple[int, int],
    last: bool,
    floor: float,
    store: Store,
    at_attacker: Volley,
    at_defender: Volley,
    attacker_ends: Floats,
    defender_ends: Floats,
) -> float:
    """Move on all that has reached a pair, including what returns to it. Returns the rounds begun."""
    ours, theirs = attacker.traits, defender.traits
    begun, struck, arrived = masses
    ended, ends = layers
    sunk = _sink(ours, theirs, x, y, rules)
    if sunk != y:
        _add(store, np.int64(STRUCK), x, sunk, struck)
        _add(store, ended, x, sunk, arrived)
        return 0.0
    withdrawn = _escape(ours, theirs, x, y, rules, rules.withdraw)
    submerged = _escape(ours, theirs, x, y, rules, not rules.withdraw)
    goes_on = withdrawn == (x, y) and not (
        last or _is_over(ours, theirs, x, y, rules) or _retreats(ours, x, rules)
    )
    stays = goes_on and submerged == (x, y)
    rounds = 0.0
    if stays:
        begun, rounds, arrived = begun + arrived, arrived, 0.0
    if begun + struck > 0.0:
        we_strike = _SUBS if ours[x, LEFT + SUBS] and not theirs[y, DESTROYERS] else 0
        they_strike = (
            _SUBS if theirs[y, LEFT + SUBS] and not ours[x, DESTROYERS] and rules.defender_strikes else 0
        )
        rest = _SUBS | _PLANES | _SHIPS
        least = floor / (begun + struck)
        first = np.int64(0)
        # The general fire is worked out first, since how often the pair repeats depends on it.
        ys, our_miss = _fire(attacker, x, theirs, y, rest - we_strike, rules, least, at_defender, first)
        xs, their_miss = _fire(defender, y, ours, x, rest - they_strike, rules, least, at_attacker, first)
        idle, quiet, struck_xs, struck_ys = our_miss * their_miss, 1.0, first, first
        if we_strike or they_strike:
            struck_ys, our_miss = _fire(
                attacker, x, theirs, y, we_strike, rules, least, at_defender, first + 1
            )
            struck_xs, their_miss = _fire(
                defender, y, ours, x, they_strike, rules, least, at_attacker, first + 1
            )
            quiet = our_miss * their_miss
        repeats = stays and ends == ended
        if repeats:
            begun = (begun + struck * idle) / (1.0 - quiet * idle)
        struck += begun * quiet
        _push(
            store,
            first + STRUCK,
            at_attacker,
            at_defender,
            first + 1,
            (struck_xs, struck_ys),
            (x, y),
            begun,
            floor,
        )
        _push(store, ends, at_attacker, at_defender, first, (xs, ys), (x, y), struck, floor)
        if repeats:
            rounds += struck * idle
        elif ends == ended:
            arrived += struck * idle
        else:
            _add(store, ends, x, y, struck * idle)
    if withdrawn != (x, y):
        _add(store, ended, withdrawn[0], withdrawn[1], arrived)
    elif goes_on:
        _add(store, np.int64(BEGUN), submerged[0], submerged[1], arrived)
        rounds += arrived
    else:
        _record(ours, theirs, x, y, rules, arrived, attacker_ends, defender_ends)
    return rounds


# The rules


@inner
def _units(traits: Int32s, state: int) -> int:
    return np.int64(traits[state, LEFT + SUBS] + traits[state, LEFT + PLANES] + traits[state, LEFT + SHIPS])


@inner
def _planes_are_blind(ours: Int32s, theirs: Int32s, x: int, y: int, rules: SeaRules) -> bool:
    """Whether the enemy has submarines that our planes cannot hit."""
    return rules.planes_need_destroyer and theirs[y, LEFT + SUBS] > 0 and ours[x, DESTROYERS] == 0


@inner
def _can_hit(ours: Int32s, theirs: Int32s, x: int, y: int, rules: SeaRules) -> bool:
    targets = _units(theirs, y)
    hidden = theirs[y, LEFT + SUBS] if _planes_are_blind(ours, theirs, x, y, rules) else 0
    return (
        (ours[x, STRENGTH + SHIPS] > 0 and targets > 0)
        or (ours[x, STRENGTH + SUBS] > 0 and targets > theirs[y, LEFT + PLANES])
        or (ours[x, STRENGTH + PLANES] > 0 and targets > hidden)
    )


@inner
def _is_over(ours: Int32s, theirs: Int32s, x: int, y: int, rules: SeaRules) -> bool:
    if not (_units(ours, x) and _units(theirs, y)):
        return True
    return not (_can_hit(ours, theirs, x, y, rules) or _can_hit(theirs, ours, y, x, rules))


@inner
def _retreats(ours: Int32s, x: int, rules: SeaRules) -> bool:
    units = _units(ours, x)
    return units <= rules.retreat_at_units or (
        rules.retreat_when_only_planes and units == ours[x, LEFT + PLANES]
    )


@inner
def _sink(ours: Int32s, theirs: Int32s, x: int, y: int, rules: SeaRules) -> int:
    """The defender's state once any defenceless transports are gone."""
    if not (rules.sinks_transports and theirs[y, TRANSPORTS]):
        return y
    escorts = _units(theirs, y) - theirs[y, TRANSPORTS]
    if rules.errata and rules.planes_need_destroyer and _units(ours, x) == ours[x, LEFT + PLANES]:
        escorts -= theirs[y, LEFT + SUBS]
    return np.int64(theirs[y, SUNK]) if not escorts and _can_hit(ours, theirs, x, y, rules) else y


@inner
def _escape(ours: Int32s, theirs: Int32s, x: int, y: int, rules: SeaRules, now: bool) -> tuple[int, int]:
    """The pair after the submarines that are ordered to, and may, have left: the attacker's first."""
    if now and ours[x, ESCAPE] != x and _units(theirs, y) and not theirs[y, DESTROYERS]:
        x = np.int64(ours[x, ESCAPE])
        y = _sink(ours, theirs, x, y, rules)
    if now and theirs[y, ESCAPE] != y and _units(ours, x) and not ours[x, DESTROYERS]:
        y = _sink(ours, theirs, x, np.int64(theirs[y, ESCAPE]), rules)
    return x, y


@inner
def _record(
    ours: Int32s,
    theirs: Int32s,
    x: int,
    y: int,
    rules: SeaRules,
    chance: float,
    attacker_ends: Floats,
    defender_ends: Floats,
) -> None:
    """The battle stops here. Unless it is over, that is because the attacker retreats."""
    we_live, they_live = _units(ours, x) + ours[x, ESCAPED] > 0, _units(theirs, y) + theirs[y, ESCAPED] > 0
    if not _is_over(ours, theirs, x, y, rules):
        ending = RETREATS
    elif we_live:
        ending = STALEMATE if they_live else WINS_ONLY
    else:
        ending = DEFENDER_WINS if they_live else BOTH_DESTROYED
    attacker_ends[ending, x] += chance
    defender_ends[ending, y] += chance
    ignored = theirs[y, LEFT + SUBS] + theirs[y, TRANSPORTS] if rules.ignores_transports else 0
    if ending != RETREATS and _units(theirs, y) == ignored:
        attacker_ends[CLEARS, x] += chance


# Fire


@inner
def _fire(
    fleet: FleetTables,
    x: int,
    theirs: Int32s,
    y: int,
    firing: int,
    rules: SeaRules,
    least: float,
    volley: Volley,
    stage: int,
) -> tuple[int, float]:
    """List under `stage` the states that the firing squadrons can leave the enemy in.

    Returns how many there are, and the chance that the enemy is left as it was.
    """
    subs = firing & _SUBS if theirs[y, LEFT + PLANES] else 0
    planes = firing & _PLANES if _planes_are_blind(fleet.traits, theirs, x, y, rules) else 0
    sub_hits = _pool(fleet, x, subs, rules.low_luck, least, volley.pools[0], volley.pools[3])
    air_hits = _pool(fleet, x, planes, rules.low_luck, least, volley.pools[1], volley.pools[3])
    free_hits = _pool(
        fleet, x, firing - subs - planes, rules.low_luck, least, volley.pools[2], volley.pools[3]
    )
    count = _restricted_hits(theirs, y, volley, sub_hits, air_hits, least)
    sums, states, chances, free = volley.sums, volley.states[stage], volley.chances[stage], volley.pools[2]
    listed = 0
    for at in range(count):
        state, chance = np.uint32(volley.states[2, at]), volley.chances[2, at]
        for hits in range(free_hits):
            share = chance * free[hits]
            if share > 0.0:
                states[listed] = state
                listed += sums[state] == 0.0
                sums[state] += share
            state = np.uint32(theirs[state, NEXT + _SUBS + _PLANES])
    unchanged, kept = sums[y], 0
    for at in range(listed):
        state = np.uint32(states[at])
        states[kept], chances[kept] = state, sums[state]
        kept += sums[state] > least
        sums[state] = 0.0
    return kept, unchanged


@inner
def _restricted_hits(
    theirs: Int32s, y: int, volley: Volley, sub_hits: int, air_hits: int, least: float
) -> int:
    """List under stage 2 the states after the hits that cannot reach planes, or cannot reach submarines.

    Each further hit takes the first unit in the order of loss that leaves every loss covered by a hit.
    """
    sums, states = volley.sums, volley.states[2]
    listed, after_subs = 0, y
    for by_subs in range(sub_hits):
        state = after_subs
        for by_planes in range(air_hits):
            share = volley.pools[0, by_subs] * volley.pools[1, by_planes]
            if share > least:
                states[listed] = state
                listed += sums[state] == 0.0
                sums[state] += share
            # A submarine may now take a submarine's hit, if a ship that took one takes the plane's instead.
            spare = theirs[state, LOST + SUBS] - theirs[y, LOST + SUBS] < by_subs
            state = np.int64(theirs[state, NEXT + _PLANES + (_SUBS if spare else 0)])
        after_subs = np.int64(theirs[after_subs, NEXT + _SUBS])
    for at in range(listed):
        volley.chances[2, at], sums[states[at]] = sums[states[at]], 0.0
    return listed


@inner
def _pool(
    fleet: FleetTables, state: int, firing: int, low_luck: bool, least: float, hits: Floats, spare: Floats
) -> int:
    """Fill `hits` with the fire of these squadrons as one pool. Returns how much of it is worth reading."""
    traits = fleet.traits
    hits[0], size, strength = 1.0, 1, 0
    for squadron in range(3):
        if not (firing >> squadron & 1 and traits[state, STRENGTH + squadron]):
            continue
        strength += traits[state, STRENGTH + squadron]
        if low_luck:
            continue
        more = fleet.fire[squadron, traits[state, LOST + squadron]]
        width = len(more)
        while width > 1 and more[width - 1] <= least * 0.1:
            width -= 1
        for at in range(size + width - 1):
            spare[at], hits[at] = hits[at], 0.0
        for at in range(size):
            shifted = hits[at:]
            for extra in range(width):
                shifted[extra] += spare[at] * more[extra]
        size += width - 1
    if low_luck:
        size = strength // 6 + 2
        for at in range(size - 2):
            hits[at] = 0.0
        hits[size - 2], hits[size - 1] = 1.0 - strength % 6 / 6, strength % 6 / 6
    while size > 1 and hits[size - 1] <= least:
        size -= 1
    return size


# The store


@inner
def _push(
    store: Store,
    layer: int,
    at_attacker: Volley,
    at_defender: Volley,
    stage: int,
    counts: tuple[int, int],
    source: tuple[int, int],
    mass: float,
    floor: float,
) -> None:
    """Spread `mass` over every pair of the two volleys' results, except the `source` pair itself."""
    ys, chances = at_defender.states[stage, : counts[1]], at_defender.chances[stage]
    pages = store.pages
    likeliest = 0.0
    for at in range(len(ys)):
        likeliest = max(likeliest, chances[at])
    for result in range(counts[0]):
        x, weight = np.int64(at_attacker.states[stage, result]), mass * at_attacker.chances[stage, result]
        if weight * likeliest <= floor:
            continue
        slots = store.directory[_row(store, x), layer * store.span :]
        skipped = source[1] if x == source[0] else -1
        for at in range(len(ys)):
            y, share = np.uint32(ys[at]), weight * chances[at]
            page = np.uint32(slots[y >> _SHIFT])
            if not page:
                if share <= floor:
                    continue
                page = np.uint32(_new_page(store))
                slots[y >> _SHIFT] = page
            if y != skipped:
                pages[np.uint64(page * PAGE + (y & PAGE - 1))] += share


@inner
def _add(store: Store, layer: int, x: int, y: int, chance: float) -> None:
    if chance > 0.0:
        row, slot = _row(store, x), layer * store.span + y // PAGE
        if not store.directory[row, slot]:
            store.directory[row, slot] = _new_page(store)
        store.pages[store.directory[row, slot] * PAGE + y % PAGE] += chance


@inner
def _row(store: Store, x: int) -> int:
    if not store.rows[x]:
        store.rows[x] = _take(store, np.int64(0), len(store.directory))
    return np.int64(store.rows[x])


@inner
def _new_page(store: Store) -> int:
    return _take(store, np.int64(1), len(store.pages) // PAGE)


@inner
def _take(store: Store, kind: int, room: int) -> int:
    """A freed row (kind 0) or page (kind 1), or else a new one."""
    counts = store.counts
    taken = np.int64(counts[FREE_ROW + kind])
    if taken:
        counts[FREE_ROW + kind] = store.next_free[kind, taken]
        return taken
    if counts[ROWS_USED + kind] + 1 < room:
        counts[ROWS_USED + kind] += 1
    else:
        counts[FULL] = 1
    return np.int64(counts[ROWS_USED + kind])


@inner
def _free_page(store: Store, row: int, slot: int) -> None:
    page = store.directory[row, slot]
    if page:
        for cell in range(page * PAGE, (page + 1) * PAGE):
            store.pages[cell] = 0.0
        store.directory[row, slot] = 0
        store.next_free[1, page], store.counts[FREE_PAGE] = store.counts[FREE_PAGE], page
