"""The economy: BRPs, what they buy and where they come from.

For other chapters:

- `construct` pays for anything built, with its surcharges and within the construction limit.
- `pay_offensive` pays for offensive operations on a `Front`; `attrition_barred` says when 9.61 applies.
- `make_peace` ends a war, and `WarDeclared` announces one.
- `BoxThreatened` announces BRPs lost to Axis units next to a mapboard box.
- `Territory` holds every area, key economic area and IC. `transfer` and `add_center` change it.
- `YearStarted` announces the Year Start Sequence's growth. `allot_opening` redoes a set-up's RPs and DPs.
"""

from games.awaw.chapters.economy import centers, construction, ledger, offensives, territory, wars, year_start
from games.awaw.chapters.economy.allotments import allot_opening
from games.awaw.chapters.economy.areas import Area, Territory
from games.awaw.chapters.economy.boxes import BoxThreatened
from games.awaw.chapters.economy.centers import add_center
from games.awaw.chapters.economy.construction import construct
from games.awaw.chapters.economy.limits import construction_left, construction_limit
from games.awaw.chapters.economy.offensives import attrition_barred, pay_offensive
from games.awaw.chapters.economy.tallies import FRONTS, Front
from games.awaw.chapters.economy.territory import transfer
from games.awaw.chapters.economy.wars import WarDeclared, make_peace
from games.awaw.chapters.economy.year_start import YearStarted

__all__ = [
    "CHAPTERS",
    "FRONTS",
    "Area",
    "BoxThreatened",
    "Front",
    "Territory",
    "WarDeclared",
    "YearStarted",
    "add_center",
    "allot_opening",
    "attrition_barred",
    "construct",
    "construction_left",
    "construction_limit",
    "make_peace",
    "pay_offensive",
    "transfer",
]

CHAPTERS = tuple(
    sheet.CHAPTER for sheet in (ledger, offensives, construction, wars, territory, centers, year_start)
)
