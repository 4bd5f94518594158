"""The occasions of a naval battle's steps. Importing this adds them to `OCCASIONS`."""

from tests.awaw import at_sea
from tests.awaw.occasions import occasion_for


@occasion_for("begin_sea_battle", "send_raiders")
def two_navies_at_war():
    return at_sea.war_at_sea().until("axis")


occasion_for("form_combat_groups", "call_off_sea_battle", "set_battle_support")(at_sea.midway)
occasion_for("search_in_battle", "order_air_defenses", "order_screening")(at_sea.groups_formed)
occasion_for("fire_volley", "correct_combat_group")(at_sea.denmark_strait)


@occasion_for("launch_air_strike")
def carriers_found():
    game = at_sea.groups_formed()
    at_sea.step(game, "search_in_battle", rolls=[1, 4])
    return game


@occasion_for("fly_air_strike")
def a_strike_launched():
    game = carriers_found()
    at_sea.step(game, "launch_air_strike")
    return game


@occasion_for("attack_from_the_air")
def a_strike_through():
    game = a_strike_launched()
    at_sea.step(game, "fly_air_strike", rolls=[1] * 7)
    return game


@occasion_for("engage_combat_group")
def a_distant_group_found():
    game = at_sea.groups_formed(japan=(4, 1))
    at_sea.step(game, "search_in_battle", rolls=[5, 1, 6])
    at_sea.step(game, "launch_air_strike", target="none")
    return game


@occasion_for("answer_chase")
def a_distant_group_chased():
    game = a_distant_group_found()
    at_sea.step(game, "engage_combat_group")
    return game


def guns_silent(**support):
    """Hood is damaged."""
    game = at_sea.denmark_strait(**support)
    at_sea.step(game, "fire_volley", rolls=[1, 1, 1, 1, 1, 1])
    at_sea.step(game, "fire_volley", rolls=[6, 6, 1])
    return game


occasion_for("end_battle_round", "reinforce_sea_battle")(guns_silent)
occasion_for("attack_in_battle_by_submarine")(lambda: guns_silent(submarines=1))
occasion_for("engage_raiders")(lambda: at_sea.graf_spee(5, 2, 2))
occasion_for("raid_transports")(lambda: at_sea.graf_spee(1))


@occasion_for("send_ships_for_repair")
def a_battle_broken_off():
    game = guns_silent()
    at_sea.step(game, "end_battle_round", withdrawn=["allies"])
    return game


@occasion_for("hunt_raiders_home")
def transports_raided():
    game = at_sea.graf_spee(1)
    at_sea.step(game, "raid_transports")
    return game
