"""This edition's own ways of fighting, on top of Classic's. See docs/reference/the-world-at-war.md."""

from games.editions.world_at_war.combat.allies import FIRST_TO_LOSE
from games.editions.world_at_war.combat.allowances import ALLOWANCES
from games.editions.world_at_war.combat.guns import FIELD_GUNS
from games.editions.world_at_war.combat.infantry import BANZAI, DOUBLE_HITS, MARINES
from games.editions.world_at_war.combat.kamikaze import KAMIKAZE
from games.editions.world_at_war.combat.morale import MORALE
from games.editions.world_at_war.combat.national import NATIONAL_FORCES
from games.editions.world_at_war.combat.pens import PENS
from games.rules.model.module import RuleModule

# So a battle opens with morale, then aiming the gun, then the kamikaze.
_ON_THE_BATTLE_BOARD = (MORALE, DOUBLE_HITS, PENS, FIELD_GUNS, BANZAI, MARINES, KAMIKAZE, FIRST_TO_LOSE)

MODULES = (RuleModule("combat", battle=_ON_THE_BATTLE_BOARD), NATIONAL_FORCES, ALLOWANCES)
