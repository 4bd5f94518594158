"""Chances by layer and pair of states. Only likely pairs take room: small pages, reused once fought."""

from typing import NamedTuple

from games.combat.odds.kernels.compiled import Floats, Ints, folded, inlined, inner, unsigned, wide

_SHIFT = 4
PAGE = 1 << _SHIFT
_ROW, _PAGE = range(2)
# `_USED` and `_FREE` have a place for rows and one for pages. `ROOM` is the bytes that both may still take.
_USED, _FREE, FULL, ROOM, COUNTS = 0, 2, 4, 5, 6


class Store(NamedTuple):
    """Row 0 and page 0 stay empty, and stand for whatever was never touched."""

    rows: Ints  # [attacker's state]
    directory: Ints  # [row, layer * span + defender's state // PAGE]
    pages: Floats
    next_free: Ints  # [rows or pages, number]
    counts: Ints
    span: int


@inner
def add(store: Store, layer: int, x: int, y: int, chance: float) -> None:
    if chance > 0.0:
        row, slot = _row(store, x), layer * store.span + y // PAGE
        if not store.directory[row, slot]:
            store.directory[row, slot] = _take(store, wide(_PAGE))
        store.pages[store.directory[row, slot] * PAGE + y % PAGE] += chance


@folded
def add_all(
    store: Store, layer: int, x: int, ys: Ints, chances: Floats, weight: float, skipped: int, floor: float
) -> None:
    """Add to many pairs of one row, except `skipped`. A chance under `floor` gets no new page."""
    slots = store.directory[_row(store, x), layer * store.span :]
    for at in range(len(ys)):
        y, share = wide(ys[at]), weight * chances[at]
        page = wide(slots[unsigned(y >> _SHIFT)])
        if not page:
            if share <= floor:
                continue
            page = slots[unsigned(y >> _SHIFT)] = _take(store, wide(_PAGE))
        store.pages[unsigned(page * PAGE + (y & PAGE - 1))] += share if y != skipped else 0.0


@inlined
def _row(store: Store, x: int) -> int:
    if not store.rows[x]:
        store.rows[x] = _take(store, wide(_ROW))
    return wide(store.rows[x])


@inner
def _take(store: Store, kind: int) -> int:
    """A freed row or page, or else a new one. When there is none the store is `FULL`, and worthless."""
    counts = store.counts
    taken = wide(counts[_FREE + kind])
    if taken:
        counts[_FREE + kind] = store.next_free[kind, taken]
        return taken
    size = 4 * store.directory.shape[1] if kind == _ROW else 8 * PAGE
    if size <= counts[ROOM]:
        counts[ROOM] -= size
        counts[_USED + kind] += 1
    else:
        counts[FULL] = 1
    return wide(counts[_USED + kind])


@inlined
def free_page(store: Store, row: int, slot: int) -> None:
    page = store.directory[row, slot]
    if page:
        for cell in range(PAGE):
            store.pages[unsigned(page * PAGE + cell)] = 0.0
        store.directory[row, slot] = 0
        store.next_free[_PAGE, page], store.counts[_FREE + _PAGE] = store.counts[_FREE + _PAGE], page


@inlined
def free_row_if_empty(store: Store, x: int) -> None:
    row, in_use = store.rows[x], 0
    for slot in range(store.directory.shape[1]):
        in_use |= store.directory[unsigned(row), slot]
    if in_use:
        return
    store.rows[x] = 0
    store.next_free[_ROW, row], store.counts[_FREE + _ROW] = store.counts[_FREE + _ROW], row
