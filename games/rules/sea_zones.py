"""The sea zones of a turn: each has one battle, which comes before any landing from it and ends bombardment.

Nobody says which zone a landing without a sea battle comes from. So a declaration is refused only when no
zone on the territory's coast could explain it, and never on a board that does not know the coast.
"""

from collections.abc import Mapping, Sequence
from typing import Literal

from games.core.values import Value
from games.rules.decision import Decision, listed
from games.rules.state import BattleSite, SeaUse, sea_use
from games.rules.war import War

SeaBattleState = Literal["open", "won", "lost"]


class SeaZonesView(Value, frozen=True):
    """`battles` are this turn's, by zone. `won`: the attacker still has ships there, and troops may land.

    `landed_from` are the zones that a declared landing or bombardment needs to be free of battle.
    """

    battles: dict[str, SeaBattleState]
    landed_from: list[str]


def sea_zones_view(war: War) -> SeaZonesView:
    uses = _uses(war)
    battles = _battles(uses)
    needed = (zone for use in uses for zone in _coast(war, use.territory) if _needs(war, use, zone, battles))
    return SeaZonesView(battles, sorted(set(needed) - battles.keys()))


def only_zone(war: War, territory: str) -> str | None:
    """Where an assault's sea battle must be, if its coast leaves no choice."""
    coast = _coast(war, territory)
    return coast[0] if len(coast) == 1 else None


def check_sea_zones(game: Decision, site: BattleSite) -> None:
    new, earlier = sea_use(site), _uses(game)
    if new is None:
        return
    battles = _battles(earlier)
    if new.battle and new.zone:
        _check_battle(game, new.zone, earlier, battles)
    elif new.battle and (coast := _coast(game, new.territory)) and battles.keys() >= set(coast):
        _check_battle(game, coast[0], earlier, battles)
    _check_landing(game, new, _battles([*earlier, new]))


def _check_battle(
    game: Decision, zone: str, earlier: Sequence[SeaUse], battles: Mapping[str, SeaBattleState]
) -> None:
    name = game.place(zone)
    if battles.get(zone) == "open":
        message = (
            f"A battle in {name} is already on the battle board, and all ships there fight in that one. "
            "Finish it, then declare any landing with the troops that survive."
        )
        game.forbid("sea-battle-open", message, "combat")
    elif zone in battles:
        game.forbid("already-fought", f"{name} has been fought over this turn.", "combat")
    elif use := next((use for use in earlier if _needs(game, use, zone, battles)), None):
        what = "Ships bombard" if use.bombarded else "Troops land in"
        message = (
            f"{what} {game.place(use.territory or '')} from {name} this turn as from a quiet zone, "
            "but a battle there comes before the landing. Take that assault back first."
        )
        game.forbid("landed-from-zone", message, "combat")


def _check_landing(game: Decision, use: SeaUse, battles: Mapping[str, SeaBattleState]) -> None:
    coast = _coast(game, use.territory)
    if not coast or _has_a_zone(use, coast, battles):
        return
    zones, land = listed([game.place(zone) for zone in coast]), game.place(use.territory or "")
    if use.bombarded:
        message = (
            f"No ship bombards from a zone that has a sea battle this turn, and {land} touches only {zones}."
        )
        game.forbid("no-quiet-zone", message, "combat")
    if use.battle:
        if not _has_a_zone(use, coast, battles, bombarding=False):
            message = f"{land} has no other sea zone to land from: declare these troops as the fleet's cargo."
            game.forbid("no-quiet-zone", message, "combat")
    elif not _has_a_zone(use, coast, battles, bombarding=False):
        waits = [game.place(zone) for zone in coast if battles[zone] == "open"]
        if waits:
            message = (
                f"Finish the battle in {waits[0]} first, then land the troops that survive it in {land}."
            )
            game.forbid("sea-battle-first", message, "combat")
        else:
            message = f"No transport is left in {zones} to land troops in {land}: the sea battle was not won."
            game.forbid("sea-battle-lost", message, "combat")


def _has_a_zone(
    use: SeaUse, coast: Sequence[str], battles: Mapping[str, SeaBattleState], bombarding: bool = True
) -> bool:
    """Whether some zone is left for its landing, apart from that of its own sea battle."""
    if not use.landed:
        return True
    quiet = [zone for zone in coast if zone not in battles]
    won = [zone for zone in coast if battles.get(zone) == "won" and zone != use.zone]
    unnamed_battle = use.battle is not None and use.zone is None  # it takes one of the quiet zones
    return len(quiet) > unnamed_battle or (bool(won) and not (use.bombarded and bombarding))


def _needs(war: War, use: SeaUse, zone: str, battles: Mapping[str, SeaBattleState]) -> bool:
    """Whether a new battle in this zone would leave a landing nowhere to have come from."""
    coast = _coast(war, use.territory)
    return _has_a_zone(use, coast, battles) and not _has_a_zone(use, coast, {**battles, zone: "open"})


def _uses(war: War) -> list[SeaUse]:
    declared = (sea_use(battle.site) for battle in war.state.battles.values())
    return [*war.state.turn.at_sea, *filter(None, declared)]


def _battles(uses: Sequence[SeaUse]) -> dict[str, SeaBattleState]:
    return {use.zone: use.battle for use in uses if use.zone and use.battle}


def _coast(war: War, territory: str | None) -> tuple[str, ...]:
    """Empty where the board does not know it."""
    if territory is None or not war.board.territory(territory).adjacent:
        return ()
    closed = war.edition.closable_sea_zone if war.state.options.straits_closed else None
    return tuple(zone for zone in war.board.coast(territory) if zone != closed)
