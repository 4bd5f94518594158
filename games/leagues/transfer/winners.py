"""Who won the game in a row of results, and how, from whatever its cells say."""

import re
from typing import Any

from games.files.headings import plain
from games.leagues.shapes import Side
from games.leagues.transfer.beside import bare, unbolded
from games.leagues.transfer.names import parted, remarks_in
from games.leagues.transfer.teams import OTHER, RowTeams
from games.leagues.transfer.words import NO_WINNER, SIDE_CHOICES, ending_in, side_in

# As the first of a row's two players would say it: whether they won.
_OWN_OUTCOMES = {
    **dict.fromkeys(("w", "win", "won", "iwon", "victory", "yes", "true"), True),
    **dict.fromkeys(("l", "loss", "lose", "lost", "ilost", "defeat", "no", "false"), False),
}
_EITHER_PLAYER = {"first": "The first player won", "second": "The opponent won"}
# After a winner's name, these may mean that it is the loser's.
_GAVE_UP = re.compile(r"(?:concede|resigne?|forfeite|surrendere?)[ds]|forfeits|no.?show|l|los[st]", re.I)
_HOW_WON = re.compile(r" (?:by|on) (?:forfeit|concession|resignation|time)$", re.IGNORECASE)


def winner_of(teams: RowTeams, first_side: Side | None, ending: Any) -> tuple[Side | None, Side | None]:
    """The winning side, and the first team's, which the winner's name and side may give together."""
    row, (first, _) = teams.row, teams.pair
    if first == "winner":
        drawn = ending == "draw" or plain(row["winning_side"]) in NO_WINNER
        return None if drawn else first_side or "axis", first_side
    if ending == "draw" and not (row["winner"] or row["winning_side"]):
        return None, first_side
    given = [column for column in ("winner", "winning_side") if row[column]]
    said = [each for column in given or ["winner"] for each in _won(teams, column)]
    firsts, sides = [s for s in said if isinstance(s, bool)], [s for s in said if isinstance(s, str)]
    if sides and first_side is None:
        if not firsts:
            raise row.error(given[0], "it names a side, but not who played that side.")
        first_side = sides[0] if firsts[0] else OTHER[sides[0]]
    own = first_side or "axis"
    winners = {(own if s else OTHER[own]) if isinstance(s, bool) else s for s in said}
    if len(winners) > 1:
        cells = " and ".join(f"“{row[column][:60]}”" for column in given)
        raise row.error(given[-1], f"{cells} would make both sides the winner.")
    return winners.pop(), first_side


def _won(teams: RowTeams, column: str) -> list[Side | bool | None]:
    """All that the cell says, as "Ann (Allies)" says two things."""
    cell, (first, _) = unbolded(teams.row[column]), teams.pair
    if said := _meaning(teams, cell) or _meaning(teams, _HOW_WON.sub("", cell)):
        return said
    if spans := remarks_in(cell):
        remarks = [bare(cell[start:end]) for start, end in spans[:3]]
        if (said := _meaning(teams, cell[: spans[0][0]])) and not any(map(_GAVE_UP.fullmatch, remarks)):
            return said + [each for remark in remarks for each in _meaning(teams, remark)]
    is_first = {key: key == "first" for key in _EITHER_PLAYER}
    choices = dict(_EITHER_PLAYER) if cell and first == "player" else {}
    choices |= {key: f"{words} won" for key, words in SIDE_CHOICES.items() if cell} | {"draw": "A draw"}
    # A word may be somebody's nickname. A score is not, and would make them win whichever side they had.
    for place, team in teams.names.items() if any(map(str.isalpha, cell)) else ():
        is_first |= {f"player:{name}": place == first for name in team}
        choices |= {f"player:{name}": f"{name} won" for name in team}
    answer = teams.words.ask(column, choices)
    return [is_first.get(answer, side_in(answer))]


def _meaning(teams: RowTeams, text: str) -> list[Side | bool | None]:
    """A side, or whether the first team won, or None for nobody. Empty if it is not understood."""
    if side := side_in(text):
        return [side]
    if plain(text) in NO_WINNER:
        return [None]
    named = set(parted(text.casefold(), at_commas=True))
    for place, team in teams.names.items():
        names = {name.casefold() for name in team}
        if text.casefold() in {*names, teams.row[place].casefold()} or (named and named <= names):
            return [place == teams.pair[0]]
    return [_OWN_OUTCOMES[plain(text)]] if teams.pair[0] == "player" and plain(text) in _OWN_OUTCOMES else []


def ended_by(teams: RowTeams, ending: Any, winner: Side | None, places: dict[Side, str]) -> Any:
    if ending is None and winner:
        # Where only some of a team did not show, the others played on.
        notes, losers = teams.written[lost := places[OTHER[winner]]].notes, teams.names[lost]
        remarks = [note for _, note in notes if len(notes) >= len(losers) or "show" not in note.lower()]
        remarks += [note for _, note in teams.written[places[winner]].notes if "by " in note.lower()]
        if (cell := teams.row["winner"]) and teams.pair[0] != "winner" and not teams.is_player(cell):
            remarks += [*(cell[start:end] for start, end in remarks_in(cell)), *_HOW_WON.findall(cell)]
        return ending_in(" ".join(remarks)) or "victory"
    if ending is None:
        return "forfeit" if "nobody" in (plain(teams.row[c]) for c in ("winner", "winning_side")) else "draw"
    if ending in (("draw",) if winner else ("victory", "concession")):
        raise teams.row.error("ended_by", f"a {ending} has {'no' if winner else 'a'} winner.")
    return ending
