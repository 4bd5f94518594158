"""The battle board: a pure, resumable state machine for every edition. See docs/reference/battles.md."""

# Every name imported here is for export.
# ruff: noqa: F401
# mypy: implicit-reexport

from games.combat.battle.audit import check_battle
from games.combat.battle.declaration import check_declaration, check_engagement
from games.combat.battle.happenings import (
    AttackerRetreated,
    CasualtiesTaken,
    GunAimed,
    Happening,
    RoundBegan,
    StageEnded,
    SubmarinesEscaped,
    TroopsLanded,
    VolleysFired,
)
from games.combat.battle.layout import BattleLayout, lay_out
from games.combat.battle.orders import answer_by_orders, fight, remaining
from games.combat.battle.pieces import BattleHits, BattleStack, Casualty, UnitGroup, UnitsAside
from games.combat.battle.play import advance, begin, refought, with_roll_fixed
from games.combat.battle.prompts import (
    AimAnswer,
    AimPrompt,
    Answer,
    BattlePool,
    CasualtyAnswer,
    CasualtyChoice,
    CasualtyLimit,
    CasualtyPrompt,
    HitsByPool,
    PressAnswer,
    PressPrompt,
    Prompt,
    RetreatAnswer,
    RollAnswer,
    RollPrompt,
    StandingOrders,
    SubmergeAnswer,
    SubmergePrompt,
)
from games.combat.battle.spaces import SpaceResult, SpaceToll, results_by_space
from games.combat.battle.state import Battle, BattleResult, BattleSide, Outcome, PowerToll
from games.combat.battle.words import narrate
