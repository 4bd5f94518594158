"""The figures of the national rules of combat."""

from games.combat.doctrine import NEUTRAL, Allowance, Condition, Doctrine, SpecialUnit
from games.editions.world_at_war.named import MAJOR_POWERS, POWERS

_CONDITIONS = (
    Condition(
        id="japanese-home-defence",
        name="Japanese home defence: infantry defend on 3",
        rule="7.7",
        defence={"infantry": 3},
        power="japan",
        territory="japan",
    ),
    # Neither may attack the other earlier, so a Russian attack in round 5 is the declaration of war.
    Condition(
        id="broken-pact",
        name="Russia breaks the pact: Japanese infantry defend on 3",
        rule="7.2",
        defence={"infantry": 3},
        power="japan",
        against="ussr",
        round=5,
    ),
    Condition(
        id="british-home-defence",
        name="British home defence: infantry defend on 3, fighters on 5",
        rule="8.7",
        defence={"infantry": 3, "fighter": 5},
        power="uk",
        territory="united-kingdom",
    ),
    Condition(
        id="swiss",
        name="Swiss infantry defend on 3",
        rule="13.1",
        defence={"infantry": 3},
        power=NEUTRAL,
        territory="switzerland",
        bars_tanks_of="germany",
    ),
    Condition(
        id="finnish",
        name="Finnish infantry defend on 3, and each hit counts twice",
        rule="13.4",
        defence={"infantry": 3},
        double_hits=("infantry",),
        power=NEUTRAL,
        territory="finland",
    ),
    Condition(
        id="chinese-morale",
        name="Chinese infantry roll for morale",
        rule="9.9",
        role="attacker",
        morale=("infantry",),
        power="china",
    ),
)

CHARGES = Allowance("japan", most=3, rule="7.5", hits_on=2)
DIVES = Allowance("japan", most=1, rule="7.6", hits_on=5)
LANDINGS = Allowance("usa", most=4, rule="9.3", hits_on=2, from_round=5)
SPECIAL_TRANSPORTS = Allowance("usa", most=2, rule="9.5", from_round=5)

DOCTRINE = Doctrine(
    conditions=_CONDITIONS,
    banzai=CHARGES,
    kamikaze=DIVES,
    marines=LANDINGS,
    special_transports=SPECIAL_TRANSPORTS,
    rocket_artillery=2,  # 11.3
    attacker_picks_loser=True,  # 2.1
    bombers_only_carry=True,  # 1.5
    neutrals_defend=True,  # 13.0
    special_units={
        "paratrooper": SpecialUnit(MAJOR_POWERS, "1.5", most=4),
        "ss-panzer": SpecialUnit(("germany",), "6.8", most=4, from_round=3),
        "ss-panzergrenadier": SpecialUnit(("germany",), "6.9", most=6, from_round=2),
        "u-boat-pen": SpecialUnit(("germany",), "6.10"),
        "armored-infantry": SpecialUnit(("usa",), "9.4", most=6, from_round=5),
        "partisan": SpecialUnit(("ussr",), "10.6"),
        "guard": SpecialUnit(("ussr",), "10.7", most=4, from_round=5),
        "heavy-bomber": SpecialUnit(POWERS, "11.2", most=2, technology="heavy-bombers"),
    },
    order_of_loss=(
        *("partisan", "infantry", "aa-gun", "paratrooper", "guard", "armored-infantry"),
        *("ss-panzergrenadier", "tank", "ss-panzer", "transport", "submarine", "cruiser"),
        *("fighter", "bomber", "carrier", "heavy-bomber", "battleship"),
    ),
)
