"""A battle as the attacker declares it."""

from typing import Annotated

from msgspec import Meta

from games.combat.model import Force
from games.core.values import Id, Value
from games.rules.informed import Informed

Loads = Annotated[tuple[Force, ...], Meta(max_length=100)]


class LandAttack(Value, frozen=True):
    """`attacker` comes overland or by air. `defenders` is by power, AA guns included."""

    territory: Id
    attacker: Force = {}
    defenders: dict[Id, Force] = {}
    seaborne: Force = {}
    bombard: Force = {}
    paratroopers: Force = {}


class SeaAttack(Value, frozen=True):
    """`cargo` has one load for each loaded transport."""

    attacker: Force
    defenders: dict[Id, Force]
    zone: Id | None = None
    cargo: Loads = ()
    defender_cargo: dict[Id, Loads] = {}


class BeginBattle(Informed, frozen=True, tag="begin_battle"):
    """Put a battle on the battle board. With both `sea` and `land`, the surviving cargo lands."""

    land: LandAttack | None = None
    sea: SeaAttack | None = None
    power: Id | None = None
