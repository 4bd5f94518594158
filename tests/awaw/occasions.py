"""Campaigns brought to the point where a form is offered that a new game lacks, or would refuse.

`OCCASIONS` has, by action type, a function that gives such a campaign.
"""

from tests.awaw.campaigning import Game

AXIS, WEST = "european-axis", "western-allies"
OCCASIONS = {}


def occasion_for(*kinds):
    def register(prepare):
        OCCASIONS.update(dict.fromkeys(kinds, prepare))
        return prepare

    return register


def at_war(date, power, enemy, **how):
    game = Game(date)
    game.do("set_state_of_war", power=power, enemy=enemy, **how)
    return game


def hold(game, faction, project, **fields):
    game.do("set_research_project", faction=faction, project=project, code_name=project[::-1], **fields)
    return game


# Attacks


def attack_on_poland(die):
    game = Game(opens_with="axis")
    game.do("set_force_pool", power="germany", built={"infantry-3-3": 9})
    game.until("axis").do(
        "make_ground_attack", power="germany", against="poland", ground=9, defenders=3, rolls=[die]
    )
    return game


OCCASIONS["take_combat_losses"] = lambda: attack_on_poland(3)
OCCASIONS["choose_combat_result"] = lambda: attack_on_poland(6)


@occasion_for("continue_counterair")
def a_round_of_counterair():
    game = Game(opens_with="axis").until("axis")
    game.do("make_air_attack", power="germany", against="poland", aaf=2, enemy_aaf=2, rolls=[1, 1, 1, 1])
    return game


# Forces and shipyards


def produced(date, faction, project):
    game = hold(Game(date), faction, project, rps=5).until("research")
    game.do("trigger_production", faction=faction, project=project)
    return game


@occasion_for("add_produced_units")
def air_units_produced():
    return produced("spring 1942", AXIS, "air-units").until("axis")


@occasion_for("assign_shipbuilding")
def shipbuilding_produced():
    return produced("spring 1942", AXIS, "shipbuilding").until("axis")


@occasion_for("add_researched_unit")
def jets_announced():
    game = hold(Game("spring 1945"), AXIS, "jets", results=1, best=10).until("axis")
    game.do("announce_research", faction=AXIS, project="jets")
    return game


@occasion_for("advance_ships", "defer_ship")
def a_ship_on_the_slip(date="fall 1939"):
    game = Game(date)
    game.do("place_ship_on_chart", yard="kiel", hull="ship-4", row=3, column="fall")
    return game.until("axis")


@occasion_for("set_australians_fighting")
def india_short_of_oil():
    game = at_war("fall 1942", "japan", "britain")
    game.do("set_oil_reserve", reserve="india", counters=0, lacking=["army"])
    return game.until("axis")


@occasion_for("create_kamikazes")
def japan_with_air_units():
    game = Game("fall 1944")
    game.do("set_force_pool", power="japan", built={"nas": 12, "aaf": 5}, unbuilt={"nas": 5}, training=6)
    return game.until("axis")


@occasion_for("set_atomic_marker")
def a_set_up_after_the_bomb():
    return Game("fall 1945")


@occasion_for("set_ship_back")
def a_shipyard_within_reach_of_the_bomb():
    return a_ship_on_the_slip("spring 1945").until("allies")


@occasion_for("begin_ship_repair")
def a_ship_docked():
    game = Game().until("axis")
    game.do("dock_damaged_ship", yard="kiel", hull="ship-3")
    return game


@occasion_for("build_from_pool")
def units_unbuilt():
    game = Game()
    game.do("set_force_pool", power="germany", unbuilt={"aaf": 5})
    return game.until("axis")


@occasion_for("mobilize_with_production")
def a_mobilization_with_production_to_spend():
    game = produced("spring 1942", "japan", "military-units").until("axis")
    game.do("mobilize_forces", mobilizer="japan", units={"aaf": 5})
    return game


@occasion_for("use_deferred_mobilization")
def a_mobilization_partly_deferred():
    game = Game().until("axis")
    game.do("mobilize_forces", mobilizer="japan", units={"aaf": 3, "nas": 6})
    return game.until("axis", "spring 1940")


@occasion_for("threaten_mapboard_box")
def war_in_asia():
    return at_war("spring 1943", "japan", "britain").until("axis")


@occasion_for("reveal_task_force")
def a_task_force():
    game = Game()
    game.do("set_task_force", faction="japan", power="japan", number=1, roster={"cruisers": 5})
    return game


# Research, intelligence and diplomacy


@occasion_for("announce_research", "roll_for_research")
def projects_under_way():
    game = hold(Game("spring 1942"), AXIS, "air-general", results=2)
    return hold(hold(game, AXIS, "air-drm", rps=2, carried=3), WEST, "radar", results=1).until("research")


@occasion_for("settle_research_roll")
def a_research_roll_with_a_choice():
    game = projects_under_way()
    game.do("roll_for_research", faction=AXIS, project="air-drm", rolls=[6, 1, 5])
    return game


@occasion_for("site_produced_center")
def an_industrial_center_produced():
    return produced("spring 1942", "russia", "ics").until("allies")


@occasion_for("use_counter_intelligence")
def an_enemy_spy_ring():
    game = Game()
    game.do("place_spy_ring", faction=WEST, place="spain")
    return hold(game, AXIS, "counter-intelligence", results=1).until("research")


