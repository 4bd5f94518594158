"""The cost of offensive operations (9.5 to 9.7)."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated

from games.awaw.calendar import UNTIL_COMBAT
from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Reminder, SheetRow, SheetSection
from games.awaw.chapters.economy.forms import asking_power
from games.awaw.chapters.economy.tallies import FRONTS, THEATERS, Front, Tally, note, tally
from games.awaw.chapters.sequence import reach
from games.awaw.orders import Factors, Few, Order
from games.awaw.play import Play
from games.awaw.powers import FACTION_OF, FACTIONS, NAMES, MajorPower
from games.core.forms import Form, form, titled
from games.core.values import Value
from games.core.words import counted
from games.core.working import Term, added, total

FULL_OFFENSIVE = 15
HOME_FRONTS: dict[MajorPower, Front] = {
    "italy": "mediterranean",
    "japan": "asian",
    "russia": "eastern",
    "china": "asian",
}
ONE_THEATER: dict[MajorPower, str] = {
    "germany": "europe",
    "italy": "europe",
    "japan": "pacific",
    "china": "pacific",
}
PaidAlready = Annotated[
    Factors,
    titled("Factors paid for already", "In an earlier attack, say. If blank, those announced beforehand."),
]


class OtherOffensiveUnits(Value, frozen=True):
    land_based_nas: Annotated[Few, titled("Land-based NAS", "All those of this phase.")] = 0
    also_on: Annotated[Front, titled("Also acts on", "Counted there against attrition (9.75).")] | None = None


class PayForOffensive(Order, frozen=True, tag="pay_for_offensive"):
    """Pay for the units used on one front, or for a full offensive there."""

    power: MajorPower
    front: Front
    full: Annotated[bool, titled("Full offensive", "15 BRPs, less what is paid already.")] = False
    ground: Annotated[Few, titled("Ground factors", "Not those carried, or landed on an undefended hex.")] = 0
    air: Annotated[Few, titled("Air factors", "AAF, jets and air transports.")] = 0
    naval: Annotated[Few, titled("Naval units", "Destroyer and CVE factors, cruisers and named ships.")] = 0
    other: Annotated[OtherOffensiveUnits, titled("Naval air, second front")] | None = None


def _faction_tallies(game: Campaign, power: MajorPower) -> list[Tally]:
    return [
        tally(game, partner) for partner in (FACTIONS[FACTION_OF[power]] if power in FACTION_OF else (power,))
    ]


def faction_level(game: Campaign, power: MajorPower, front: Front) -> int:
    """The offensive operations of a power's whole alliance faction, as they count against attrition."""
    return sum(
        turn.offensives.get(front, 0) + turn.across.get(front, 0) for turn in _faction_tallies(game, power)
    )


def attrition_barred(game: Campaign, power: MajorPower, front: Front) -> bool:
    return faction_level(game, power, front) >= FULL_OFFENSIVE


def note_attrition(game: Play, power: MajorPower, front: Front) -> None:
    note(game, power, attritions=tuple(dict.fromkeys((*tally(game, power).attritions, front))))


def _check_attrition(game: Play, power: MajorPower, front: Front, brps: int) -> None:
    """Attrition comes after all offensives but exploitation, and keeps them under 15 (9.61, 9.64)."""
    if not (brps and any(front in turn.attritions for turn in _faction_tallies(game, power))):
        return
    if (level := faction_level(game, power, front) + brps) >= FULL_OFFENSIVE:
        message = (
            f"After attrition on the {FRONTS[front]} front, offensives there stay under 15 BRPs, not {level}."
        )
        game.forbid("attrition-rolled", message, "9.61")
    else:
        game.warn(f"Only exploitation may follow the attrition on the {FRONTS[front]} front (9.61, 9.64)")


def pay_offensive(
    game: Play, power: MajorPower, front: Front, units: list[Term], id: str = "offensive-cost"
) -> int:
    """Pay what `units` cost, up to a full offensive's, and give what was paid."""
    paid = tally(game, power).offensives.get(front, 0)
    excess = max(total(units) - max(FULL_OFFENSIVE - paid, 0), 0)
    cap = Term(f"No more than 15 on a front, {paid} paid already", -excess, "9.63")
    cost = game.amount(added(id, f"{NAMES[power]}: cost of the offensive", "9.51", [*units, cap]))
    _check_attrition(game, power, front, cost)
    game.spend(power, cost, "offensive", f"Offensive, {FRONTS[front]} front", "9.51")
    note(game, power, offensives=tally(game, power).offensives | {front: min(paid + cost, 9999)})
    return cost


def _change_ahead(game: Play, power: MajorPower, front: Front, ground: int, air: int) -> None:
    turn = tally(game, power)
    for name, kept, by in (("ground_ahead", turn.ground_ahead, ground), ("air_ahead", turn.air_ahead, air)):
        if by:
            note(game, power, **{name: kept | {front: min(kept.get(front, 0) + by, 9999)}})


