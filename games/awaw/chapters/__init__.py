"""The game's modules, in the order in which their sheets are shown and they hear a notice."""

from games.awaw.chapters import (
    combat,
    economy,
    forces,
    naval,
    research,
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
    *combat.CHAPTERS,
    *research.CHAPTERS,
    *tensions.CHAPTERS,
    *strategic_warfare.CHAPTERS,
    *forces.CHAPTERS,
    atomic_sheet.CHAPTER,
    *naval.CHAPTERS,
    *surrender.CHAPTERS,
)
