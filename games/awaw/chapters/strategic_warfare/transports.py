"""The transports in the SW boxes (20.63, 20.64)."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta
from msgspec.structs import asdict, replace

from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Reminder, SheetRow, SheetSection
from games.awaw.chapters.forces.stocks import change_stock, eliminate, stock
from games.awaw.chapters.sequence import reach
from games.awaw.chapters.strategic_warfare.setbacks import Setbacks, limit_changes, set_back_limit
from games.awaw.notices import Entering, Leaving
from games.awaw.orders import Order
from games.awaw.play import Play
from games.awaw.powers import NAMES, MajorPower, alliance_of
from games.core.forms import Form, form, titled
from games.core.records import Record
from games.core.values import Value
from games.core.words import counted
from games.core.working import Term, Working, added

Ocean = Literal["atlantic", "indian", "pacific", "japan"]
Ships = Annotated[int, Meta(ge=0, le=999)]
OCEANS: dict[Ocean, str] = {
    "atlantic": "Atlantic",
    "indian": "Indian Ocean",
    "pacific": "Allied Pacific",
    "japan": "Japanese",
}
ALLIED: tuple[Ocean, ...] = ("atlantic", "indian", "pacific")
OPENING: dict[Ocean, int] = {"atlantic": 20, "indian": 5, "pacific": 10, "japan": 20}  # 20.631
PREWAR_OIL = 3


class Optimum(NamedTuple):
    oceans: tuple[Ocean, ...]
    level: int


OPTIMAL: dict[MajorPower, Optimum] = {  # 20.632, 20.633
    "britain": Optimum(("atlantic", "indian"), 30),
    "usa": Optimum(("pacific",), 10),
    "japan": Optimum(("japan",), 15),
}
CUT_OFF: dict[MajorPower, str] = {
    "britain": "The U.S. pays instead if the Axis hold every port in Britain and Ulster.",
    "japan": "At war with Britain, it is 15 BRPs without a route to Indochina, Thailand or Singapore.",
}


class SwBox(Value, frozen=True):
    """The last three count from the end of the owner's last player turn. `oil` is counters carried."""

    undamaged: Ships
    damaged: Ships = 0
    sunk: Ships = 0
    oil: Ships = 0


class Transports(Record, frozen=True):
    """`owed` are the BRPs of shortages that are counted and not yet paid."""

    key = "transports"

    boxes: dict[Ocean, SwBox] = {}
    owed: dict[MajorPower, Ships] = {}


class PayTransportShortage(Order, frozen=True, tag="pay_transport_shortage"):
    """Pay for the transports that were short as the turn began."""

    power: Literal["britain", "usa", "japan"]
    cut_off: Annotated[bool, titled("The sea route is cut")] = False


class LoseTransports(Order, frozen=True, tag="lose_transports"):
    """Transports lost in a way that Referee did not roll."""

    ocean: Ocean
    sunk: Ships = 0
    damaged: Ships = 0


class DeployTransports(Order, frozen=True, tag="deploy_transports"):
    """Share all Western Allied transports among the SW boxes, for the end of this turn."""

    boxes: Annotated[dict[Literal["atlantic", "indian", "pacific"], Ships], titled("Transports")]


class SetTransports(Order, frozen=True, tag="set_transports"):
    """Set an SW box by hand. The force pool's built transports follow."""

    ocean: Ocean
    undamaged: Ships
    damaged: Ships = 0
    sunk: Annotated[Ships, titled("Sunk since the owner's last turn")] = 0


def owner(ocean: Ocean) -> MajorPower:
    return "japan" if ocean == "japan" else "britain"


def box(game: Campaign, ocean: Ocean) -> SwBox:
    return game.read(Transports).boxes.get(ocean, SwBox(OPENING[ocean]))


def put_box(game: Play, ocean: Ocean, **changes: Any) -> None:
    capped = {name: min(count, 999) for name, count in changes.items()}
    game.merge(Transports, boxes={ocean: replace(box(game, ocean), **capped)})


def afloat(game: Campaign, ocean: Ocean) -> int:
    return box(game, ocean).undamaged + box(game, ocean).damaged