@occasion_for("play_covert_operation", "play_subversion")
def a_diplomatic_target():
    game = hold(hold(Game(), AXIS, "covert-operations", results=1), "russia", "subversion", results=2, best=3)
    game.do("set_tension", scale="rgt", level=15)
    game.until("axis").do("name_diplomatic_targets", faction=AXIS, targets=["rumania"])
    return game


@occasion_for("trigger_usat_dp")
def dps_in_american_tensions():
    game = Game()
    game.do("set_tension", scale="usat", level=5)
    game.do("allocate_dps", faction=WEST, dps={"usat": 2})
    return game.until("allies")


@occasion_for("count_atomic_bombs", "set_atomic_facility")
def an_atomic_program():
    game = at_war("spring 1945", "germany", "usa")
    hold(game, AXIS, "uranium-separation", results=1, best=8)
    hold(game, AXIS, "atomic-bomb", results=1, best=7)
    return hold(game, AXIS, "uranium-plants", rps=8)


@occasion_for("make_atomic_attack")
def atomic_bombs():
    game = an_atomic_program()
    game.do("count_atomic_bombs", faction=AXIS, gained=3)
    return game.until("axis")


# Oil, bombing and Russia


@occasion_for("fire_salvos", "wage_submarine_warfare")
def war_in_the_west():
    game = at_war("summer 1944", "germany", "britain", since={"season": "fall", "year": 1939})
    game.do("set_oil_center", center="ploesti", holder=AXIS)
    return game.until("axis")


@occasion_for("draw_oil")
def an_oil_reserve_tracked():
    game = Game("fall 1941")
    game.do("set_oil_reserve", reserve=AXIS, counters=2, tracked=True)
    return game.until("axis")


@occasion_for("settle_oil_damage")
def ploesti_bombed():
    game = war_in_the_west().until("allies")
    game.do("bomb_target", power="britain", target="ploesti", bombers=1, defense=0, rolls=[4, 4])
    return game


@occasion_for("repair_oil_source")
def ploesti_damaged():
    game = ploesti_bombed()
    game.do("settle_oil_damage", target="ploesti", pay=False)
    return game.until("axis")


@occasion_for("endure_winter", "raise_centers")
def a_russian_winter():
    game = at_war("winter 1941", "germany", "russia", declared=True)
    game.do("set_mobilizations", mobilizer="russia", begun=5)
    return game.until("allies")


# Japan and the United States


@occasion_for("impose_oil_embargo")
def tension_in_the_pacific():
    game = Game("winter 1941")
    game.do("set_tension", scale="usjt", level=30)
    return game


@occasion_for("locate_carriers")
def japan_declares_war():
    game = tension_in_the_pacific().until("axis")
    game.do("declare_war_on", power="japan", target="usa")
    return game


@occasion_for("play_magic_at_pearl_harbor")
def codebreaking_cards_drawn():
    game = japan_declares_war()
    game.do("draw_codebreaking_cards")
    return game


@occasion_for("roll_pearl_harbor_surprise")
def carriers_located():
    game = japan_declares_war()
    game.do("locate_carriers", faction=WEST, carriers=2, rolls=[4, 5, 6, 6])
    return game


@occasion_for("end_pearl_harbor_strikes")
def pearl_harbor_surprised():
    game = carriers_located()
    game.do("roll_pearl_harbor_surprise")
    return game


@occasion_for("intercept_strike_force")
def a_second_strike():
    game = pearl_harbor_surprised()
    game.do("end_pearl_harbor_strikes", second_strike=True)
    return game


@occasion_for("hold_us_election")
def an_election_year():
    game = Game("spring 1945", opens_with="year-start")
    game.do("set_resistance", power="japan", level=60)
    game.do("next_turn", override="Passed over by a test")
    return game


@occasion_for("impose_election_result")
def an_election_lost():
    game = an_election_year()
    game.do("hold_us_election")
    return game


# Surrenders


@occasion_for("settle_french_surrender")
def paris_taken():
    game = Game("summer 1940").until("allies")
    game.do("check_resistance", power="france", ticks=["paris"], counts={"fleet": 42}, other_dps=0)
    return game


@occasion_for("attack_vichy_colonies")
def vichy_france():
    game = paris_taken()
    game.do("settle_french_surrender", vichy=True, rolls=[6, 6])
    return game.until("allies", "fall 1940")


@occasion_for("roll_for_vichy_colony")
def a_vichy_colony_attacked():
    game = vichy_france()
    game.do("attack_vichy_colonies", colonies=["morocco"])
    return game


@occasion_for("settle_italian_surrender")
def italy_out_of_africa():
    game = Game("fall 1943").until("allies")
    game.do("check_resistance", power="italy", ticks=["out-of-africa"], other_dps=-3)
    return game


@occasion_for("answer_british_offer")
def britain_worn_down():
    game = at_war("fall 1941", "germany", "russia", declared=True)
    game.do("set_resistance", power="france", surrendered={"season": "summer", "year": 1940})
    counts = {"transports": 4, "unbuilt": 29}
    game.until("allies").do("check_resistance", power="britain", ticks=["malta"], counts=counts, other_dps=0)
    return game
