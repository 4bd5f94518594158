"""Naval battles, begun and taken from step to step as a phone would."""

from games.awaw.chapters.forces.stocks import stock
from games.awaw.chapters.sea_battle.records import SeaBattles
from games.awaw.powers import FACTIONS
from tests.awaw.campaigning import Game

AXIS, WEST = "european-axis", "western-allies"


def ship(name, kind, **more):
    return {"name": name, "kind": kind, **more}


def war_at_sea(power="germany", enemy="britain", date="summer 1942"):
    game = Game(date)
    game.do("set_state_of_war", power=power, enemy=enemy)
    return game


def next_forms(game, *factions):
    reminders = game.engine.reminders(game.state, factions or FACTIONS)
    return [each.form for each in reminders if each.due and each.form and each.form.flow == "naval-battles"]


def usual(fields):
    values = {f.name: usual(f.fields) if f.kind == "group" and f.required else f.default for f in fields}
    return {name: value for name, value in values.items() if value is not None}


def step(game, kind, faction=None, **fields):
    """Enter the next step's form, which must be of this kind, with its defaults apart from `fields`."""
    form = next_forms(game, *filter(None, [faction]))[0]
    assert form.fixed["type"] == kind, form.title
    return game.do(**usual(form.fields) | fields | form.fixed)


def battle(game):
    return list(game.read(SeaBattles).battles.values())[-1]


def denmark_strait(game=None, **support):
    """Bismarck and a cruiser against two battleships."""
    game = (game or war_at_sea()).until("axis")
    game.do(
        "begin_sea_battle",
        axis={
            "power": "germany",
            "ships": [ship("Bismarck", "capital-4")],
            "cruisers": 1,
            "support": support,
        },
        allies={"power": "britain", "ships": [ship("Hood", "capital-3"), ship("Wales", "capital-4")]},
    )
    return game


def midway(american=None):
    """Two TFs a side, up to the numbering of their groups."""
    game = war_at_sea("japan", "usa")
    game.do("set_force_pool", power="japan", built={"nas": 20})
    game.do("set_force_pool", power="usa", built={"nas": 20})
    rosters = {
        ("japan", 1): {"ships": [ship("Akagi", "cv"), ship("Kaga", "cv")], "cruisers": 3, "nas": 6},
        ("japan", 2): {"ships": [ship("Yamato", "capital-5")], "cruisers": 3},
        ("usa", 1): {"ships": [ship("Hornet", "cv"), ship("Yorktown", "cv")], "cruisers": 3, "nas": 6},
        ("usa", 2): american or {"cruisers": 5},
    }
    for (power, number), roster in rosters.items():
        faction = WEST if power == "usa" else power
        game.do("set_task_force", faction=faction, power=power, number=number, roster=roster)
    game.until("axis").do(
        "begin_sea_battle",
        axis={"power": "japan", "task_forces": ["japan-1", "japan-2"]},
        allies={"power": "usa", "task_forces": ["usa-1", "usa-2"]},
    )
    return game


def groups_formed(game=None, japan=(4, 2), usa=(3, 5)):
    """The first number is that of a side's carriers."""
    game = game or midway()
    step(game, "form_combat_groups", "japan", numbers={"japan-1": japan[0], "japan-2": japan[1]})
    step(game, "form_combat_groups", WEST, numbers={"usa-1": usa[0], "usa-2": usa[1]})
    return game


def graf_spee(*rolls):
    game = war_at_sea().until("axis")
    game.do("send_raiders", power="germany", ships=[ship("Graf Spee", "capital-2")], cves=0, rolls=rolls)
    return game


def pool(game, power, unit):
    held = stock(game.seen_by(), power, unit)
    return held.built, held.unbuilt
