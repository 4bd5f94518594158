"""The row of the store that is being fought, laid out in full, and the way from it to later rows.

Neighbours in a row often differ only in submarines that have struck already, so the defender's general fire
is the same from each. What the attacker's fire leaves of them is gathered first, and meets that fire once.
"""

from typing import NamedTuple

from games.combat.odds.kernels.blocks import load, save, total, zeros
from games.combat.odds.kernels.compiled import BLOCK, Floats, Ints, inlined, inner, unsigned, wide
from games.combat.odds.kernels.sea_store import PAGE, Store, free_page, new_page, slot_of


class Row(NamedTuple):
    cells: Floats  # [layer, defender's state], in whole pages
    gathered: Floats  # [defender's state]
    listed: Ints  # [defender's state]: whether the block of `gathered` that begins there is among `blocks`
    blocks: Ints
    slots: Ints  # [n]: the first slot of each row that is added to


@inner
def take_out(store: Store, x: int, layer: int, cells: Floats) -> None:
    """Move one layer of a row from the store to `cells`."""
    first = slot_of(store, x, layer)
    for slot in range(store.span):
        page = wide(store.directory[unsigned(first + slot)])
        for at in range(0, PAGE, BLOCK):
            save(cells, slot * PAGE + at, load(store.pages, page * PAGE + at))
        if page:
            free_page(store, first + slot)


@inlined
def gather(row: Row, blocks: int, y: int, chance: float) -> int:
    """Returns how many `blocks` are listed now."""
    block = y & -BLOCK
    row.gathered[unsigned(y)] += chance
    row.blocks[unsigned(blocks)], known = block, row.listed[unsigned(block)]
    row.listed[unsigned(block)] = 1
    return wide(blocks + 1 - known)


@inlined
def spread(store: Store, layer: int, row: Row, blocks: int, xs: Ints, chances: Floats, floor: float) -> None:
    """Share out all that is gathered among the rows `xs`. A chance under `floor` gets no new page."""
    for at in range(len(xs)):
        row.slots[at] = slot_of(store, xs[at], layer)
    for block in range(blocks):
        y = unsigned(row.blocks[block])
        shares = load(row.gathered, wide(y))
        save(row.gathered, wide(y), zeros())
        row.listed[y], mass = 0, total(shares)
        for at in range(len(xs)):
            slot = row.slots[at] + wide(y // unsigned(PAGE))
            page = wide(store.directory[unsigned(slot)])
            if not page:
                if mass * chances[at] <= floor:
                    continue
                page = new_page(store, slot)
            place = page * PAGE + (wide(y) & PAGE - 1)
            save(store.pages, place, load(store.pages, place) + shares * chances[at])
