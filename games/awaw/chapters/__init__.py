"""The game's modules, in the order in which they hear a notice, and in the groups that show their sheets."""

from games.awaw.chapters import (
    combat,
    economy,
    forces,
    naval,
    operations,
    research,
    sea_battle,
    sequence,
    strategic_warfare,
    surrender,
    tensions,
)
from games.awaw.chapters.strategic_warfare import atomic_sheet
from games.core.module import Modules

CHAPTERS = Modules(
    sequence.CHAPTER,
    *economy.CHAPTERS,
    *operations.CHAPTERS,
    *combat.CHAPTERS,
    *research.CHAPTERS,
    *tensions.CHAPTERS,
    *strategic_warfare.CHAPTERS,
    *forces.CHAPTERS,
    atomic_sheet.CHAPTER,
    *sea_battle.CHAPTERS,
    *naval.CHAPTERS,
    *surrender.CHAPTERS,
)
GROUPS = {
    "Turns and economy": (sequence.CHAPTER, *economy.CHAPTERS),
    "Forces": forces.CHAPTERS,
    "Land and air": (*operations.CHAPTERS, *combat.CHAPTERS),
    "At sea": (*sea_battle.CHAPTERS, *naval.CHAPTERS),
    "Strategic warfare": (*strategic_warfare.CHAPTERS, atomic_sheet.CHAPTER),
    "Research and diplomacy": research.CHAPTERS,
    "The course of the war": (*tensions.CHAPTERS, *surrender.CHAPTERS),
}
