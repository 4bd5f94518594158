"""The changing part of a battle, as it is stored, and how a battle ends."""

from typing import Annotated, Literal

from msgspec import Meta

from games.combat.battle.pieces import BattleHits, BattleStack, BattleStage, FireKind, StepId, UnitsAside
from games.combat.battle.prompts import Answer, Prompt
from games.combat.fire import Volley
from games.combat.model import Aim, Force, Role
from games.core.values import Id, Value

BattleResult = Literal[
    "attacker-wins", "defender-wins", "both-destroyed", "stalemate", "submarines-escaped", "retreated"
]


class BattleSide(Value, frozen=True):
    """One side's units on and off the board, and what it has answered ahead of being asked."""

    stacks: tuple[BattleStack, ...] = ()
    aside: tuple[UnitsAside, ...] = ()
    will_roll: bool = False
    will_stay: bool = False
    will_press: bool = False


class PowerToll(Value, frozen=True):
    """What a battle left of one power's units. Cargo is counted with them, saved or lost."""

    role: Role
    power: Id
    survivors: Force
    losses: Force
    cargo_lost: Force  # the part of `losses` that went down aboard another unit
    ipcs_lost: int
    damaged: Force = {}  # the survivors that stay damaged
    priced: bool = True  # false: `ipcs_lost` leaves out a unit whose cost is not known


class Outcome(Value, frozen=True):
    """How a battle ended. After an assault's sea battle, `result` is the land's and `sea_result` the sea's.

    `retreated` is also true when only part of the force left, and seaborne units fought on to `result`.
    """

    result: BattleResult
    captured: bool
    retreated: bool
    rounds: int
    sea_result: BattleResult | None
    powers: tuple[PowerToll, ...]
    reminders: tuple[str, ...]

    def ipcs_lost(self, role: Role) -> int:
        return sum(toll.ipcs_lost for toll in self.powers if toll.role == role)


class KeptRoll(Value, frozen=True):
    stage: BattleStage
    round: int
    role: Role
    fire: FireKind
    volleys: tuple[Volley, ...]


class KeptChoice(Value, frozen=True):
    """`about` is the fire that caused these casualties, or else the type of the prompt.

    `lost_before` counts the units that the side had lost by then. It is null once the side has been changed.
    """

    stage: BattleStage
    round: int
    role: Role
    about: StepId
    answer: Answer
    lost_before: int | None


class Kept(Value, frozen=True):
    """What was rolled and chosen before a battle was mended. A roll leaves `rolls` as it is used again."""

    rolls: tuple[KeptRoll, ...] = ()
    choices: tuple[KeptChoice, ...] = ()


class Battle(Value, frozen=True):
    """Where a battle stands. It has a `prompt` until it has an `outcome`."""

    stage: BattleStage
    round: Annotated[int, Meta(ge=0)]  # of this stage; 0 before its first
    step: StepId  # of the sequence, or "over"
    attacker: BattleSide
    defender: BattleSide
    hits: BattleHits | None = None  # scored in this step, and waiting for casualties
    landed: bool = False  # units came ashore from transports
    sea_result: BattleResult | None = None  # once the battle has moved ashore
    prompt: Prompt | None = None
    outcome: Outcome | None = None
    aim: Aim | None = None  # of the defender's field gun
    kept: Kept | None = None  # once it has been mended with dice already rolled