def usable(game: Campaign, ocean: Ocean) -> Working:
    held, survivors = box(game, ocean), afloat(game, ocean)
    least = min(-(-(survivors + held.sunk) // 5), survivors)
    terms = [
        Term("Undamaged", held.undamaged, "20.636A"),
        Term("Damaged, to make one in five of last turn's", max(least - held.undamaged, 0), "20.636B"),
    ]
    return added(f"usable-transports:{ocean}", f"{OCEANS[ocean]} transports usable", "20.636", terms)


def oil_capacity(game: Campaign, ocean: Ocean) -> int:
    """Counters a turn (20.64A)."""
    available = int(usable(game, ocean).value)
    return max(min(available, 3), -(-available // 3))


def strike(game: Play, ocean: Ocean, sunk: int, damaged: int, further: int = 0) -> int:
    """Sink, damage, then sink `further`, the undamaged first (24.64C). Give how many could not be sunk."""
    held = box(game, ocean)
    damaged = min(damaged, max(held.undamaged - sunk, 0))
    lost = min(sunk + further, afloat(game, ocean))
    undamaged = max(held.undamaged - damaged - lost, 0)
    crippled = afloat(game, ocean) - lost - undamaged
    put_box(game, ocean, undamaged=undamaged, damaged=crippled, sunk=held.sunk + lost)
    eliminate(game, owner(ocean), {"transport": lost})
    game.say(
        f"{OCEANS[ocean]} transports: {lost} sunk, {damaged} damaged, {usable(game, ocean).value} usable"
    )
    return max(sunk - held.undamaged - held.damaged, 0)


def lose_transports(game: Play, action: LoseTransports) -> None:
    if not action.sunk + action.damaged:
        game.prompt("nothing-entered", "Give the transports sunk or damaged.", "20.66")
    if action.sunk + action.damaged > (there := afloat(game, action.ocean)):
        game.refuse("too-many-transports", f"That SW box has {counted(there, 'transport')}.", "20.63")
    strike(game, action.ocean, action.sunk, action.damaged)


def _allied_fleet(game: Campaign) -> int:
    return max(stock(game, "britain", "transport").built, sum(afloat(game, ocean) for ocean in ALLIED))


def _waiting(game: Campaign) -> int:
    """Western Allied transports that are built, and in no SW box."""
    return _allied_fleet(game) - sum(afloat(game, ocean) for ocean in ALLIED)


def _at_end_of_turn(game: Campaign, ocean: Ocean) -> int:
    """With those repaired and newly built."""
    new = {"atlantic": _waiting(game), "japan": stock(game, "japan", "transport").made}
    return afloat(game, ocean) + new.get(ocean, 0)


def deploy_transports(game: Play, action: DeployTransports) -> None:
    if (given := sum(action.boxes.values())) != (fleet := _allied_fleet(game)):
        game.forbid(
            "transports-unplaced",
            f"The Western Allies have {counted(fleet, 'transport')}, not {given}.",
            "25.37",
        )
    game.say("Transports: " + ", ".join(f"{OCEANS[ocean]} {count}" for ocean, count in action.boxes.items()))
    if game.now.part != "setup":
        game.require_turn("britain")
        reach(game, "redeployment")
    for ocean in ALLIED:
        put_box(game, ocean, undamaged=sum(n for key, n in action.boxes.items() if key == ocean), damaged=0)


def set_transports(game: Play, action: SetTransports) -> None:
    game.by_hand()
    game.say(f"{OCEANS[action.ocean]} transports: {action.undamaged} undamaged, {action.damaged} damaged")
    put_box(game, action.ocean, undamaged=action.undamaged, damaged=action.damaged, sunk=action.sunk)
    power = owner(action.ocean)
    pool, fleet = stock(game, power, "transport"), sum(afloat(game, o) for o in OCEANS if owner(o) == power)
    change_stock(game, power, "transport", built=fleet + pool.made - pool.built)


def shortage(game: Campaign, power: MajorPower) -> Working:
    oceans, level = OPTIMAL[power]
    held = sum(box(game, ocean).undamaged for ocean in oceans)
    terms = (Term("Optimal level", level, "20.632"), Term("Undamaged transports", -held, "20.634A"))
    label = f"{NAMES[power]}: BRPs lost to a transport shortage"
    return Working(f"transport-shortage:{power}", label, max(level - held, 0), "20.633", terms)


def entering(game: Play, notice: Entering) -> None:
    for power in game.moving() if notice.whole_turn else ():
        at_peace = (
            power == "britain" and game.standing(power).surrendered and not game.at_war(power, "germany")
        )
        if power in OPTIMAL and not at_peace and (short := int(shortage(game, power).value)):
            _owe(game, power, _owed(game, power) + short)


def _owed(game: Campaign, power: MajorPower) -> int:
    return game.read(Transports).owed.get(power, 0)


def _owe(game: Play, power: MajorPower, brps: int) -> None:
    game.merge(Transports, owed={power: min(brps, 999)})


def pay_transport_shortage(game: Play, action: PayTransportShortage) -> None:
    power, owed = action.power, _owed(game, action.power)
    payer: MajorPower = "usa" if action.cut_off and power == "britain" else power
    game.require_turn(payer)
    terms = [Term("One for each transport short as a turn began", owed, "20.634")]
    if action.cut_off and power == "japan":
        terms.append(Term("No sea route to the south", max(OPTIMAL[power].level - owed, 0), "20.633C"))
    if not (brps := game.amount(added("shortage-brps", "BRPs lost", "20.633", terms))) and not owed:
        game.refuse("no-shortage", f"{NAMES[power]} owes nothing for transports.", "20.633")
    game.say(f"{NAMES[payer]} loses {counted(brps, 'BRP')} to a transport shortage")
    game.post(payer, -brps, "transport-shortage", "Transport shortage", "20.633")
    set_back_limit(game, payer, brps if payer != "usa" else 0)
    _owe(game, power, 0)


def leaving(game: Play, notice: Leaving) -> None:
    """Repaired transports go back to their box, and new ones to the Atlantic unless they were deployed."""
    for ocean in OCEANS if notice.whole_turn else ():
        if alliance_of(owner(ocean)) == notice.now.part:
            put_box(game, ocean, undamaged=_at_end_of_turn(game, ocean), damaged=0, sunk=0, oil=0)


def usable_transports(game: Campaign, subject: str) -> Iterator[Term]:
    for ocean in (ocean for ocean in OCEANS if ocean == subject):
        available, oil = int(usable(game, ocean).value), box(game, ocean).oil
        if ocean in ("indian", "pacific") and not game.have_fought("japan", "britain"):
            oil += 0 if ocean == "pacific" and game.have_fought("japan", "usa") else PREWAR_OIL
        yield Term("Usable transports", available, "20.636")
        yield Term("Carrying oil", -min(oil, available), "33.473")


def transport_level(game: Campaign, subject: str) -> list[Term]:
    return [Term("Transports", _at_end_of_turn(game, ocean)) for ocean in OCEANS if ocean == subject]


def transports_sunk(game: Campaign, subject: str) -> Iterator[Term]:
    for ocean in ALLIED if subject == "western-allies" else ():
        yield Term(OCEANS[ocean], box(game, ocean).sunk)


def _deploy_form(game: Campaign) -> Form:
    boxes = {ocean: _at_end_of_turn(game, ocean) for ocean in ALLIED}
    title, hint = "Deploy Allied transports", f"The Western Allies have {_allied_fleet(game)}."
    names = {"boxes": {ocean: OCEANS[ocean] for ocean in ALLIED}}
    return form(DeployTransports, title, "25.37", hint=hint, choices=names, defaults={"boxes": boxes})


def _shortage_form(power: MajorPower) -> Form:
    hint, without = CUT_OFF.get(power), [] if power in CUT_OFF else ["cut_off"]
    fixed = {"power": power}
    return form(PayTransportShortage, "Pay the shortage", "20.633", hint=hint, fixed=fixed, without=without)


def sheet(game: Campaign) -> Iterator[SheetSection]:
    rows = []
    for ocean, name in OCEANS.items():
        held, fixed, working = box(game, ocean), {"ocean": ocean}, usable(game, ocean)
        forms = (
            form(LoseTransports, "Losses outside a battle or a raid", "20.66", fixed=fixed),
            form(SetTransports, "Set by hand", "20.63", fixed=fixed, defaults=asdict(held)),
        )
        cells = (str(held.undamaged), str(held.damaged), str(working.value))
        detail = f"Oil: {held.oil} of {counted(oil_capacity(game, ocean), 'counter')} carried"
        rows.append(SheetRow(name, cells, detail, (working,), forms))
    yield SheetSection("SW boxes", tuple(rows), ("Sound", "Damaged", "Usable"))
    rows = []
    for power in (power for power in game.in_play() if power in OPTIMAL):
        short = shortage(game, power)
        may_pay = _owed(game, power) or (power == "japan" and power in game.moving())
        levels = (str(OPTIMAL[power].level), str(short.value))
        pay = (_shortage_form(power),) if may_pay else ()
        rows.append(SheetRow(NAMES[power], levels, None, (short,), pay, power, warning=short.value > 0))
    note = "Each transport short costs a BRP as its owner's turn begins."
    yield SheetSection("Shortages", tuple(rows), ("Optimal", "Short"), note)


def reminders(game: Campaign) -> Iterator[Reminder]:
    for power in game.moving():
        if owed := _owed(game, power):
            text = f"{NAMES[power]} owes {counted(owed, 'BRP')} for transports: pay before building"
            yield Reminder(text, "20.633", _shortage_form(power), due=True)
    if game.now.part == "allies" and (waiting := _waiting(game)):
        yield Reminder(
            f"New transports for the Atlantic, unless deployed: {waiting}", "27.94", _deploy_form(game)
        )


CHAPTER = Chapter(
    "transports",
    "Transports",
    "20.63",
    records=(Transports, Setbacks),
    actions={
        PayTransportShortage: pay_transport_shortage,
        LoseTransports: lose_transports,
        DeployTransports: deploy_transports,
        SetTransports: set_transports,
    },
    notices={Entering: entering, Leaving: leaving},
    terms={
        "usable-transports": usable_transports,
        "transport-level": transport_level,
        "transports-sunk": transports_sunk,
        "construction-limit": limit_changes,
    },
    forms=lambda game: [_deploy_form(game)] if game.now.part in ("setup", "allies") else [],
    sheet=sheet,
    reminders=reminders,
)
