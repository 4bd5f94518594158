"""A naval battle or a raid, from its forces to its losses (21.53, 22.3 to 22.9).

`records` holds the battle, and `rounds` leads it from one stage to the next. The rules of each roll are in
`naval`, whose forms make that roll alone.
"""

from games.awaw.chapters.sea_battle import sheet

CHAPTERS = (sheet.CHAPTER,)
