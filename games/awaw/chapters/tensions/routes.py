"""Who may grant BRPs to whom, by which route and how many (40.2 to 40.8)."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from games.awaw.calendar import GameTurn
from games.awaw.campaign import Campaign
from games.awaw.chapters.economy.areas import all_areas
from games.awaw.chapters.tensions.tracks import effective
from games.awaw.orders import Brps
from games.awaw.powers import MajorPower, alliance_of
from games.awaw.records import WarHistory, war_key
from games.core.records import Record
from games.core.values import Value
from games.core.working import Term, Working, added

RouteId = Literal[
    "italy", "britain", "france", "murmansk", "persia", "turkey", "turkey-by-suez", "siberia",
    "burma-road", "hump", "chinese-port", "canada", "south-africa", "australia", "india",
]  # fmt: skip
MAX_GRANTS = 60


class Route(NamedTuple):
    """No `receiver`: a Commonwealth country, whose builds the grant pays for (40.244)."""

    name: str
    givers: tuple[MajorPower, ...]
    receiver: MajorPower | None
    oceans: tuple[str, ...]
    capacity: int | None
    rule: str


WEST: tuple[MajorPower, ...] = ("usa", "britain", "france")
ROUTES: dict[RouteId, Route] = {
    "italy": Route("Italy", ("germany",), "italy", (), None, "40.32"),
    "britain": Route("Britain", ("usa",), "britain", ("atlantic",), None, "40.331A"),
    "france": Route("France", ("usa", "britain"), "france", ("atlantic",), None, "40.34A"),
    "murmansk": Route("Russia, by Murmansk", WEST, "russia", ("atlantic",), 20, "40.411"),
    "persia": Route("Russia, by Persia", WEST, "russia", ("atlantic", "indian"), 10, "40.51"),
    "turkey": Route("Russia, by Turkey", WEST, "russia", ("atlantic",), 10, "40.61"),
    "turkey-by-suez": Route(
        "Russia, by Suez and Turkey", WEST, "russia", ("atlantic", "indian"), 10, "40.61"
    ),
    "siberia": Route("Russia, by Siberia", ("usa",), "russia", ("pacific",), 10, "40.73"),
    "burma-road": Route("China, by the Burma Road", ("usa",), "china", ("pacific", "indian"), 10, "40.84"),
    "hump": Route("China, over the Hump", ("usa",), "china", ("pacific", "indian"), 5, "40.85"),
    "chinese-port": Route("China, by a port or Indochina", ("usa",), "china", ("pacific",), 10, "40.83"),
    "canada": Route("Canada", ("usa",), None, (), None, "40.244A"),
    "south-africa": Route("South Africa", ("usa",), None, ("atlantic",), None, "40.244B"),
    "australia": Route("Australia", ("usa",), None, ("pacific",), None, "40.244C"),
    "india": Route("India", ("usa",), None, ("pacific", "indian"), None, "40.244D"),
}
LIMITED_BY_USAT = ("britain", "france", "canada", "south-africa")
MUST_BE_OPENED = ("persia", "siberia")


class Grant(Value, frozen=True):
    """`sent` took up the route, `paid` left the giver for good, and `delivered` arrived."""

    giver: MajorPower
    route: RouteId
    sent: Brps
    paid: Brps
    delivered: Brps
    oceans: Annotated[tuple[Annotated[str, Meta(max_length=10)], ...], Meta(max_length=3)] = ()


class Grants(Record, frozen=True):
    """`made` and `lend_lease` are those of the game turn `date`."""

    key = "grants"

    date: GameTurn | None = None
    made: Annotated[tuple[Grant, ...], Meta(max_length=MAX_GRANTS)] = ()
    lend_lease: Brps = 0
    opened: dict[RouteId, GameTurn] = {}


def this_turn(game: Campaign) -> Grants:
    grants = game.read(Grants)
    return grants if grants.date == game.date else Grants(game.date, opened=grants.opened)


def sent_by(game: Campaign, key: RouteId) -> int:
    """The two ways to Turkey share its capacity."""
    way = key.removesuffix("-by-suez")
    return sum(grant.sent for grant in this_turn(game).made if grant.route.removesuffix("-by-suez") == way)


def american_limit(game: Campaign) -> Working | None:
    """None once the U.S. is at war with Germany."""
    if game.at_war("usa", "germany"):
        return None
    usat = effective(game, "usat")
    term = Term(f"One for each level above 25 of effective USAT {usat}, up to 25", min(max(usat - 25, 0), 25))
    return added("american-grant-limit", "American grants each turn", "40.331A", [term])


def american_grants_made(game: Campaign) -> int:
    grants = this_turn(game)
    limited = (grant for grant in grants.made if grant.giver == "usa" and grant.route in LIMITED_BY_USAT)
    return grants.lend_lease + sum(grant.sent for grant in limited)


def capacity(game: Campaign, key: RouteId, taken: int = 0) -> Working | None:
    """Each turn, less what partisans and oil have `taken`."""
    route = ROUTES[key]
    if route.capacity is None:
        return None
    terms = [Term("The route's capacity", route.capacity), Term("Partisans and oil shipments", -taken)]
    war = war_key("germany", "russia")
    if key == "murmansk" and (since := game.war_began("germany", "russia")):
        turns = game.date.number - since.number + (game.read(WarHistory).declarers.get(war) != "russia")
        terms[0] = Term(
            "Five for each Allied turn since the war in Russia began, up to 20", min(5 * turns, 20)
        )
    vladivostok = all_areas(game).get("vladivostok")
    cut = game.at_war("japan", "russia") or (vladivostok and vladivostok.holder == "japan")
    if key == "siberia" and cut:
        terms.append(Term("Japan is at war with Russia, or holds Vladivostok", -5, "40.73B"))
    return added("route-capacity", f"Capacity to {route.name}", route.rule, terms)


def bar(game: Campaign, key: RouteId, giver: MajorPower) -> tuple[str, str] | None:
    """The words and the rule that close a route to a giver, if any do."""
    route, areas = ROUTES[key], all_areas(game)
    if giver not in route.givers:
        return "That power may not grant BRPs by this route.", "40.31"
    if route.receiver == "russia" and not game.at_war("germany", "russia"):
        return "Russia and Germany must be at war.", "40.36"
    if route.receiver == "russia" and giver == "usa" and not game.at_war("usa", "germany"):
        return "The U.S. must be at war with Germany.", "40.331B"
    opened = game.read(Grants).opened.get(key)
    if key in MUST_BE_OPENED and (opened is None or opened.number >= game.date.number):
        return "The route must have been opened in an earlier turn.", "40.54" if key == "persia" else "40.71"
    paris = areas.get("paris")
    if key == "france" and paris and paris.holder and alliance_of(paris.holder) == "axis":
        return "Paris must be under Allied control.", "40.331A"
    needed = game.at_war("usa", "japan") or game.standing("britain").surrendered
    if key in ("australia", "india") and not needed:
        return "The U.S. must be at war with Japan, or Britain have surrendered.", "40.332B"
    return None
