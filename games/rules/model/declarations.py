"""A battle as the attacker declares it."""

from typing import Annotated

from msgspec import Meta, field

from games.combat.model import Force, Tactics
from games.core.values import Id, Value
from games.rules.model.action_with_facts import ActionWithFacts

Loads = Annotated[tuple[Force, ...], Meta(max_length=100)]


class LandAttack(Value, frozen=True):
    """`attacker` comes overland or by air. `defenders` is by power, AA guns included.

    `rockets` and `defender_rockets` are guns that fire from adjacent territories.
    """

    territory: Id
    attacker: Force = {}
    defenders: dict[Id, Force] = {}
    seaborne: Force = {}
    bombard: Force = {}
    paratroopers: Force = {}
    rockets: Force = {}
    defender_rockets: dict[Id, Force] = {}
    tactics: Tactics = field(default_factory=Tactics)


class SeaAttack(Value, frozen=True):
    """`cargo` has one load for each loaded transport. `damaged` ships are counted in their force too."""

    attacker: Force
    defenders: dict[Id, Force]
    zone: Id | None = None
    cargo: Loads = ()
    defender_cargo: dict[Id, Loads] = {}
    damaged: Force = {}
    defender_damaged: dict[Id, Force] = {}
    tactics: Tactics = field(default_factory=Tactics)


class BeginBattle(ActionWithFacts, frozen=True, tag="begin_battle"):
    """Put a battle on the battle board. With both `sea` and `land`, the surviving cargo lands.

    With `fight_on`, it is also fought to the end, as by that action. With `in_bulk` it is left for bulk
    combat, so the defender is asked for orders and not called to the battle board.
    """

    land: LandAttack | None = None
    sea: SeaAttack | None = None
    power: Id | None = None
    fight_on: bool = False
    in_bulk: bool = False
