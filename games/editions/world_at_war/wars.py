"""When each power may go to war, and what a declaration sets off (6.1, 7.1, 7.2, 8.1, 9.1, 10.1 to 10.3)."""

from games.editions.world_at_war.named import (
    ALLIES,
    AXIS,
    BRITAIN,
    CHINA,
    FRANCE,
    GERMANY,
    JAPAN,
    RUSSIA,
    USA,
)
from games.rules.model.decision import Decision, ipcs
from games.rules.model.module import RuleModule
from games.rules.model.position import Position
from games.rules.modules.politics import Politics, WarDeclared, begin_war, first_declared, politics

PURGE_BONUS = 20
# Until this round, a neutral power has a fixed income and may not declare war.
PEACE_ENDS = {RUSSIA: 5, USA: 6}


def in_peacetime(game: Position, power: str) -> bool:
    """Whether its income is still the fixed one (9.6, 10.2)."""
    return game.round < PEACE_ENDS.get(power, 0) and not game.enemies(power)


def purged(game: Position) -> bool:
    """Whether this is the round in which Germany declared war on Russia (10.3)."""
    return first_declared(game, GERMANY, RUSSIA) == game.round


def _purge(game: Decision, war: WarDeclared) -> None:
    if (war.power, war.enemy) == (GERMANY, RUSSIA):
        game.receive(RUSSIA, PURGE_BONUS, "bonus", "Attacked by Germany")
        game.say(f"{game.name(RUSSIA)} receives {ipcs(PURGE_BONUS)}, and may attack only one area this turn")
        game.say("Romania's forces are free to move, and Germany's treaty payment ends")


def bring_in_america(game: Decision) -> None:
    if not all(game.at_war(USA, enemy) for enemy in AXIS):
        for enemy in AXIS:
            begin_war(game, enemy, USA)
        game.say(f"This brings {game.name(USA)} into the war, against both Axis powers")


POLITICS = politics(
    Politics(
        section="5.1",
        opening_wars=[(GERMANY, BRITAIN), (JAPAN, CHINA)],
        earliest={
            **{(GERMANY, ally): (1, "6.1") for ally in ALLIES},
            **{(JAPAN, ally): (1, "7.1") for ally in ALLIES},
            (JAPAN, RUSSIA): (6, "7.2"),
            (BRITAIN, JAPAN): (6, "8.1"),
            (CHINA, GERMANY): (6, "9.8"),
            **{(USA, enemy): (PEACE_ENDS[USA], "9.1") for enemy in AXIS},
            **{(RUSSIA, enemy): (PEACE_ENDS[RUSSIA], "10.1") for enemy in AXIS},
        },
        counts_as={FRANCE: BRITAIN},  # 2.1
        attack_declares=True,
    )
)
PURGES = RuleModule("purges", notices={WarDeclared: _purge})
