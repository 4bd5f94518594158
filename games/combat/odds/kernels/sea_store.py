"""Chances by layer and pair of states. Only likely pairs take room: small pages, reused once fought."""

from typing import NamedTuple

from games.combat.odds.kernels.blocks import save, zeros
from games.combat.odds.kernels.compiled import BLOCK, Floats, Ints, inlined, inner, unsigned, wide

PAGE = 4 * BLOCK
_ROW, _PAGE = range(2)
# `_USED` and `_FREE` have a place for rows and one for pages. `ROOM` is the bytes that both may still take.
_USED, _FREE, FULL, ROOM, COUNTS = 0, 2, 4, 5, 6


class Store(NamedTuple):
    """Row 0 and page 0 stay empty, and stand for whatever was never touched."""

    rows: Ints  # [attacker's state]
    directory: Ints  # [(row * layers + layer) * span + defender's state // PAGE]: a slot, which holds a page
    pages: Floats
    next_free: Ints  # [rows or pages, number]
    counts: Ints
    layers: int
    span: int


@inlined
def add(store: Store, layer: int, x: int, y: int, chance: float) -> None:
    slot = slot_of(store, x, layer) + wide(unsigned(y) // unsigned(PAGE))
    page = wide(store.directory[unsigned(slot)]) or new_page(store, slot)
    store.pages[unsigned(page * PAGE + (y & PAGE - 1))] += chance


@inlined
def slot_of(store: Store, x: int, layer: int) -> int:
    """The first of a row's layer."""
    if not store.rows[unsigned(x)]:
        store.rows[unsigned(x)] = _take(
            store.counts, store.next_free, wide(_ROW), 4 * store.layers * store.span
        )
    return wide((store.rows[unsigned(x)] * store.layers + layer) * store.span)


@inlined
def new_page(store: Store, slot: int) -> int:
    page = store.directory[unsigned(slot)] = _take(store.counts, store.next_free, wide(_PAGE), wide(8 * PAGE))
    for at in range(0, PAGE, BLOCK):
        save(store.pages, page * PAGE + at, zeros())
    return page


@inner
def _take(counts: Ints, next_free: Ints, kind: int, size: int) -> int:
    """A freed row or page, or else a new one. When there is none the store is `FULL`, and worthless."""
    taken = wide(counts[_FREE + kind])
    if taken:
        counts[_FREE + kind] = next_free[kind, taken]
        return taken
    if size <= counts[ROOM]:
        counts[ROOM] -= size
        counts[_USED + kind] += 1
    else:
        counts[FULL] = 1
    return wide(counts[_USED + kind])


@inlined
def free_page(store: Store, slot: int) -> None:
    page, store.directory[slot] = store.directory[slot], 0
    store.next_free[_PAGE, page], store.counts[_FREE + _PAGE] = store.counts[_FREE + _PAGE], page


@inlined
def free_row(store: Store, x: int) -> None:
    """It has no page left."""
    row, store.rows[x] = store.rows[x], 0
    store.next_free[_ROW, row], store.counts[_FREE + _ROW] = store.counts[_FREE + _ROW], row
