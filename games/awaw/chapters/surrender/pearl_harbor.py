"""The attack on Pearl Harbor (51.3, 51.4): secret carrier locations, surprise, and interception."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Reminder, SheetRow, SheetSection
from games.awaw.chapters.naval.cards import pearl_harbor_cards
from games.awaw.chapters.research.projects import WEST
from games.awaw.orders import Order, Rolls, SecretOrder
from games.awaw.play import Play
from games.core.forms import Form, form, titled
from games.core.records import Record
from games.core.working import Term

Location = Literal["Pearl", "Pacific", "6", "5", "4", "3", "2", "Auto"]
Locations = Annotated[tuple[Location, ...], Meta(max_length=12)]
Cards = Annotated[int, Meta(ge=0, le=9, description="Leave it empty to follow the codebreaking sheet.")]
# Each column of the table is the one before it, moved up a row.
LADDER: tuple[Location, ...] = (
    "Pearl", "Pearl", "Pearl", "Pearl", "Pacific", "Pacific", "Pacific", "6", "5", "4", "3", "2",
    "Auto", "Auto", "Auto",
)  # fmt: skip
SURPRISE_MODIFIERS = (6, 6, 5, 4, 3)
SURPRISE = {
    4: "One fewer defending air squadron engages",
    5: "Two fewer defending air squadrons engage",
    6: "Three fewer defending air squadrons engage",
    7: "No squadron engages, there is no air defense roll, and damage to a named ship risks a critical hit",
}
PLACES = {
    "Pearl": "in Pearl Harbor",
    "Pacific": "in the Pacific U.S. box",
    "Auto": "adjacent to the strike force",
}


class Carriers(Record, frozen=True):
    """The Western Allies' secret: the table's column, and where each carrier task force is."""

    key = "carriers"

    column: Annotated[int, Meta(ge=0, le=4)] = 0
    locations: Locations = ()


class PearlHarbor(Record, frozen=True):
    key = "pearl-harbor"

    step: Literal["carriers", "surprise", "strikes", "interception", "over"] = "carriers"
    surprise: Annotated[int, Meta(ge=4, le=7)] | None = None
    locations: Locations = ()


class LocateCarriers(SecretOrder, frozen=True, tag="locate_carriers"):
    """Two secret dice for each American carrier task force. Only those in port are announced."""

    carriers: Annotated[int, titled("Carrier TFs in the Pacific fleet", ge=0, le=12)] = 3
    japanese_cards: Annotated[Cards, titled("Japanese strategic Magic cards")] | None = None
    american_cards: Annotated[Cards, titled("American strategic Magic cards")] | None = None
    rolls: Rolls | None = None


class RollPearlHarborSurprise(Order, frozen=True, tag="roll_pearl_harbor_surprise"):
    """One die, with the modifier of the secret column."""

    rolls: Rolls | None = None


class EndPearlHarborStrikes(Order, frozen=True, tag="end_pearl_harbor_strikes"):
    """Once Japan's air strikes are over, reveal the carriers."""

    second_strike: Annotated[bool, titled("Japan made a second strike")] = False


class InterceptStrikeForce(Order, frozen=True, tag="intercept_strike_force"):
    """One die for each chosen task force that is not adjacent, in their order."""

    forces: Annotated[tuple[Annotated[int, Meta(ge=1, le=12)], ...], titled("Who tries", max_length=12)] = ()
    rolls: Rolls | None = None


