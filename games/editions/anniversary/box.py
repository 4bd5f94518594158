from games.editions.anniversary import ANNIVERSARY
from games.editions.boxes import Box, Scenario, json_in

BOX = Box(
    ANNIVERSARY.id,
    "Anniversary",
    place=10,
    spellings=("aa50", "50th", "50th anniversary"),
    scenarios=[
        Scenario(f"anniversary-{year}", f"Anniversary, {year}", ANNIVERSARY, json_in(__package__))
        for year in (1941, 1942)
    ],
)
