"""The battle board: a pure, resumable state machine for every edition's combat. See docs/battles.md."""

from games.combat.battle.audit import check_battle
from games.combat.battle.declaration import check_engagement
from games.combat.battle.happenings import (
    AttackerRetreated,
    CasualtiesTaken,
    Happening,
    RoundBegan,
    StageEnded,
    SubmarinesEscaped,
    TroopsLanded,
    VolleysFired,
)
from games.combat.battle.orders import answer_by_orders, fight, remaining
from games.combat.battle.pieces import BattleHits, BattleStack, Casualty, UnitGroup, UnitsAside
from games.combat.battle.play import advance, begin
from games.combat.battle.prompts import (
    Answer,
    BattlePool,
    CasualtyAnswer,
    CasualtyChoice,
    CasualtyLimit,
    CasualtyPrompt,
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
from games.combat.battle.state import Battle, BattleResult, BattleSide, Outcome, PowerToll
from games.combat.battle.words import narrate

__all__ = [
    "Answer",
    "AttackerRetreated",
    "Battle",
    "BattleHits",
    "BattlePool",
    "BattleResult",
    "BattleSide",
    "BattleStack",
    "CasualtiesTaken",
    "Casualty",
    "CasualtyAnswer",
    "CasualtyChoice",
    "CasualtyLimit",
    "CasualtyPrompt",
    "Happening",
    "Outcome",
    "PowerToll",
    "PressAnswer",
    "PressPrompt",
    "Prompt",
    "RetreatAnswer",
    "RollAnswer",
    "RollPrompt",
    "RoundBegan",
    "StageEnded",
    "StandingOrders",
    "SubmarinesEscaped",
    "SubmergeAnswer",
    "SubmergePrompt",
    "TroopsLanded",
    "UnitGroup",
    "UnitsAside",
    "VolleysFired",
    "advance",
    "answer_by_orders",
    "begin",
    "check_battle",
    "check_engagement",
    "fight",
    "narrate",
    "remaining",
]
