"""The grants sheet (40)."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, SheetRow, SheetSection
from games.awaw.chapters.tensions.routes import (
    LIMITED_BY_USAT,
    MAX_GRANTS,
    ROUTES,
    WEST,
    Grant,
    Grants,
    RouteId,
    american_grants_made,
    american_limit,
    bar,
    capacity,
    sent_by,
    this_turn,
)
from games.awaw.orders import Few, Order
from games.awaw.play import Play
from games.awaw.powers import NAMES, MajorPower, alliance_of, named
from games.core.forms import Form, form, titled
from games.core.values import Value
from games.core.words import counted
from games.core.working import Term, Working, added, total

BRPS_PER_TRANSPORT = 5
OPENINGS = {"persia": "the Persian route", "siberia": "the Alaska highway"}
Ocean = Literal["atlantic", "indian", "pacific"]


class GrantHazards(Value, frozen=True):
    lost: Annotated[Few, titled("BRPs lost to attacks", "One for each hit on a convoy (40.46).")] = 0
    transports_left: Annotated[Few, titled("Transports that survive", "If any were sunk.")] | None = None
    turned_back: Annotated[bool, Meta(description="What survives returns to the giver (40.47).")] = False
    capacity_taken: Annotated[
        Few, Meta(description="By partisans, ten for each oil counter shipped, five for Dutch Harbor.")
    ] = 0
    oceans: Annotated[
        tuple[Ocean, ...], titled("Oceans crossed", "If not the usual ones.", max_length=3)
    ] = ()


class GrantBrps(Order, frozen=True, tag="grant_brps"):
    """A grant, entered once any attacks on it are resolved."""

    route: Annotated[RouteId, titled("To")]
    giver: Annotated[MajorPower, titled("From")]
    brps: Annotated[int, titled("BRPs", ge=1, le=999)]
    hazards: Annotated[GrantHazards, titled("Losses and route")] | None = None


class OpenGrantRoute(Order, frozen=True, tag="open_grant_route"):
    """Pay to open the Persian route or build the Alaska highway. It is free during the set-up."""

    route: Literal["persia", "siberia"]
    power: Annotated[MajorPower, titled("Paid by")]


def american_grants_left(game: Campaign) -> int | None:
    """To the Western Allies this turn. None: no limit."""
    limit = american_limit(game)
    return None if limit is None else max(int(limit.value) - american_grants_made(game), 0)


def _check_american_limit(game: Play, brps: int) -> None:
    working = american_limit(game)
    if working and brps > (left := game.figure(working) - american_grants_made(game)):
        game.forbid(
            "grant-limit", f"USAT allows {counted(max(left, 0), 'more BRP')} of grants this turn.", "40.331A"
        )


def lend_lease(game: Play, brps: int) -> None:
    """Count American prewar spending on Western Allied ships against the grant limit. It pays nothing."""
    _check_american_limit(game, brps)
    grants = this_turn(game)
    game.put(replace(grants, lend_lease=min(grants.lend_lease + brps, 9999)))


def transports_for(brps: int) -> int:
    return -(-brps // BRPS_PER_TRANSPORT)


def _check_route(game: Play, action: GrantBrps, hazards: GrantHazards, oceans: tuple[str, ...]) -> None:
    key, brps = action.route, action.brps
    if barred := bar(game, key, action.giver):
        game.forbid("grant-barred", *barred)
    if action.giver == "usa" and key in LIMITED_BY_USAT:
        _check_american_limit(game, brps)
    working = capacity(game, key, hazards.capacity_taken)
    if working and brps > (left := game.figure(working) - sent_by(game, key)):
        game.forbid(
            "route-full", f"The route can carry {counted(max(left, 0), 'more BRP')} this turn.", working.rule
        )
    for ocean in oceans:
        earlier = sum(grant.sent for grant in this_turn(game).made if ocean in grant.oceans)
        needed = transports_for(brps + earlier)
        if (usable := game.terms("usable-transports", ocean)) and needed > total(usable):
            message = (
                f"Grants need {counted(needed, ocean.capitalize() + ' transport')}, "
                f"with {total(usable)} usable."
            )
            game.forbid("too-few-transports", message, "40.221")


def grant_brps(game: Play, action: GrantBrps) -> None:
    giver, brps, route = action.giver, action.brps, ROUTES[action.route]
    hazards = action.hazards or GrantHazards()
    game.require_turn(giver)
    game.require_power(route.receiver or "britain")
    if giver == route.receiver or hazards.lost > brps:
        game.refuse(
            "senseless-grant", "A grant goes to another power, and cannot lose more than it carries.", "40.11"
        )
    if len(this_turn(game).made) >= MAX_GRANTS:
        game.refuse("too-many-grants", f"A turn holds at most {MAX_GRANTS} grants.", "40.11")
    oceans = tuple(dict.fromkeys(hazards.oceans)) or route.oceans
    _check_route(game, action, hazards, oceans)
    room = brps if hazards.transports_left is None else BRPS_PER_TRANSPORT * hazards.transports_left
    terms = [
        Term("Sent", brps),
        Term("Lost to attacks", -hazards.lost, "40.46"),
        Term("More than the surviving transports carry", -max(brps - hazards.lost - room, 0), "40.223"),
    ]
    surviving = game.amount(added("grant-surviving", "BRPs that survive", "40.22", terms))
    if hazards.turned_back:
        delivered, paid = 0, max(brps - surviving, 0)
        outcome = f"; {brps - paid} return"
    else:
        delivered, paid = surviving, brps
        outcome = "" if delivered == brps else f"; {delivered} arrive"
    game.say(f"{NAMES[giver]} grants {counted(brps, 'BRP')} to {route.name}{outcome}")
    if oceans:
        step = Term("One for every five BRPs, rounded up")
        working = Working("grant-transports", "Transports needed", transports_for(brps), "40.221", (step,))
        needed = game.figure(working)
        game.say(f"Transports needed: {', '.join(f'{needed} {ocean.capitalize()}' for ocean in oceans)}")
    game.spend(giver, brps, "grant" if route.receiver else "construction", f"Grant to {route.name}", "40.23A")
    game.post(giver, brps - paid, "grant", "Grant turned back", "40.47A")
    if route.receiver:
        game.post(route.receiver, delivered, "grant", f"Grant from {NAMES[giver]}", "40.23B")
    else:
        game.say("It pays for that country's builds: do not charge them to Britain (40.244)")
    grants = this_turn(game)
    game.put(replace(grants, made=(*grants.made, Grant(giver, action.route, brps, paid, delivered, oceans))))
    if route.receiver == "china" and not game.at_war("usa", "japan"):
        game.warn("Check the USJT table for how much may go to China (40.81)")
    if (giver, action.route) == ("britain", "france"):
        game.warn("Anglo-French cooperation restrictions must all be lifted (40.34A)")


def open_grant_route(game: Play, action: OpenGrantRoute) -> None:
    key, power, grants = action.route, action.power, this_turn(game)
    if key in grants.opened:
        game.refuse("route-open", f"The Allies have {OPENINGS[key]} already.", "40.523")
    game.say(f"{NAMES[power]} opens {OPENINGS[key]}")
    if game.now.part != "setup":
        game.require_turn(power)
        rule = "40.52" if key == "persia" else "40.72"
        if power not in ROUTES[key].givers or not game.at_war(power, "germany"):
            payer = "A Western Ally" if key == "persia" else "The U.S."
            game.forbid("route-barred", f"{payer} pays for it, once at war with Germany.", rule)
        if key == "persia" and not game.at_war("germany", "russia"):
            game.forbid("route-barred", "Russia and Germany must be at war.", "40.525A")
        attacked = key == "persia" and any(game.at_war(each, "persia") for each in NAMES)
        terms = [
            Term("Opening the route", 25),
            Term("War has been declared on Persia", -10 * attacked, "40.522"),
        ]
        cost = game.amount(added("route-cost", "Cost of the route", rule, terms))
        game.spend(power, cost, "grant-route", f"Opening {OPENINGS[key]}", rule)
    opened = game.date.after(-1) if game.now.part == "setup" else game.date
    game.put(replace(grants, opened=grants.opened | {key: opened}))


def limit_changes(game: Campaign, power: str) -> Iterator[Term]:
    """One point of construction limit moves with every three BRPs."""
    made = this_turn(game).made
    given = sum(grant.paid for grant in made if grant.giver == power and ROUTES[grant.route].receiver)
    received = sum(grant.delivered for grant in made if ROUTES[grant.route].receiver == power)
    if given:
        yield Term(f"{counted(given, 'BRP')} granted", -(given // 3), "27.334")
    if received:
        yield Term(f"{counted(received, 'BRP')} received in grants", received // 3, "27.34")


def _routes(game: Campaign) -> list[RouteId]:
    powers = set(game.in_play())
    return [
        key
        for key, route in ROUTES.items()
        if powers & set(route.givers) and (route.receiver or "britain") in powers
    ]


def _givers(game: Campaign, key: RouteId) -> list[MajorPower]:
    return [giver for giver in ROUTES[key].givers if giver in game.in_play()]


def _open_to(game: Campaign, key: RouteId, giver: MajorPower) -> bool:
    exhausted = giver == "usa" and key in LIMITED_BY_USAT and american_grants_left(game) == 0
    return giver in ROUTES[key].givers and not bar(game, key, giver) and not exhausted


def _route_form(game: Campaign, key: RouteId) -> Form:
    givers = _givers(game, key)
    return form(
        GrantBrps,
        "Grant BRPs",
        ROUTES[key].rule,
        choices={"giver": named(givers)},
        fixed={"route": key} | ({"giver": givers[0]} if len(givers) == 1 else {}),
        without=() if ROUTES[key].oceans else ("hazards",),
    )


def _opening_form(game: Campaign, key: RouteId) -> Form:
    givers, title, rule = _givers(game, key), f"Open {OPENINGS[key]}", ROUTES[key].rule
    choices, first = {"power": named(givers)}, {"power": givers[0]}
    return form(OpenGrantRoute, title, rule, choices=choices, fixed={"route": key}, defaults=first)


def forms(game: Campaign) -> Iterator[Form]:
    giver: MajorPower
    for giver in ("germany", *WEST):
        routes = {key: ROUTES[key].name for key in _routes(game) if _open_to(game, key, giver)}
        if routes and giver in game.in_play() and alliance_of(giver) == game.now.part:
            yield form(
                GrantBrps,
                f"{NAMES[giver]} grants BRPs",
                "40",
                choices={"route": routes},
                fixed={"giver": giver},
                defaults={"route": next(iter(routes))},
                without=("hazards",) if giver == "germany" else (),
            )


def sheet(game: Campaign) -> Iterator[SheetSection]:
    rows = []
    for key in _routes(game):
        bars = [bar(game, key, giver) for giver in _givers(game, key)]
        limit = american_limit(game) if key in LIMITED_BY_USAT else capacity(game, key)
        unopened = key in OPENINGS and key not in game.read(Grants).opened
        cells = (str(sent_by(game, key)), "Any" if limit is None else str(limit.value))
        closed, working = bars[0][0] if all(bars) and bars[0] else None, () if limit is None else (limit,)
        use = _opening_form(game, key) if unopened else _route_form(game, key)
        rows.append(SheetRow(ROUTES[key].name, cells, closed, working, (use,), ROUTES[key].receiver))
    note = "Before its war, the U.S. has one limit for Britain, France, Canada and South Africa."
    yield SheetSection(str(game.date), tuple(rows), ("Sent", "Limit"), note if american_limit(game) else None)


CHAPTER = Chapter(
    "grants",
    "Grants",
    "40",
    records=(Grants,),
    actions={GrantBrps: grant_brps, OpenGrantRoute: open_grant_route},
    terms={"construction-limit": limit_changes},
    forms=forms,
    sheet=sheet,
)
