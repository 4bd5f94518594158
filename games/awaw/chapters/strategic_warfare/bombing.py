"""The strategic bombing sheet (26)."""

from collections.abc import Iterator
from typing import Annotated, Any

from msgspec.structs import asdict

from games.awaw.calendar import Year
from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Reminder, SheetRow, SheetSection
from games.awaw.chapters.combat.fronts import front_choices
from games.awaw.chapters.combat.opponents import asking, opponents
from games.awaw.chapters.economy.areas import Territory
from games.awaw.chapters.economy.boxes import BoxThreatened
from games.awaw.chapters.strategic_warfare import raids
from games.awaw.chapters.strategic_warfare.targets import (
    MAX_TARGETS,
    Bombings,
    box_threatened,
    firestorms,
    hit,
    mark_oil,
    targets,
    unsettled,
)
from games.awaw.notices import Entering, Leaving
from games.awaw.orders import Order
from games.awaw.play import Play
from games.awaw.powers import FACTION_OF, NAMES, alliance_of, named
from games.awaw.records import except_for
from games.core.forms import Form, form, titled
from games.core.values import Id
from games.core.words import counted

FLOW = "bombing"
OBJECTIVE_CITY = 3  # 26.462


class SettleOilDamage(Order, frozen=True, tag="settle_oil_damage"):
    """Pay for damage of less than ten BRPs to an oil source, or take a marker for it."""

    target: Id
    pay: Annotated[bool, titled("Pay for emergency repairs", "Or else take a marker.")] = True


class SetFirestorm(Order, frozen=True, tag="set_firestorm"):
    """Place a firestorm marker by hand, or without a year remove it."""

    city: Id
    year: Annotated[Year, titled("Year of the firestorm")] | None = None


def _settle(game: Play, key: str, pay: bool) -> None:
    brps, target = unsettled(game, key), targets(game).get(key)
    if not (brps and target):
        game.refuse("nothing-to-settle", f"No damage to oil is open at {key!r}.", "26.72D")
    hit.change(game, key, settled=hit(game, key).damage)
    if pay:
        game.say(
            f"{NAMES[target.defender]} pays {counted(brps, 'BRP')} for emergency repairs at {target.name}"
        )
        game.spend(target.defender, brps, "oil-repairs", f"Emergency repairs at {target.name}", "26.72D")
    else:
        game.say(f"A damage marker for {target.name}")
        mark_oil(game, key, 1)


def settle_oil_damage(game: Play, action: SettleOilDamage) -> None:
    _settle(game, action.target, action.pay)


def set_firestorm(game: Play, action: SetFirestorm) -> None:
    storms = except_for(game.read(Bombings).firestorms, action.city)
    if not (area := game.read(Territory).areas.get(action.city)) or len(storms) >= MAX_TARGETS:
        game.refuse("no-such-target", f"No firestorm can be kept for {action.city!r}.", "26.92")
    game.by_hand()
    game.say(f"{area.name}: {f'a firestorm of {action.year}' if action.year else 'no firestorm'}")
    game.change(Bombings, firestorms=storms | ({action.city: action.year} if action.year else {}))


def _open_damage(game: Campaign) -> list[str]:
    return [key for key in game.read(Bombings).hits if unsettled(game, key) and key in targets(game)]


def leaving(game: Play, notice: Leaving) -> None:
    if notice.whole_turn:
        for key in _open_damage(game):
            _settle(game, key, pay=False)
        game.change(Bombings, hits={}, survivors=None, japanese_aaf=0, japanese_inbound=0, paid_inbound={})


def entering(game: Play, notice: Entering) -> None:
    """One marker a power comes off each turn, from the second year after it was placed (26.95)."""
    if notice.now.part != "research":
        return
    areas, storms = game.read(Territory).areas, game.read(Bombings).firestorms
    old = (key for key, year in sorted(storms.items()) if year + 2 <= game.date.year and key in areas)
    removed = {areas[key].home: key for key in old}.values()
    for key in removed:
        game.say(f"The firestorm marker comes off {areas[key].name}")
    game.change(Bombings, firestorms=except_for(storms, *removed))


def _aimed(game: Campaign, ships: bool) -> dict[str, Any]:
    """The arguments of a form that has a `power` and a `target`."""
    powers = [power for power in game.moving() if power != "china"] or game.moving()
    found = {key: t for key, t in targets(game).items() if ships or not t.ship}
    enemies = {key: t for key, t in found.items() if alliance_of(t.defender) != game.now.part}
    at_war = {key: t for key, t in enemies.items() if any(game.at_war(power, t.defender) for power in powers)}
    choices = {"power": named(powers), "target": {key: t.name for key, t in (at_war or enemies).items()}}
    usual = opponents(game, "air")["defaults"].get("power")
    defaults = {"power": usual if usual in powers else powers[0], "defense": OBJECTIVE_CITY}
    return {"choices": choices, "defaults": defaults, "without": ["plant"] * (game.now.part == "axis")}


