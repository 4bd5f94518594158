"""A neutral country's own forces, in editions where they defend it."""

from msgspec.structs import replace

from games.combat.doctrine import NEUTRAL
from games.combat.model import Contingent, Theatre
from games.core.refusal import illegal
from games.rules.model.position import Position


def is_neutral_army(game: Position, power: str) -> bool:
    return power == NEUTRAL and game.edition.combat.doctrine.neutrals_defend


def side_name(game: Position, power: str) -> str:
    return "Neutral forces" if is_neutral_army(game, power) else game.name(power)


def commanded(game: Position, attacker: str, theatre: Theatre) -> Theatre:
    """Neutral forces fight alone, and the attacker's first enemy rolls and chooses for them."""
    if not any(is_neutral_army(game, defender.power) for defender in theatre.defenders):
        return theatre
    if len(theatre.defenders) > 1:
        raise illegal("not-neutral", "Neutral forces defend alone.")
    enemy = next(power.id for power in game.board.powers if not game.allied(power.id, attacker))
    kamikaze = theatre.tactics.kamikaze and replace(theatre.tactics.kamikaze, target_power=None)
    return replace(
        theatre,
        defenders=(replace(theatre.defenders[0], power=enemy, neutral=True),),
        tactics=replace(theatre.tactics, kamikaze=kamikaze, first_to_lose=None),
    )


def owner(contingent: Contingent) -> str:
    """As it was declared."""
    return NEUTRAL if contingent.neutral else contingent.power
