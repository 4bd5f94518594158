"""Checking the board: the markers most likely to differ from the table's."""

from collections.abc import Iterable

from games.core.values import Value
from games.rules.model import events as e
from games.rules.model.board import Territory
from games.rules.model.position import Position

SUSPECTS = 8

# Each sign that a marker may be wrong, with its weight. A territory's own worth adds up to 12.
_ABANDONED = 100, "A battle here was left unfinished"
_SURROUNDED = 40, "Every neighbour is in enemy hands"
_CHANGED_HANDS = 30, "Changed hands lately"
_FOUGHT_OVER = 25, "Attacked lately, and held"
_NEAR_FIGHTING = 12, "Next to a recent enemy advance"
_FRONT_LINE = 0, "On the front line"


class Suspect(Value, frozen=True):
    """A marker to compare with the table's, and why."""

    territory: str
    controller: str
    reason: str


def suspects(game: Position, recent: Iterable[e.Event]) -> list[Suspect]:
    """The likeliest first. `recent` are the events of the last round of turns, oldest first."""
    lately = _signs(recent)
    scored = []
    for land in game.board.territories:
        holder = game.controller(land.id)
        if holder is None:
            continue
        neighbours = [t for t in land.adjacent if t in game.state.territories and game.controller(t)]
        enemies = [t for t in neighbours if game.hostile(holder, t)]
        signs = [lately[land.id]] if land.id in lately else []
        if enemies:
            signs.append(_SURROUNDED if enemies == neighbours and _is_inland(game, land) else _FRONT_LINE)
        if any(lately.get(t) == _CHANGED_HANDS for t in enemies):
            signs.append(_NEAR_FIGHTING)
        if signs:
            worth = min(land.ipc, 8) + 4 * (land.victory_city is not None)
            # Nobody forgets to mark the fall of a capital.
            score = sum(weight for weight, _ in signs) + (0 if land.capital_of else worth)
            scored.append((score, Suspect(land.id, holder, max(signs)[1])))
    return [suspect for _, suspect in sorted(scored, key=lambda pair: -pair[0])[:SUSPECTS]]


def _is_inland(game: Position, land: Territory) -> bool:
    """A port can be held from the sea, however many enemies border it."""
    return not game.board.coast(land.id)


def _signs(recent: Iterable[e.Event]) -> dict[str, tuple[int, str]]:
    """The last thing that happened in each territory."""
    signs, sites = {}, {}
    for event in recent:
        match event:
            case e.BattleBegan(site) if site.territory:
                sites[site.id] = site.territory
                signs[site.territory] = _FOUGHT_OVER
            case e.BattleEnded(battle, abandoned=True) if battle in sites:
                signs[sites[battle]] = _ABANDONED
            case e.ControlChanged(territory) | e.TerritorySet(territory):
                signs[territory] = _CHANGED_HANDS
    return signs
