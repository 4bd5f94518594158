"""Where DPs, spy rings and covert operations may go (49.24, 49.3)."""

from games.awaw.chapters.economy.areas import MINOR_COUNTRIES, area_id
from games.awaw.play import Play

_NOT_TARGETS = ("Belgium", "Luxembourg", "Philippines", "Thailand")
_COUNTRIES = {area_id(name): name for name in MINOR_COUNTRIES if name not in _NOT_TARGETS}
_OTHERS = {
    "belgium-luxembourg": "Belgium and Luxembourg",
    "ukraine": "Ukraine",
    "vichy-france": "Vichy France",
}
COUNTRIES = dict(sorted((_COUNTRIES | _OTHERS).items()))
COVERT_TARGETS = COUNTRIES | {"france": "France", "italy": "Italy", "usat": "USAT"}
DP_TARGETS = COVERT_TARGETS | {"intelligence": "Intelligence research"}
BALKANS = ("bulgaria", "greece", "hungary", "rumania", "yugoslavia")  # 44.24A
RUSSIAN_TARGETS = (*BALKANS, "finland", "sweden", "turkey", "ukraine")  # 49.32
AXIS_SPHERE = ("bulgaria", "finland", "hungary", "rumania", "yugoslavia")  # 49.411A
REACTIONS = {  # 49.62
    "european-axis": (*BALKANS, "spain", "vichy-france", "norway"),
    "western-allies": ("norway",),
}


def target_name(game: Play, targets: dict[str, str], key: str) -> str:
    if key not in targets:
        game.refuse("unknown-target", f"{key!r} is not a target for this.", "49.24")
    return targets[key]
