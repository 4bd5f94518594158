"""Ground attacks, attrition and air combat from start to finish: their cost, dice, losses and conquests.

The tables and modifiers are `combat`'s. Its own actions only roll, and post nothing.
"""

from games.awaw.chapters.operations import air, attrition, ground

CHAPTERS = (ground.CHAPTER, attrition.CHAPTER, air.CHAPTER)