def pay_as_used(
    game: Play,
    power: MajorPower,
    front: Front,
    ground: int,
    air: int,
    more: Sequence[Term] = (),
    paid: int | None = None,
    id: str = "offensive-cost",
) -> int:
    """Pay for the factors in an attack, but for those `paid` for: by default, those announced beforehand."""
    turn, most = tally(game, power), ground + air if paid is None else min(paid, ground + air)
    of_ground = min(ground, turn.ground_ahead.get(front, 0), most)
    of_air = min(air, turn.air_ahead.get(front, 0), most - of_ground)
    _change_ahead(game, power, front, -of_ground, -of_air)
    units = [
        Term("Ground factors", ground, "9.51A"),
        Term("Air factors", air, "9.51B"),
        *more,
        Term("Paid for already", -(of_ground + of_air if paid is None else most), "9.57"),
    ]
    return pay_offensive(game, power, front, units, id)


def pay_words(game: Campaign, front: Front, costs: Mapping[MajorPower, int]) -> str:
    """What the attacker, and then any ally, has paid."""
    (power, cost), *allies = costs.items()
    full = tally(game, power).offensives.get(front, 0) >= FULL_OFFENSIVE
    words = f"Cost: {counted(cost, 'BRP')}"
    words += "".join(f" and {NAMES[ally]}'s {its}" for ally, its in allies)
    return f"{words}, {'full' if full else 'limited'} offensive, {FRONTS[front]} front"


def pay_for_offensive(game: Play, action: PayForOffensive) -> None:
    power, front, other = action.power, action.front, action.other or OtherOffensiveUnits()
    game.require_turn(power)
    units = [
        Term("Ground factors", action.ground, "9.51A"),
        Term("Air factors", action.air, "9.51B"),
        Term("Naval units", action.naval, "9.51F"),
        Term(f"{other.land_based_nas} land-based NAS, by threes", -(-other.land_based_nas // 3), "9.51C"),
    ]
    if not action.full and not total(units):
        game.prompt("nothing-entered", "Enter the units used, or choose a full offensive.", "9.51")
    reach(game, "movement")
    cost = pay_offensive(
        game, power, front, [Term("Full offensive", FULL_OFFENSIVE, "9.63")] if action.full else units
    )
    _change_ahead(game, power, front, action.ground, action.air)
    game.headline(f"{NAMES[power]} pays {counted(cost, 'BRP')} for an offensive on the {FRONTS[front]} front")
    game.say(_attrition_words(game, power, front))
    if other.also_on and other.also_on != front:
        across = tally(game, power).across
        level = min(across.get(other.also_on, 0) + (total(units) or cost), FULL_OFFENSIVE)
        _check_attrition(game, power, other.also_on, level - across.get(other.also_on, 0))
        note(game, power, across=across | {other.also_on: level})
        game.say(f"{FRONTS[other.also_on]} front: {_attrition_words(game, power, other.also_on)}")


def _attrition_words(game: Campaign, power: MajorPower, front: Front) -> str:
    if attrition_barred(game, power, front):
        return "No attrition on this front (9.61)"
    return (
        "Attrition is still allowed with "
        f"{counted(FULL_OFFENSIVE - 1 - faction_level(game, power, front), 'more BRP')} (9.61)"
    )


def offensive_brps(game: Campaign, subject: str) -> Iterator[Term]:
    name, _, theater = subject.partition(":")
    for power in NAMES:
        for front, paid in tally(game, power).offensives.items():
            if power == name and front in THEATERS.get(theater, ()):
                yield Term(f"{NAMES[power]}, {FRONTS[front]} front", paid, "9.51")


def offensive_form(game: Campaign, power: MajorPower | None = None, front: Front | None = None) -> Form:
    asked = asking_power(game, power, movers_only=True)
    theater = ONE_THEATER.get(power) if power else None
    fronts = {key: FRONTS[key] for key in THEATERS[theater]} if theater else FRONTS
    asked["choices"] = asked.get("choices", {}) | {"front": fronts, "other.also_on": fronts}
    if front:
        asked["fixed"] |= {"front": front}
    elif power:
        asked["defaults"] = {"front": HOME_FRONTS.get(power, "western")}
    hint = "Attacks, air combat and raids pay for themselves, less what is paid here."
    return form(PayForOffensive, "Pay for an offensive", "9.5", hint=hint, **asked)


def sheet(game: Campaign) -> Iterator[SheetSection]:
    rows = tuple(
        SheetRow(
            f"{NAMES[power]}, {FRONTS[front]}",
            (str(paid), "Full" if paid >= FULL_OFFENSIVE else "Limited"),
            _attrition_words(game, power, front),
            forms=(offensive_form(game, power, front),) if paid < FULL_OFFENSIVE else (),
            power=power,
        )
        for power in game.in_play()
        for front, paid in tally(game, power).offensives.items()
    )
    yield SheetSection(str(game.date), rows, ("Paid", "Offensive"), None if rows else "No offensives yet.")


def reminders(game: Campaign) -> Iterator[Reminder]:
    if game.moving() and game.now.phase in UNTIL_COMBAT:
        yield Reminder("Pay ahead for an offensive", "9.58", offensive_form(game))


CHAPTER = Chapter(
    "offensives",
    "Offensives",
    "9.5 to 9.7",
    actions={PayForOffensive: pay_for_offensive},
    terms={"offensive-brps": offensive_brps},
    forms=lambda game: [offensive_form(game)],
    sheet=sheet,
    reminders=reminders,
)
