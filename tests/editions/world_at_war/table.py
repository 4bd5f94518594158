"""A table for The World at War. Every figure here that the book does not give is TEST DATA, made up."""

from msgspec.structs import replace

from games.editions import find_scenario
from tests.playing import Game

KNOWN = find_scenario("world-at-war").board
COSTS = {"infantry": 3, "tank": 5, "aa-gun": 5, "factory": 15, "fighter": 12, "bomber": 15}
COSTS |= {"submarine": 8, "transport": 8, "cruiser": 11, "carrier": 18, "battleship": 24}
_VALUES = {"germany": 10, "italy": 4, "romania": 3, "france": 6, "japan": 8, "manchuria": 3, "canada": 3}
_VALUES |= {"eastern-united-states": 10, "western-united-states": 10, "hopeh": 2, "kwangsi": 2}
_VALUES |= {"poland": 2, "spain": 3, "belgium": 0, "netherlands": 0}
_OWNERS = dict.fromkeys(("egypt", "malaya", "trans-jordan"), "uk") | {"hopeh": "china", "kwangsi": "china"}
_OWNERS |= dict.fromkeys(("manchuria", "korea", "shensi"), "japan")
_FACTORIES = ("germany", "italy", "france", "united-kingdom", "japan", "russia", "eastern-united-states")
MONEY = 40
# What the values above add up to, with 1 for every other territory.
PRODUCTION = {"germany": 19, "uk": 17, "france": 21, "japan": 14, "ussr": 15, "usa": 22, "china": 4}


def _filled(land):
    owner = _OWNERS.get(land.id, land.controller)
    facts = {"ipc": land.ipc or _VALUES.get(land.id, 1), "factory": land.id in _FACTORIES}
    return replace(land, original_owner=owner, controller=owner, neutral=not owner, unknown=(), **facts)


TEST_BOARD = replace(
    KNOWN,
    name="TEST DATA: not the real board",
    territories=tuple(map(_filled, KNOWN.territories)),
    powers=tuple(replace(p, starting_ipcs=MONEY, costs=COSTS | p.costs, unknown=()) for p in KNOWN.powers),
)
# The least that starts a game on the known board.
FIGURES = {
    "starting_ipcs": dict.fromkeys(PRODUCTION, MONEY),
    "starting_income": PRODUCTION,
    "costs": {power: {"infantry": 3} for power in PRODUCTION if power != "china"},
}
ALL_FREE = [6] * 12


def fact(question):
    """The answer to a question's id, as the complete test board has it."""
    blank, subject, *unit = question.split(":")
    if blank == "cost":
        return TEST_BOARD.power(subject).costs[unit[0]]
    land = TEST_BOARD.territory(subject)
    factory = "yes" if land.factory else "no"
    return {"ipc": land.ipc, "owner": land.controller or "neutral", "factory": factory}[blank]


class Xeno(Game):
    """At `turn` of game turn `round`, with `held` as markers by territory."""

    def __init__(self, turn="germany", round=1, held=None, board=TEST_BOARD, powers=None, **options):
        markers = {territory: {"controller": holder} for territory, holder in (held or {}).items()}
        position = {"turn": turn, "round": round, "territories": markers, "powers": powers or {}}
        super().__init__("world-at-war", board=board, position=position, **options)

    def enter(self, kind, facts=None, **fields):
        return self.do("edition", matter={"type": kind, **fields}, facts=facts or {})

    def answering(self, kind, **fields):
        """Enter an action, answering from the test board. Gives each list of questions, and the outcome."""
        asked, facts = [], {}
        while getattr(outcome := self.attempt({"type": kind, **fields, "facts": facts}), "questions", ()):
            asked.append([question.id for question in outcome.questions])
            facts |= {question: fact(question) for question in asked[-1]}
        return asked, outcome

    def barred(self, kind, **fields):
        return self.refused("edition", matter={"type": kind, **fields}).code

    def collected(self):
        """End the turn, and give what that added to the leading power's treasury."""
        power, before = self.view.turn, self.ipcs(self.view.turn)
        self.do("end_turn")
        return self.ipcs(power) - before

    def enemies(self, power):
        return self.view.briefing.enemies[power]

    def worth(self, territory):
        position = self.engine.position(self.state)
        return position.value(position.board.territory(territory))

    @property
    def offered(self):
        return [matter.form.id for matter in self.view.briefing.matters]

    def noted(self, kind):
        return " ".join(note.text for note in self.view.briefing.notes if note.kind == kind)