def _bomb_form(game: Campaign, step: bool = False) -> Form:
    """As a `step`, for the bombers that an interception has let through."""
    asked, fixed = _aimed(game, ships=True), dict[str, Any](pays=True)
    asked["choices"]["front"] = front_choices(game)
    if left := game.read(Bombings).survivors:
        asked["defaults"] |= asdict(left)
        if step:
            fixed["power"] = left.power
    return form(
        raids.BombTarget,
        "Bomb a target",
        "26.46",
        hint=None if step else "If fighters intercept, begin with Intercept bombers.",
        fixed=fixed,
        keyed=("bombers", "aaf", "defense"),
        folded=("excess_range", "plant", "other", *["front"] * step),
        remembered=("other",),
        flow=FLOW,
        step=step,
        **asked,
    )


def _intercept_form(game: Campaign) -> Form:
    asked = asking(opponents(game, "air", movers_attack=True), {"front": front_choices(game)})
    return form(
        raids.InterceptBombers,
        "Intercept bombers",
        "26.45",
        fixed={"pays": True},
        folded=("again", "other"),
        remembered=("other",),
        flow=FLOW,
        **asked,
    )


def forms(game: Campaign) -> Iterator[Form]:
    if game.moving():
        yield _bomb_form(game)
        yield _intercept_form(game)
        if game.date.year >= 1943:
            yield form(raids.FireSalvos, "Flying bombs and rockets", "26.6", **_aimed(game, ships=False))


def _settle_form(game: Campaign, key: str) -> Form:
    hint = f"Emergency repairs cost {counted(unsettled(game, key), 'BRP')}."
    fixed = {"target": key}
    return form(SettleOilDamage, "Settle oil damage", "26.72D", hint=hint, fixed=fixed, flow=FLOW, step=True)


def _remove_form(city: str) -> Form:
    return form(SetFirestorm, "Remove the marker by hand", "26.9", fixed={"city": city}, without=["year"])


def sheet(game: Campaign) -> Iterator[SheetSection]:
    kept, known, areas = game.read(Bombings), targets(game), game.read(Territory).areas
    rows = tuple(
        SheetRow(
            known[key].name,
            (str(its.damage), str(its.lost)),
            forms=(_settle_form(game, key),) if unsettled(game, key) else (),
            power=known[key].defender,
        )
        for key, its in kept.hits.items()
        if key in known and (its.damage or its.lost)
    )
    note = "Three BRPs lost take one from the defender's next construction limit, or one lost to rockets."
    yield SheetSection("Bombed this turn", rows, ("Damage", "BRPs lost"), note)
    cities = {
        key: areas[key].name for key in areas if key in kept.firestorms or (key in known and known[key].burns)
    }
    rows = tuple(
        SheetRow(cities[key], (str(year),), forms=(_remove_form(key),))
        for key, year in kept.firestorms.items()
        if key in cities
    )
    offered, usual = {"city": cities}, {"year": game.date.year}
    by_hand_form = form(SetFirestorm, "Place a marker by hand", "26.9", choices=offered, defaults=usual)
    yield SheetSection("Firestorms", rows, ("Year",), forms=(by_hand_form,))


def reminders(game: Campaign) -> Iterator[Reminder]:
    if (left := game.read(Bombings).survivors) and left.bombers + left.aaf and game.moving():
        yield Reminder(
            "Bombers have got past the interception", "26.46", _bomb_form(game, step=True), due=True
        )
    for key in _open_damage(game):
        text = f"{targets(game)[key].name}: pay for emergency repairs, or take a damage marker"
        owner = FACTION_OF.get(targets(game)[key].defender)
        yield Reminder(text, "26.72D", _settle_form(game, key), due=True, owed_by=owner)


CHAPTER = Chapter(
    "bombing",
    "Strategic bombing",
    "26",
    records=(Bombings,),
    actions={
        raids.BombTarget: raids.bomb_target,
        raids.InterceptBombers: raids.intercept_bombers,
        raids.FireSalvos: raids.fire_salvos,
        SettleOilDamage: settle_oil_damage,
        SetFirestorm: set_firestorm,
    },
    notices={Entering: entering, Leaving: leaving, BoxThreatened: box_threatened},
    terms={"firestorms": firestorms},
    forms=forms,
    sheet=sheet,
    reminders=reminders,
)
