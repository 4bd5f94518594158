"""Areas that join a major power without a conquest or a diplomatic roll (64.35, 64.41, 84.2, 84.3)."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from games.awaw.calendar import FIRST_TURN, GameTurn
from games.awaw.campaign import Campaign
from games.awaw.chapters.economy.alliances import EUROPEAN_POWERS, european_enemies
from games.awaw.chapters.economy.areas import Area, Territory, put_areas
from games.awaw.play import Play
from games.awaw.powers import NAMES, MajorPower, alliance_of
from games.awaw.records import WarHistory, war_key

EASTERN_POLAND = "eastern-poland"
EAST_INDIES = ("borneo", "java", "sumatra")


class Handover(NamedTuple):
    """It comes by itself, in the Allied player turn of `date`."""

    area: str
    power: MajorPower
    date: GameTurn
    rule: str


class Association(NamedTuple):
    """It depends on the board or on a choice, so the players enter it."""

    area: str
    power: MajorPower
    why: str
    rule: str


def _unclaimed(game: Campaign) -> dict[str, Area]:
    areas = game.read(Territory).areas.items()
    return {key: area for key, area in areas if not (area.holder or area.paid or area.reverts_to)}


def _allied_turn_after_war(game: Campaign, power: MajorPower) -> GameTurn | None:
    """The first that begins with `power` at war with Japan."""
    began = game.war_began("japan", power)
    american = game.read(WarHistory).declarers.get(war_key("japan", "usa")) == "usa"
    return began and began.after(american and game.war_began("japan", "usa") == began)


def handovers(game: Campaign) -> list[Handover]:
    """Past and future, of the areas that nobody holds."""
    found = [Handover(EASTERN_POLAND, "russia", FIRST_TURN, "64.35")]
    if date := _allied_turn_after_war(game, "usa"):
        found.append(Handover("philippines", "usa", date, "89.42"))
    if date := _allied_turn_after_war(game, "britain"):
        found += (Handover(key, "britain", date.after(), "89.24") for key in EAST_INDIES)
    unclaimed = _unclaimed(game)
    return [each for each in found if each.area in unclaimed and each.power in game.in_play()]


def hand_over(game: Play, turn_ends: bool) -> None:
    """Eastern Poland is a conquest, as the turn ends. The others associate as it begins."""
    for key, power, date, rule in handovers(game) if game.now.part == "allies" else ():
        if date == game.date and turn_ends == (key == EASTERN_POLAND):
            area = replace(game.read(Territory).areas[key], holder=power, diplomatic=not turn_ends)
            put_areas(game, {key: area})
            game.say(f"{area.name} passes to {NAMES[power]} ({rule})")


def _survivors(game: Campaign) -> Iterator[Association]:
    """In the defender's first turn after the attack, or after a neutral attacker goes to war (84.22)."""
    axis_moves = game.now.part == "axis"
    protector: MajorPower = "germany" if axis_moves else "britain"
    recent = (game.date, game.date.after(-1))
    attackers = [power for power in EUROPEAN_POWERS if alliance_of(power) != game.now.part]
    for key, area in game.read(Territory).areas.items():
        if area.kind != "minor-country" or area.reverts_to or (area.holder and area.share is None):
            continue
        for power in (power for power in attackers if game.at_war(power, key)):
            wars = [game.war_began(power, enemy) for enemy in european_enemies(game, power)]
            belligerent = min(filter(None, wars), key=lambda date: date.number, default=None)
            if belligerent and (game.war_began(power, key) == recent[axis_moves] or belligerent in recent):
                rule = "64.41" if key == "poland" else "84.21"
                yield Association(key, protector, "if it survived the attack", rule)
                break


def _following_germany_or_japan(game: Campaign) -> Iterator[Association]:
    areas, recent = game.read(Territory).areas, (game.date, game.date.after(-1))
    indochina = areas.get("french-indochina")
    if game.at_war("japan", "britain") and indochina and indochina.holder == "japan":
        yield Association("thailand", "japan", "if French Indochina was occupied in an earlier turn", "84.32")
    if game.war_began("germany", "russia") in recent:
        yield Association("finland", "germany", "if it has fought a border war", "84.23")
    if any(game.war_began(power, "portugal") == recent[1] for power in ("britain", "france", "usa")):
        yield Association("spain", "germany", "since Portugal was attacked", "84.24")


def associations(game: Campaign) -> list[Association]:
    """Those that may be due in this player turn."""
    found = [*_survivors(game), *_following_germany_or_japan(game)] if game.now.phase else []
    areas = game.read(Territory).areas
    free = [key for key, area in areas.items() if not area.reverts_to and (not area.holder or area.share)]
    return [each for each in found if each.area in free and each.power in game.moving()]
