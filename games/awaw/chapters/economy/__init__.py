"""The economy: BRPs, what they buy and where they come from.

For other chapters:

- `construct` pays for anything built, with its surcharges and within the construction limit.
- `pay_offensive` pays for offensive operations on a `Front`; `attrition_barred` says when 9.61 applies.
- `make_peace` ends a war, and `WarDeclared` announces one.
- `BoxThreatened` announces BRPs lost to Axis units next to a mapboard box.
- `Territory` holds every area, key economic area and IC. `transfer` and `add_center` change it.
- `YearStarted` announces the Year Start Sequence's growth. `allot_opening` redoes a set-up's RPs and DPs.
"""

from games.awaw.chapters.economy import (
    centers,
    construction,
    ledger,
    offensives,
    territory_sheet,
    wars,
    year_start,
)

CHAPTERS = tuple(
    sheet.CHAPTER for sheet in (ledger, offensives, construction, wars, territory_sheet, centers, year_start)
)
