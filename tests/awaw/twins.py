"""Two games, played from the forms on offer, that differ only in the content of one faction's secrets."""

import random
from collections import Counter
from typing import get_args

from games.awaw.chapters.research.projects import AXIS, JAPAN, WEST
from games.awaw.engine import any_order
from games.awaw.orders import SecretOrder
from games.awaw.powers import FACTIONS, alliance_of
from games.awaw.secrets import SealedOrder
from games.core.refusal import Refusal
from tests.awaw.campaigning import Game, seat_of
from tests.awaw.filling import filled, offered, tried

SEED, ORDERS_A_TURN, FILLINGS = "00" * 32, 16, 8
ORDERS = {kind.__struct_config__.tag: kind for kind in get_args(any_order()) if kind is not SealedOrder}
SECRET = {tag for tag, kind in ORDERS.items() if issubclass(kind, SecretOrder)}
# A rule makes the fields of these secret orders public. The same order must look the same in both games.
ANNOUNCED = {
    "trigger_production",  # 42.17
    "count_atomic_bombs",  # when one is used
    "make_atomic_attack",
    "place_spy_ring",
    "use_counter_intelligence",
    "play_covert_operation",
    "play_codebreaking_card",
}
# These show a part of the secret records too. Any order in neither set must give nothing away at all.
REVEALING = {
    "roll_for_research",  # the code name, 41.5
    "announce_research",
    "name_diplomatic_targets",  # 49.425
    "play_subversion",
    "play_magic_at_pearl_harbor",
    "reveal_task_force",
    "form_combat_groups",  # their numbers, 22.423B, and then their search dice
    "launch_air_strike",
    "locate_carriers",  # those in port, 51.31
}
# Fields of a secret order that the table can see for itself, and so are the same in both games.
IN_PLAIN_SIGHT = {
    "set_task_force": ("power", "number"),
    "disband_task_force": ("power", "number"),
    "add_codebreaking_card": ("pool",),
}
SPYING = {"place_spy_ring"}  # another faction's ring would go on showing the keeper's secrets (46.41)