def column(usjt: int) -> int:
    return max(min((usjt - 32) // 2, 4), 0)


def location(usjt: int, dice: int) -> Location:
    return LADDER[dice - 2 + column(usjt)]


def _where(place: Location) -> str:
    return PLACES.get(place, f"at sea, at a distance of {place}")


def _at_step(game: Play, step: str) -> PearlHarbor:
    record = game.read(PearlHarbor)
    if record.step != step:
        game.refuse("out-of-order", "The attack on Pearl Harbor is not at that step.", "51.3")
    return record


def _just_attacked(game: Campaign) -> bool:
    return game.now.part == "axis" and game.war_began("japan", "usa") == game.date


def locate_carriers(game: Play, action: LocateCarriers) -> None:
    _at_step(game, "carriers")
    if action.faction != WEST:
        game.refuse("not-yours", "The Western Allies roll for their carriers.", "51.312")
    if not _just_attacked(game):
        game.forbid("no-attack", "This is for the turn in which Japan declares war on the U.S.", "51.12")
    game.say("Pearl Harbor: the American carriers are located")
    with game.unseen(action):
        japanese, american = action.japanese_cards, action.american_cards
        japanese = pearl_harbor_cards(game, "japanese-magic") if japanese is None else japanese
        american = pearl_harbor_cards(game, "american-magic") if american is None else american
        terms = [
            Term("Effective USJT", game.tension("usjt"), "49.852D"),
            Term("Japanese Magic cards", -japanese, "48.71"),
            Term("American Magic cards", american, "48.71"),
        ]
        usjt = game.add_up("adjusted-usjt", "USJT for the table", "51.311", terms)
        where = {pips: _where(location(usjt, pips)) for pips in range(2, 13)}
        game.show_odds("Each carrier", 2, lambda pips: where[pips][0].upper() + where[pips][1:])
        faces = game.roll(2 * action.carriers, "Two dice for each carrier TF")
        places = tuple(location(usjt, sum(faces[n : n + 2])) for n in range(0, len(faces), 2))
        for number, place in enumerate(places, 1):
            game.say(f"TF {number} is {_where(place)}")
        game.put(Carriers(column(usjt), places), WEST)
    in_port = [f"TF {number}" for number, place in enumerate(places, 1) if place == "Pearl"]
    game.say(f"In port: {', '.join(in_port) or 'no carrier'}")
    game.put(PearlHarbor("surprise"))


def roll_surprise(game: Play, action: RollPearlHarborSurprise) -> None:
    _at_step(game, "surprise")
    if action.rolls is not None and len(action.rolls) != 1:
        game.refuse("one-die", "Roll one die for surprise.", "51.313")
    (die,) = game.roll(1, "Surprise at Pearl Harbor")
    modifier = SURPRISE_MODIFIERS[game.umpire(Carriers, WEST).column]
    level = game.add_up("surprise", "Surprise level", "51.313", [Term("Die", die), Term("Table", modifier)])
    level = max(min(level, 7), 4)
    game.say(f"Surprise at Pearl Harbor: {SURPRISE[level]}")
    game.say("Air defense is one level lower, and Japanese air attacks have +1 (51.31)")
    game.put(PearlHarbor("strikes", level))


def _at_sea(record: PearlHarbor) -> dict[int, Location]:
    return {n: place for n, place in enumerate(record.locations, 1) if place not in ("Pearl", "Pacific")}


def end_strikes(game: Play, action: EndPearlHarborStrikes) -> None:
    record = _at_step(game, "strikes")
    game.say(f"Japan ends its attack after {'two strikes' if action.second_strike else 'one strike'}")
    record = replace(record, locations=game.umpire(Carriers, WEST).locations)
    for number, place in enumerate(record.locations, 1):
        game.say(f"TF {number} is {_where(place)}")
    game.put(replace(record, step="interception" if action.second_strike and _at_sea(record) else "over"))


def intercept(game: Play, action: InterceptStrikeForce) -> None:
    record = _at_step(game, "interception")
    at_sea = _at_sea(record)
    if not set(action.forces) <= at_sea.keys():
        game.refuse("not-at-sea", "Only a task force at sea may intercept.", "51.42")
    needs = {n: int(place) for n, place in at_sea.items() if n in action.forces and place != "Auto"}
    for number, need in needs.items():
        game.odds(f"TF {number}", {"Intercepts": Fraction(7 - need, 6), "Fails": Fraction(need - 1, 6)})
    dice = dict(zip(needs, game.roll(len(needs), "Interception of the strike force"), strict=True))
    found = [f"TF {n}" for n in sorted(set(action.forces)) if n not in needs or dice[n] >= needs[n]]
    game.say(f"Intercepting the strike force: {', '.join(found) or 'none'}")
    game.put(replace(record, step="over"))


def forms(game: Campaign) -> Iterator[Form]:
    record = game.read(PearlHarbor)
    if record.step == "carriers" and WEST in game.factions and _just_attacked(game):
        hint = "If Japan strikes Pearl Harbor. First roll for effective USJT, and play any Magic cards."
        yield form(
            LocateCarriers, "Locate the carriers", "51.312", hint=hint, fixed={"faction": WEST}, secret=True
        )
    elif record.step == "surprise":
        yield form(RollPearlHarborSurprise, "Roll for surprise at Pearl Harbor", "51.313")
    elif record.step == "strikes":
        hint = "This reveals where the other carriers are."
        yield form(EndPearlHarborStrikes, "End the strikes on Pearl Harbor", "51.41", hint=hint)
    elif record.step == "interception":
        forces = {
            n: f"TF {n}: {'automatic' if place == 'Auto' else f'needs {place} or more'}"
            for n, place in _at_sea(record).items()
        }
        offered, every = {"forces": forces}, {"forces": [*forces]}
        yield form(
            InterceptStrikeForce, "Intercept the strike force", "51.42", choices=offered, defaults=every
        )


def sheet(game: Campaign) -> Iterator[SheetSection]:
    def rows(places: tuple[Location, ...]) -> tuple[SheetRow, ...]:
        return tuple(
            SheetRow(f"TF {n}", detail=f"It is {_where(place)}") for n, place in enumerate(places, 1)
        )

    record = game.read(PearlHarbor)
    waiting = "Japan rolls for surprise next." if record.step == "surprise" else None
    note = f"{SURPRISE[record.surprise]}." if record.surprise else waiting
    note = note or "For the turn in which Japan attacks the U.S."
    yield SheetSection("The attack", rows(record.locations), note=note)
    if WEST in game.factions and record.step in ("surprise", "strikes"):
        yield SheetSection("Your carriers", rows(game.secret(Carriers, WEST).locations), secret_of=WEST)


def reminders(game: Campaign) -> Iterator[Reminder]:
    for each in forms(game):
        yield Reminder(each.title, each.rule, each, not each.secret, WEST if each.secret else None)


CHAPTER = Chapter(
    "pearl-harbor",
    "Pearl Harbor",
    "51",
    records=(PearlHarbor, Carriers),
    actions={
        LocateCarriers: locate_carriers,
        RollPearlHarborSurprise: roll_surprise,
        EndPearlHarborStrikes: end_strikes,
        InterceptStrikeForce: intercept,
    },
    forms=forms,
    sheet=sheet,
    reminders=reminders,
)
