"""The sea zones of a turn: each has one battle, which comes before any landing from it and ends bombardment.

Nobody says which zone a landing without a sea battle comes from. So a declaration is refused only when no
zone on the territory's coast could explain it, and never on a board that does not know the coast.
"""

from collections.abc import Mapping, Sequence
from typing import Literal

from games.core.values import Value
from games.core.words import listed
from games.rules.model.decision import Decision
from games.rules.model.position import Position
from games.rules.model.state import BattleSite, SeaUse, sea_use

SeaBattleState = Literal["open", "won", "lost"]
SeaBattles = Mapping[str, SeaBattleState]


class SeaZonesView(Value, frozen=True):
    """`battles` are this turn's, by zone. `won`: the attacker holds on there, and troops may land.

    `landed_from` are the zones that a declared landing or bombardment needs to be free of battle.
    """

    battles: dict[str, SeaBattleState]
    landed_from: list[str]


def sea_zones_view(game: Position) -> SeaZonesView:
    uses = _uses(game)
    battles = _battles(game, uses)
    shores = {zone for use in uses if use.landed for zone in _coast(game, use.territory)}
    return SeaZonesView(battles, sorted(z for z in shores - battles.keys() if _stranded(game, uses, z)))


def only_zone_left(game: Position, territory: str) -> str | None:
    """Where an assault's sea battle must be, if its coast and the turn's other battles leave no choice."""
    coast, battles = _coast(game, territory), _battles(game, _uses(game))
    possible = [zone for zone in coast if zone not in battles] or coast
    return possible[0] if len(possible) == 1 else None


def check_sea_zones(game: Decision, site: BattleSite) -> None:
    new, earlier = sea_use(site), _uses(game)
    if new is None:
        return
    if new.battle:
        _check_battle(game, [new.zone] if new.zone else _coast(game, new.territory), earlier)
    if new.landed:
        _check_landing(game, new, _battles(game, [*earlier, new]))
    if new.bombarded and any(use.battle and not (use.zone or use.territory) for use in earlier):
        message = "A sea battle this turn named no zone. No ship bombards from where it was fought."
        game.note("unnamed-sea-battle", message)


def _check_battle(game: Decision, possible: Sequence[str], earlier: Sequence[SeaUse]) -> None:
    """Refuse a sea battle for which none of the `possible` zones is free."""
    battles = _battles(game, earlier)
    if not possible or any(zone not in battles and not _stranded(game, earlier, zone) for zone in possible):
        return
    zone = min(possible, key=lambda zone: zone in battles)
    name = game.place(zone)
    if battles.get(zone) == "open":
        message = (
            f"A battle in {name} is already on the battle board, and all ships there fight in that one. "
            "Finish it, then declare any landing with the troops that survive."
        )
        game.forbid("sea-battle-open", message, "combat")
    elif zone in battles:
        game.forbid("already-fought", f"{name} has been fought over this turn.", "combat")
    elif landing := _stranded(game, earlier, zone):
        what = "Ships bombard" if landing.bombarded else "Troops land in"
        message = (
            f"{what} {game.place(landing.territory or '')} from {name} this turn as from a quiet zone, "
            "but a battle there comes before the landing. Take that assault back first."
        )
        game.forbid("landed-from-zone", message, "combat")


def _check_landing(game: Decision, use: SeaUse, battles: SeaBattles) -> None:
    coast = _coast(game, use.territory)
    if not coast or _has_a_zone(use, coast, battles, use.bombarded):
        return
    zones, land = listed([game.place(zone) for zone in coast]), game.place(use.territory or "")
    if use.bombarded:
        message = (
            f"No ship bombards from a zone that has a sea battle this turn, and {land} touches only {zones}."
        )
        game.forbid("no-quiet-zone", message, "combat")
    if _has_a_zone(use, coast, battles, bombarding=False):
        return
    if use.battle:
        message = f"{land} has no other sea zone to land from: declare these troops as the fleet's cargo."
        game.forbid("no-quiet-zone", message, "combat")
    elif waits := [game.place(zone) for zone in coast if battles[zone] == "open"]:
        message = f"Finish the battle in {waits[0]} first, then land the troops that survive it in {land}."
        game.forbid("sea-battle-first", message, "combat")
    else:
        message = f"No troops land in {land} from {zones}: the sea battle there was not won."
        game.forbid("sea-battle-lost", message, "combat")


def _has_a_zone(use: SeaUse, coast: Sequence[str], battles: SeaBattles, bombarding: bool) -> bool:
    """Whether some zone is left for its landing, apart from that of its own sea battle."""
    quiet = [zone for zone in coast if zone not in battles]
    won = [zone for zone in coast if battles.get(zone) == "won" and zone != use.zone]
    unnamed_battle = use.battle is not None and use.zone is None  # it takes one of the quiet zones
    return len(quiet) > unnamed_battle or (bool(won) and not bombarding)


def _stranded(game: Position, uses: Sequence[SeaUse], zone: str) -> SeaUse | None:
    """A landing that a new battle in this zone would leave with nowhere to have come from."""
    before = _battles(game, uses)
    after = _battles(game, [*uses, SeaUse(None, zone, "open", landed=False, bombarded=False)])
    for use in uses:
        coast = _coast(game, use.territory) if use.landed else ()
        had, has = (_has_a_zone(use, coast, battles, use.bombarded) for battles in (before, after))
        if had and not has:
            return use
    return None


def _uses(game: Position) -> list[SeaUse]:
    declared = (sea_use(battle.site) for battle in game.state.battles.values())
    return [*game.state.turn.at_sea, *filter(None, declared)]


def _battles(game: Position, uses: Sequence[SeaUse]) -> dict[str, SeaBattleState]:
    """By zone. An assault that named none is placed once other battles leave it only one."""
    battles = {use.zone: use.battle for use in uses if use.zone and use.battle}
    unplaced = [(_coast(game, use.territory), use.battle) for use in uses if use.battle and not use.zone]
    while True:
        for coast, state in unplaced:
            if len(left := [zone for zone in coast if zone not in battles]) == 1:
                battles[left[0]] = state
                break
        else:
            return battles


def _coast(game: Position, territory: str | None) -> tuple[str, ...]:
    """Empty where the board does not know it."""
    if territory is None or not game.board.territory(territory).adjacent:
        return ()
    closed = game.edition.closable_sea_zone if game.state.options.straits_closed else None
    return tuple(zone for zone in game.board.coast(territory) if zone != closed)
