"""Where the newcomer's guide departs from Classic's. Each power's own rules are in its reminders."""

from collections.abc import Iterator

from games.editions.world_at_war import wars
from games.editions.world_at_war.named import RUSSIA, USA
from games.editions.world_at_war.technology import COPY_COST, ROLL_COST
from games.rules.model.decision import ipcs
from games.rules.model.module import RuleModule, Tip
from games.rules.model.position import Position

_ROOM = (
    "An area takes as many plain infantry as it is worth, without a factory. A factory there takes that many "
    "more units, of any kind."
)
_GUNS = (
    "One defending AA gun fires in every battle round, at planes or at tanks. Guns can be taken as losses."
)
_DAMAGE = "A battleship sinks at its second hit. After one it cannot attack, and defends at 3 until repaired."

# Step, topic, text and section.
_TIPS = (
    ("purchase", "room", _ROOM, "1.1, 1.2"),
    ("purchase", "costs", "Each power has its own prices, which are on its set-up chart.", "1.6"),
    (
        "purchase",
        "research",
        f"Research is listed below the units. Name one technology, and pay {ipcs(ROLL_COST)} a die. Once "
        f"anybody has it, others may copy it from the next round for {ipcs(COPY_COST)}.",
        "11.1",
    ),
    (
        "combat-move",
        "blitz",
        "Land units stop in the first enemy area. Only a tank may blitz: take an empty one and drive on.",
        "12.1",
    ),
    (
        "combat-move",
        "neutrals",
        "A neutral defends itself, and joins your enemies if your attack fails. Britain and France must roll "
        "to invade one, and the United States never may.",
        "9.1, 13.0, 13.7",
    ),
    (
        "combat-move",
        "war",
        "Attack only powers that you are at war with. Declare war first, under War on the Turn tab.",
        "6.1, 7.1, 8.1, 9.1, 10.1",
    ),
    ("combat", "aa-gun", _GUNS, "1.7"),
    ("combat", "two-hits", _DAMAGE, "1.3"),
    (
        "combat",
        "capital",
        "Each capital has its own terms when it falls. Referee applies them as you mark the capture.",
        "6.5, 7.8, 8.2, 8.4, 9.7, 10.5",
    ),
    (
        "noncombat-move",
        "aa-gun",
        "An AA gun that did not attack as artillery may move now.",
        "1.8",
    ),
    (
        "noncombat-move",
        "rail",
        "A few land units that have not moved may go any distance by rail, over friendly land. Keep in mind, "
        "on the Turn tab, says how many.",
        "4.0",
    ),
    (
        "mobilize",
        "table",
        "Put new infantry in areas that have a value, and other units at factories. You must have held the "
        "area since the turn began. Ships go in a sea zone beside a factory.",
        "1.1, 1.2",
    ),
    ("mobilize", "room", _ROOM, "1.1, 1.2"),
    (
        "income",
        "gifts",
        "Money passes between allies only as lend-lease: from the United States, or from Britain to France.",
        "3.0",
    ),
    (
        "income",
        "victory",
        "The Allies win by conquering Germany and Japan. The Axis win with a lead of 20 in income, by "
        "conquering the United States, or by conquering Britain with Russia down to partisans.",
        "14.0",
    ),
    ("attacked", "aa-gun", _GUNS, "1.7"),
    ("attacked", "two-hits", _DAMAGE, "1.3"),
    (
        "attacked",
        "allies",
        "Allies in one area defend together. The attacker may say whose units fall first.",
        "2.1",
    ),
)


def _tips(game: Position) -> Iterator[Tip]:
    yield from (Tip(*tip) for tip in _TIPS)
    if len(game.acting) > 1:
        first, second = map(game.name, game.acting[:2])
        text = f"{first} and {second} share this turn, but each buys with its own money."
        yield Tip("purchase", "purses", text, "8.3, 9.8")
    if game.power in (RUSSIA, USA) and wars.in_peacetime(game, game.power):
        text = f"In peacetime {game.name(game.power)} collects a fixed sum, whatever its areas are worth."
        yield Tip("income", "table", text, "9.6, 10.2")
    if game.power == USA and wars.in_peacetime(game, USA):
        text = (
            "In peacetime the United States builds nothing: it saves, lends or gives aid. Its ally may buy."
        )
        yield Tip("purchase", "table", text, "9.6")


GUIDE = RuleModule("guide", guide=_tips)
