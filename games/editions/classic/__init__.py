"""Axis & Allies Classic, by the second edition rules (1986)."""

from msgspec.structs import replace

from games.combat.model import CombatRules
from games.core.module import Modules
from games.editions import pieces
from games.rules.model.edition import (
    LONE_FACTORY_BLITZ,
    Edition,
    FactoryRules,
    ResearchRules,
    Technology,
    UnitBonus,
    VictoryRules,
)
from games.rules.model.movement import MovementRules
from games.rules.modules.bids import BIDS
from games.rules.modules.clearing import CLEARING
from games.rules.modules.objectives import OBJECTIVES
from games.rules.modules.sightings import SIGHTINGS

_UNITS = (
    replace(pieces.INFANTRY, supportable=False),
    replace(pieces.TANK, defence=2),
    replace(pieces.AA_GUN, cost=5),
    pieces.FACTORY,
    replace(pieces.FIGHTER, cost=12),
    replace(pieces.BOMBER, cost=15),
    replace(pieces.SUBMARINE, cost=8, defence=2),
    replace(pieces.TRANSPORT, cost=8, defence=1),
    replace(pieces.CARRIER, cost=18, defence=3),
    replace(pieces.BATTLESHIP, cost=24, hits=1),
)

_DEVELOPMENTS = (
    Technology("jet-power", "Jet power", "Fighters defend at +1.", {"fighter": UnitBonus(defence=1)}),
    Technology(
        "rockets", "Rockets", "One AA gun a turn strikes a factory up to 3 spaces away.", rocket_range=3
    ),
    pieces.SUPER_SUBMARINES,
    pieces.LONG_RANGE_AIRCRAFT,
    Technology(
        "industrial-technology",
        "Industrial technology",
        "Every unit costs 1 IPC less.",
        {unit.id: UnitBonus(cost=-1) for unit in _UNITS},
    ),
    Technology(
        "heavy-bombers",
        "Heavy bombers",
        "Bombers roll three dice in attacks and raids.",
        {"bomber": UnitBonus(attack_dice=2)},
    ),
)

CLASSIC = Edition(
    id="classic",
    name="Classic",
    units=_UNITS,
    modules=Modules(BIDS, OBJECTIVES, SIGHTINGS, CLEARING),
    combat=CombatRules(
        aa_fires_by_type=False,
        bombardment_per_unit_landed=False,
        defending_submarines_strike_first=False,
        submarine_escape="withdraw",
        planes_need_destroyer=False,
        transports_last=False,
        amphibious_retreat=False,
        transport_carries_extra_infantry=False,
    ),
    factories=FactoryRules(
        unplaced="lost",
        raids="cash",
        originals_unlimited=True,
        least_output=1,
        least_value=0,
        one_aa_gun=True,
    ),
    victory=VictoryRules(enemy_capitals=2, production_side="axis", production=84, individual_winner=True),
    research=ResearchRules((_DEVELOPMENTS,), optional=False, tokens=False, one_rocket_a_turn=True),
    neutral_fee=3,
    aa_fires_on_overflight=True,
    optional_rules=(LONE_FACTORY_BLITZ,),
    reminders=(
        "New ships need a sea zone free of the enemy, or they are lost.",
        "New fighters start on land, never on a carrier.",
        "A territory holds one AA gun: a new gun with nowhere to go is lost.",
        "Flying over a neutral takes it, and costs the fee.",
        "A fighter whose carrier is sunk must land in that sea zone, on an island or another carrier.",
    ),
    splits=pieces.FIVE_POWER_SPLITS,
    movement=MovementRules(
        infantry="infantry",
        only_warships_block=False,
        submarines_slip_through=False,
        ships_may_flee=False,
        any_ship_escorts=False,
        cargo_must_assault=False,
        offloads_in_one_territory=False,
        new_carriers_take_planes=False,
        citations={
            "aa-gun": "Action 2, Antiaircraft Guns",
            "air": "Action 2, Air Units",
            "assault": "Action 2, Amphibious Assaults",
            "blitz": "Action 2, Armor",
            "canals": "Game Set-Up, The Gameboard",
            "carriers": "Action 2, Fighter Planes",
            "combat-move": "Action 2, Combat Movement",
            "factory": "Action 2, Industrial Complexes",
            "neutrals": "Action 2, Violating Neutrality",
            "noncombat-move": "Action 4, Non-Combat Movement",
            "rockets": "Action 1, Develop Weapons, Rockets",
            "sea": "Action 2, Naval Units",
            "spaces": "Game Set-Up, The Gameboard",
            "submarines": "Action 2, Submarines",
            "transports": "Action 2, Transports",
        },
    ),
    citations={
        "aa-gun": "Action 2, Antiaircraft Guns",
        "capital": "Action 3, Capturing an Enemy Capital",
        "capture": "Action 3, Results of Combat",
        "combat": "Action 3, Combat",
        "income": "Action 6, Collect Income",
        "mobilize": "Action 5, Place New Units",
        "neutrals": "Action 2, Violating Neutrality",
        "purchase": "Action 1, Purchase Units",
        "raid": "Action 3, Strategic Bombing Raid",
        "research": "Action 1, Develop Weapons",
        "rockets": "Action 1, Develop Weapons, Rockets",
        "turn": "The 6-Part Action Sequence",
        "victory": "How to Win the War",
    },
)