class Twins:
    """Leaves out any step that a rule would reveal differently.

    `steps` were sent, and `entered` counts the types of those accepted.
    """

    def __init__(self, keeper, date):
        self.rng, self.keeper = random.Random(keeper), keeper
        self.games = (Game(date, seed=SEED), Game(date, seed=SEED))
        self.others = sorted(FACTIONS.keys() - {keeper})
        self.steps, self.tries, self.entered = [], Counter(), Counter()

    def both(self, type, twin=None, **fields):
        """An order that must be accepted and look the same, though `twin` changes it in the second game."""
        order = {"type": type, "override": "A test", **fields}
        mover = next(faction for faction in self.playing() if faction != self.keeper)
        assert self.step(fields.get("faction", mover), [order, order | (twin or {})]), order

    def playing(self):
        now = self.games[0].state.now
        return [faction for faction in sorted(FACTIONS) if not now.phase or alliance_of(faction) == now.part]

    def end_turn(self):
        for faction in self.playing():
            self.step(faction, [{"type": "next_turn", "override": "At random"}] * 2, may_umpire=True)

    def keep_secrets(self, kinds=SECRET):
        """The keeper tries each of these that it is offered: two different orders, or failing that one."""
        one, two = (offered(game, self.keeper) for game in self.games)
        for kind in sorted(one.keys() & two.keys() & kinds):
            if not self.differently(kind, one[kind], two[kind]):
                self.alike(kind, one[kind])

    def differently(self, kind, *forms):
        orders = [self.order(game, some) for game, some in zip(self.games, forms, strict=True)]
        orders[1] |= {name: orders[0][name] for name in IN_PLAIN_SIGHT.get(kind, ())}
        return self.step(self.keeper, orders, may_differ=kind in ANNOUNCED | REVEALING)

    def alike(self, kind, forms=None):
        forms = forms or offered(self.games[0], self.keeper)[kind]
        orders = (self.order(self.games[0], forms) for _ in range(1 if self.entered[kind] else FILLINGS))
        return any(self.step(self.keeper, [order, order], may_differ=kind in REVEALING) for order in orders)

    def play_a_turn(self):
        """Another faction sends the types not yet entered, and those that they lead to."""
        self.keep_secrets(set(self.rng.sample(sorted(SECRET), len(SECRET) // 2)))
        other, sent = self.rng.choice(self.others), set(SPYING)
        for share in (ORDERS_A_TURN - 6, 3, 3):
            forms = offered(self.games[0], other)
            kinds = sorted(forms.keys() - sent)
            self.rng.shuffle(kinds)
            kinds.sort(key=lambda kind: (self.entered[kind], self.tries[kind]))
            for kind in kinds[:share]:
                sent.add(kind)
                self.tries[kind] += 1
                self.step(other, [self.order(self.games[0], forms[kind])] * 2, may_umpire=True)
        self.end_turn()

    def order(self, game, forms):
        """One that the game accepts, if a few tries find it. Otherwise its refusal is worth comparing."""
        for _ in range(FILLINGS):
            order = filled(self.rng, self.rng.choice(forms)) | {"override": "At random"}
            if order["type"] in SECRET:
                order.pop("rolls", None)  # real dice may be public, and are no secret's content
            if not isinstance(tried(game, order), Refusal):
                break
        return order

    def outward(self, outcome):
        """All that the other factions learn of an outcome between them."""
        if isinstance(outcome, Refusal):
            return outcome
        engine = self.games[0].engine
        _, events = engine.shown(None, outcome.events, self.others)
        dice = sum(len(roll.faces) for roll in engine.rolls(outcome.events))
        return events, outcome.lines, outcome.warnings, dice

    def step(self, faction, orders, may_differ=False, may_umpire=False):
        """Whether both games took it."""
        seat = seat_of(faction)
        outcomes = [tried(game, order, seat) for game, order in zip(self.games, orders, strict=True)]
        refused = any(isinstance(outcome, Refusal) for outcome in outcomes)
        if refused and faction == self.keeper:
            return False
        if may_umpire and not refused:
            may_differ = all(self.games[0].engine.secrets.consulted(outcome.events) for outcome in outcomes)
        kind, (one, two) = orders[0]["type"], map(self.outward, outcomes)
        if may_differ and one != two:
            return False
        assert one == two, f"{kind} gives a secret away; if a rule says so, add it to ANNOUNCED or REVEALING"
        self.steps.append((faction, orders))
        if not refused:
            self.entered[kind] += 1
            for game, order in zip(self.games, orders, strict=True):
                game.enter(order, seat)
        return not refused


def open_the_war(twins):
    """One game turn in which every secret order has its occasion. Whatever is on offer then is tried."""
    keeper = twins.keeper

    def hold(project, twin=None, **fields):
        twins.both("set_research_project", twin, faction=keeper, project=project, **fields)

    def try_the_rest():
        for _ in range(2):  # one may lead to another
            twins.keep_secrets(SECRET - twins.entered.keys())

    twins.both("set_tension", scale="rgt", level=15)
    twins.keep_secrets({"allocate_rps", "allocate_dps"})
    twins.alike("set_task_force")
    twins.alike("reveal_task_force")
    twins.keep_secrets()
    twins.end_turn()
    hold("ctl", {"rps": 3}, code_name="Otter", rps=1, results=1)
    twins.both("roll_for_research", faction=keeper, project="ctl")
    for project in ("counter-intelligence", "covert-operations", "subversion", "winter-preparation"):
        hold(project, {"rps": 5}, code_name=project[::-1], rps=4, results=1, best=4)
    hold("atomic-bomb", {"best": 7}, code_name="Heron", results=1, best=4)
    twins.both("count_atomic_bombs", {"gained": 2}, faction=keeper, gained=1)
    try_the_rest()
    twins.end_turn()
    twins.both("go_to_phase", phase="declarations")
    twins.both("declare_war_on", power="japan", target="usa")
    twins.both("draw_codebreaking_cards")
    if keeper != JAPAN:
        twins.both(
            "allocate_dps", {"dps": {"usat": 1, "turkey": 1}}, faction=keeper, dps={"usat": 1, "sweden": 1}
        )
    twins.both("name_diplomatic_targets", faction=AXIS, targets=["hungary"])
    try_the_rest()
    twins.end_turn()
    if keeper != JAPAN:
        twins.both("name_diplomatic_targets", faction=keeper, targets=["greece"])
    if keeper == WEST:
        fight_at_sea(twins)
    try_the_rest()


def fight_at_sea(twins):
    """Two American TFs strike unfound. The twins differ in their ships, their numbers and their CAP."""
    own, fight = {"faction": WEST, "power": "usa"}, {"battle": "battle-1"}
    carriers = {"ships": [{"name": "Hornet", "kind": "cv"}], "cruisers": 4, "nas": 3}
    twins.both("set_task_force", **own, number=11, roster=carriers)
    twins.both("set_task_force", {"roster": {"destroyers": 14}}, **own, number=12, roster={"cruisers": 5})
    americans = {"power": "usa", "task_forces": ["usa-11", "usa-12"]}
    twins.both("begin_sea_battle", axis={"power": "japan", "cruisers": 2}, allies=americans)
    swapped = {"numbers": {"usa-11": 3, "usa-12": 2}}
    twins.both("form_combat_groups", swapped, faction=WEST, **fight, numbers={"usa-11": 2, "usa-12": 3})
    twins.both("order_air_defenses", {"cap": {}}, faction=WEST, **fight, cap={"allies2": 1})
    twins.both("order_screening", {"screened": []}, faction=WEST, **fight, screened=["allies2-light"])
    twins.both("search_in_battle", **fight, rolls=[1])
    twins.both("launch_air_strike", faction=WEST, **fight, target="axis1", squadrons={"usa": 2})
    twins.both("call_off_sea_battle", **fight)
