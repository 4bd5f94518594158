"""What the results add up to: a player's record, and how balanced each scenario is."""

from collections import Counter, defaultdict
from math import sqrt

from django.db.models import Count

from games.core.values import Value
from games.leagues.models import League, Player
from games.leagues.scores.counted import counted, parts, score

_Z = 1.959964  # for 95%


class WinsAndLosses(Value, frozen=True):
    """`id` is a side or `unknown`, a power or an opponent's number."""

    id: str
    name: str
    wins: int
    draws: int
    losses: int


class PlayerRecord(Value, frozen=True):
    by_side: list[WinsAndLosses]
    by_power: list[WinsAndLosses]
    by_opponent: list[WinsAndLosses]


class AxisShare(Value, frozen=True):
    """`rate` is the Axis's wins, a draw counting half. `low` to `high` is Wilson's 95% interval."""

    games: int
    axis: int
    allies: int
    draws: int
    rate: float
    low: float
    high: float


class BidBalance(Value, frozen=True):
    bid: int | None
    bid_side: str | None
    share: AxisShare


class ScenarioBalance(Value, frozen=True):
    edition: str
    scenario: str | None
    share: AxisShare
    by_bid: list[BidBalance]


def record_of(player: Player) -> PlayerRecord:
    sides, powers, opponents = (defaultdict[str, Counter[float]](Counter) for _ in range(3))
    for game in counted(player.league, pk__in=player.parts.values("result")):
        side, others = ("axis", game.allies) if player.pk in game.axis else ("allies", game.axis)
        sides["unknown" if game.sides_unknown else side][game.score(side)] += 1
        for other in others:
            opponents[str(other)][game.score(side)] += 1
    own = parts(player.league, status="confirmed").filter(player=player).exclude(powers=[]).order_by()
    for held, side, winner, forfeit in own.values_list("powers", "side", "result__winner", "result__forfeit"):
        for power in held:
            powers[power][score(winner, forfeit, side)] += 1
    names = {str(pk): name for pk, name in player.league.players.values_list("pk", "name")}

    def listed(tallies: dict[str, Counter[float]], names: dict[str, str]) -> list[WinsAndLosses]:
        ordered = sorted(tallies.items(), key=lambda item: (-item[1].total(), item[0]))
        return [WinsAndLosses(key, names.get(key, key), n[1], n[0.5], n[0]) for key, n in ordered]

    return PlayerRecord(listed(sides, {}), listed(powers, {}), listed(opponents, names))


def axis_share(winners: Counter[str]) -> AxisShare:
    games = winners.total()
    rate = (winners["axis"] + winners[""] / 2) / games
    centre = rate + _Z**2 / (2 * games)
    margin = _Z * sqrt(rate * (1 - rate) / games + _Z**2 / (4 * games**2))
    low, high = (min(1, max(0, (centre + sign * margin) / (1 + _Z**2 / games))) for sign in (-1, 1))
    return AxisShare(games, winners["axis"], winners["allies"], winners[""], rate, low, high)


def balance(league: League) -> list[ScenarioBalance]:
    """Forfeits, and games whose sides are unknown, say nothing about a scenario, and are left out."""
    scenarios: dict[tuple[str, str], dict[tuple[str, int | None], Counter[str]]] = defaultdict(
        lambda: defaultdict(Counter)
    )
    rows = league.results.filter(status="confirmed", forfeit=False, sides_unknown=False)
    columns = ("edition", "scenario", "bid_side", "bid", "winner")
    for edition, scenario, bid_side, bid, winner, games in rows.values_list(*columns).annotate(Count("id")):
        scenarios[edition, scenario][(bid_side, bid) if bid else ("", None)][winner] += games
    found = []
    for (edition, scenario), bids in scenarios.items():
        in_order = sorted(bids, key=lambda key: (key[0], key[1] or 0))
        by_bid = [BidBalance(bid, side or None, axis_share(bids[side, bid])) for side, bid in in_order]
        overall = axis_share(sum(bids.values(), Counter()))
        found.append(ScenarioBalance(edition, scenario or None, overall, by_bid))
    return sorted(found, key=lambda each: (-each.share.games, each.edition, each.scenario or ""))
