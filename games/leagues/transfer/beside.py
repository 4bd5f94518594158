"""What is written beside a name: a bid, a side or a note. None of it is part of the player."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from games.files.doubts import Doubts
from games.files.headings import plain
from games.files.reading import Row
from games.leagues.shapes import MAX_TEAM, Side
from games.leagues.transfer.names import POWERS, parted, remarks_in
from games.leagues.transfer.words import SIDE_WORDS

_BID = re.compile(
    r"(?:\+|bid:?(?: of)?) ?\+?(\d{1,4})(?![.,]?\d)(?: ?ipcs?)?"
    r"|(?<![-+.\d])(\d{1,4}) ?(?:ipcs?|bid(?!:? ?\+?\d))",
    re.IGNORECASE,
)
_BOLD = re.compile(r"\*\*([^*]+)\*\*|\[b\]([^\[]+)\[/b\]", re.IGNORECASE)  # as forums write it
_BRACKETS = {"(": ")", "[": "]", "{": "}", "\uff08": "\uff09"}
_SMALL_WORDS = "a as the to for and with no bid w l won win wins winner lost loss loser"
_SAYS_NOTHING_NEW = {*_SMALL_WORDS.split(), *POWERS.split(), *SIDE_WORDS}
_A_NOTE = re.compile(
    r"conce|resign|forfeit|no.?show|\bsub(stitut\w+)?\b|guest|captain|\blate\b|\btime\b", re.I
)


@dataclass(slots=True)
class Team:
    """`names` is the cell without its remarks. A bid's side is None where it is this team's.

    Each of `notes` is a name and what was said of it.
    """

    names: str
    side: Side | None = None
    bids: list[tuple[int, Side | None]] = field(default_factory=list)
    notes: list[tuple[str, str]] = field(default_factory=list)


def team_in(row: Row, column: str, doubts: Doubts, is_player: Callable[[str], bool]) -> Team:
    """As in "Ann (+11)", "Ann +11", "Ann (Allies)" or "Ann - conceded"."""
    cell = row[column] if is_player(row[column]) else unbolded(row[column])
    team, remarks = Team(cell), remarks_in(cell)
    if len(remarks) > 3 * MAX_TEAM:
        raise row.error(column, "there are too many remarks to tell the names from them.")
    for start, end in reversed(remarks):
        if any(map(is_player, [cell, *parted(cell[:end], at_commas=False)[-1:]])):
            continue
        if _take(team, cell[start:end], partial(_ask, doubts, row, column), _whose(cell, remarks, start)):
            team.names = team.names[:start] + team.names[end:]
    return team


def unbolded(cell: str) -> str:
    return cell if '"' in cell else _BOLD.sub(lambda bold: bold[1] or bold[2], cell)


def bare(remark: str) -> str:
    """Without the dash or the brackets that set it off."""
    text = remark.strip(" ,:").removeprefix("- ").lstrip("\u2013\u2014 ")
    return text[1:-1].strip() if _BRACKETS.get(text[:1]) == text[-1:] else text


def _whose(cell: str, remarks: list[tuple[int, int]], at: int) -> str:
    """The name that the remark `at` stands beside."""
    for start, end in reversed(remarks):
        cell = cell[:start] + " " * (end - start) + cell[end:]
    before = cell[:at].rstrip()
    leads = not before or before[-1] in "&;|/,"
    return "".join(parted(cell[at:], False)[:1] if leads else parted(before, False)[-1:])


def _ask(doubts: Doubts, row: Row, column: str, id: str, what: str, choices: dict[str, str]) -> str:
    return doubts.ask(id, f"{row.cell(column)}: what is {what} in “{row[column][:130]}”?", choices)


def _take(team: Team, written: str, ask: Callable[[str, str, dict[str, str]], str], name: str) -> bool:
    """False if it is part of a name after all, as it may be for two people of one name."""
    remark, choices = bare(written), {"note": "A note", "name": "Part of the name"}
    if remark.isdecimal() and len(remark) < 5:
        if (meaning := ask("brackets", "the number", {"bid": "That side's bid", **choices})) == "bid":
            team.bids.append((int(remark), None))
        return meaning != "name"
    bid = _BID.search(remark)
    words = [plain(word) for word in re.findall(r"\w+", _BID.sub("", remark))]
    sides = {SIDE_WORDS[word] for word in words if word in SIDE_WORDS}
    side = sides.pop() if len(sides) == 1 else None
    is_plain = _SAYS_NOTHING_NEW.issuperset(words)
    is_set_off = remark != written.strip(" ,:")  # or else the words after a bid may be a name
    is_understood = (bid and is_set_off) or is_plain or _A_NOTE.search(remark)
    if not is_understood and ask(f"beside:{plain(remark)[:60]}", f"“{remark[:60]}”", choices) == "name":
        return False
    if bid:
        team.bids.append((int(bid[1] or bid[2]), side))
    elif is_plain:
        team.side = side or team.side
    if not is_plain:
        team.notes.insert(0, (name, remark))
    return True
