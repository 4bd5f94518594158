"""Finding a table's header, and which of its columns is which."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase

from games.core.names import tidy
from games.core.refusal import Refusal, Refused
from games.core.values import Value

HEADER_WITHIN = 50
UNUSED = "none"
UNTITLED = "Untitled"
_MOST_HEADINGS = 200
_LONGEST_TITLE = 200


def plain(text: str) -> str:
    """Text without regard to case, accents, spacing or punctuation.

    >>> plain(" Won_By "), plain("René")
    ('wonby', 'rene')
    """
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


class Heading(Value, frozen=True):
    """One of a file's columns. It is read as `column`, and `key` names it in an answer."""

    key: str
    title: str
    example: str
    column: str | None


class UnclearHeader(Refused):
    """`headings` are those of the likeliest header, for somebody to say which is which."""

    def __init__(self, code: str, message: str, headings: list[Heading]) -> None:
        super().__init__(Refusal(code, message, ground="malformed"))
        self.headings = headings


@dataclass(frozen=True, slots=True)
class Layout:
    """`columns` gives each column's other spellings. A header has all the columns of one of `required`.

    A heading may be a question, as in a form, whose other words are `fillers`. Several headings may feed
    one of `joined`, with its text between. `chosen` overrules all that, by a heading's key.
    """

    columns: Mapping[str, Collection[str]]
    required: Sequence[Collection[str]]
    fillers: Collection[str] = ()
    joined: Mapping[str, str] = field(default_factory=dict)
    chosen: Mapping[str, str] = field(default_factory=dict)


class Header:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._spellings = {plain(s): c for c, others in layout.columns.items() for s in (c, *others)}

    def columns_of(self, titles: Sequence[str]) -> dict[int, str]:
        """By place. A choice beats a known spelling, and that beats a guess."""
        chosen, spelt, guessed = dict[int, str](), dict[int, str](), dict[int, str]()
        for place, (key, title) in _keyed(titles).items():
            if (choice := self.layout.chosen.get(key)) in self.layout.columns or choice == UNUSED:
                chosen[place] = str(choice)
            elif column := self._spellings.get(plain(title)):
                spelt[place] = column
            elif column := self._guess(title):
                guessed[place] = column
        found = {place: column for place, column in chosen.items() if column != UNUSED}
        for weaker in (spelt, guessed):
            taken = set(found.values())
            for place, column in weaker.items():
                meant = column in chosen.values() or _is_numbered(titles[place])
                if column not in taken or (column in self.layout.joined and meant):
                    found[place] = column
        return dict(sorted(found.items()))

    def _guess(self, title: str) -> str | None:
        words = [plain(word) for word in re.findall(r"[^\W\d_]+", re.sub(r"\(.*?\)|['\u2019]s\b", "", title))]
        meant = "".join(word for word in words if word not in self.layout.fillers)
        return self._spellings.get(meant) if self.layout.fillers else None

    def known(self, titles: Sequence[str]) -> set[str]:
        return set(self.columns_of(titles).values())

    def find(self, grid: list[list[str]]) -> int | None:
        for index, row in enumerate(grid[:HEADER_WITHIN]):
            known = self.known(row)
            if known and self.layout.chosen:
                known = self.known(with_every_heading(grid[index : index + HEADER_WITHIN], 0)[0])
            if known and any(map(known.issuperset, self.layout.required)):
                return index
        return None

    def places(self, grid: list[list[str]], top: int) -> dict[str, list[int]]:
        titles, places = grid[top], defaultdict[str, list[int]](list)
        for place, column in self.columns_of(titles).items():
            places[column].append(place)
        keys = _keyed(titles)
        for column, (first, *others) in places.items():
            meant = any(
                keys[at][0] in self.layout.chosen or _is_numbered(titles[at]) for at in (first, *others)
            )
            if others and not (column in self.layout.joined and meant):
                message = f"Both “{keys[first][1]}” and “{keys[others[0]][1]}” head a {column} column."
                raise UnclearHeader("malformed", message, self.headings(grid, top))
        return places

    def headings(self, grid: list[list[str]], top: int) -> list[Heading]:
        columns, below = self.columns_of(grid[top]), grid[top + 1 : top + HEADER_WITHIN]

        def example(place: int) -> str:
            return next((tidy(row[place][:60]) for row in below if row[place:] and row[place].strip()), "")

        keyed = list(_keyed(grid[top]).items())[:_MOST_HEADINGS]
        return [Heading(key, title, example(place), columns.get(place)) for place, (key, title) in keyed]

    def missing(self, grids: Iterable[list[list[str]]]) -> UnclearHeader:
        tops = [(grid, _likeliest_header(grid)) for grid in grids if grid] or [([[]], 0)]
        grid, top = max(tops, key=lambda each: (len(self.known(each[0][each[1]])), len(each[0])))
        grid = with_every_heading(grid, top)
        nearest = self.known(grid[top])
        wanted = max(self.layout.required, key=lambda columns: len(nearest.intersection(columns)))
        lacking = ", ".join(column for column in wanted if column not in nearest)
        message = f"No heading was found for: {lacking}. The table needs the columns {', '.join(wanted)}."
        return UnclearHeader("no-header", message, self.headings(grid, top))


def with_every_heading(grid: list[list[str]], top: int) -> list[list[str]]:
    """A column that has cells but no heading, as under a merged one, is called by its letter.

    >>> with_every_heading([["Axis", "", ""], ["Ann", "Bob", ""]], 0)[0]
    ['Axis', 'Untitled B', '']
    """
    titles = list(grid[top])
    for place, title in enumerate(titles[: len(ascii_uppercase)]):
        if not title.strip() and any(len(row) > place and row[place].strip() for row in grid[top + 1 :]):
            titles[place] = f"{UNTITLED} {ascii_uppercase[place]}"
    return [*grid[:top], titles, *grid[top + 1 :]]


def _keyed(titles: Sequence[str]) -> dict[int, tuple[str, str]]:
    """The key and the tidy title of each heading, by place. A repeated one is numbered."""
    seen, found = Counter[str](), {}
    for place, typed in enumerate(titles):
        if typed and (title := tidy(typed[:_LONGEST_TITLE])):
            seen[key := plain(title) or title] += 1
            found[place] = key if seen[key] == 1 else f"{key}#{seen[key]}", title
    return found


def _is_numbered(title: str) -> bool:
    return title.rstrip()[-1:].isdecimal()


def _likeliest_header(grid: list[list[str]]) -> int:
    """The first row that is nearly as full as any. A title above it has a cell or two."""
    filled = [sum(bool(cell.strip()) for cell in row) for row in grid[:HEADER_WITHIN]]
    return next(index for index, cells in enumerate(filled) if cells >= 0.6 * max(filled))
