"""What is written beside a name: a bid, a side or a note. None of it is part of the player."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from games.core.doubts import Doubts
from games.core.headings import plain
from games.core.reading import Row
from games.leagues.shapes import Side
from games.leagues.transfer.names import parted, remarks_in
from games.leagues.transfer.words import SIDE_WORDS

_BID = re.compile(
    r"(?:\+|bid:?) ?\+?(\d{1,4})(?!\d)(?: ?ipcs?)?|(?<![-\d])(\d{1,4}) ?(?:ipcs?|bid)", re.IGNORECASE
)
_SMALL_WORDS = "as the to for and with no bid w l won win wins winner lost loss loser"
_POWERS = "germany japan italy ussr russia uk britain us usa china france anzac"
_SAYS_NOTHING_NEW = {*_SMALL_WORDS.split(), *_POWERS.split(), *SIDE_WORDS}
_A_NOTE = re.compile(
    r"conce|resign|forfeit|no.?show|\bsub(stitut\w+)?\b|guest|captain|\blate\b|\btime\b", re.I
)


@dataclass(slots=True)
class Team:
    """`names` is the cell without its remarks. A bid's side is None where it is this team's."""

    names: str
    side: Side | None = None
    bids: list[tuple[int, Side | None]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def team_in(row: Row, column: str, doubts: Doubts, is_player: Callable[[str], bool]) -> Team:
    """As in "Ann (+11)", "Ann +11", "Ann (Allies)" or "Ann - conceded"."""
    cell = row[column]
    if '"' not in cell and "**" in cell and not is_player(cell):  # a forum's bold type
        cell = re.sub(r"\*\*([^*]+)\*\*", r"\1", cell)
    team = Team(cell)
    for start, end in reversed(remarks_in(cell)):
        if any(map(is_player, [cell, *parted(cell[:end], at_commas=False)[-1:]])):
            continue
        remark = cell[start:end].strip(" ()[]").removeprefix("- ").lstrip("\u2013\u2014 ")
        if _take(team, remark, lambda id, what, choices: _ask(doubts, row, column, id, what, choices)):
            team.names = team.names[:start] + team.names[end:]
    return team


def _ask(doubts: Doubts, row: Row, column: str, id: str, what: str, choices: dict[str, str]) -> str:
    return doubts.ask(id, f"{row.place}, column {column}: what is {what} in “{row[column][:130]}”?", choices)


def _take(team: Team, remark: str, ask: Callable[[str, str, dict[str, str]], str]) -> bool:
    """False if it is part of a name after all, as it may be for two people of one name."""
    choices = {"note": "A note", "name": "Part of the name"}
    if remark.isdecimal() and len(remark) < 5:
        if (meaning := ask("brackets", "the number", {"bid": "That side's bid", **choices})) == "bid":
            team.bids.append((int(remark), None))
        return meaning != "name"
    bid = _BID.search(remark)
    words = [plain(word) for word in re.findall(r"\w+", _BID.sub("", remark))]
    sides = {SIDE_WORDS[word] for word in words if word in SIDE_WORDS}
    side = sides.pop() if len(sides) == 1 else None
    is_plain = _SAYS_NOTHING_NEW.issuperset(words)
    is_understood = bid or is_plain or _A_NOTE.search(remark)
    if not is_understood and ask(f"beside:{plain(remark)[:60]}", f"“{remark[:60]}”", choices) == "name":
        return False
    if bid:
        team.bids.append((int(bid[1] or bid[2]), side))
    elif is_plain:
        team.side = side or team.side
    if not is_plain:
        team.notes.insert(0, remark)
    return True
