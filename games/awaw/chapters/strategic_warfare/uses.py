"""Using oil, and the effects of going without (33.5 to 33.8, 27.35)."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from games.awaw.campaign import Campaign
from games.awaw.chapters.economy.year_start import YearStarted
from games.awaw.chapters.strategic_warfare.reserves import (
    FIFTHS,
    HOME_RESERVES,
    PACIFIC_RESERVES,
    SERVICES,
    STORES,
    Oil,
    ReserveId,
    Services,
    counters,
    effect_words,
    fuels_americans,
    reserve,
)
from games.awaw.chapters.strategic_warfare.sources import require_own_turn
from games.awaw.orders import Few, Order
from games.awaw.play import Play
from games.awaw.powers import FACTION_OF, FACTIONS, alliance_of
from games.core.forms import titled
from games.core.values import Value
from games.core.words import counted
from games.core.working import Term, added

BRPS_PER_FIFTH = 5
Factors = Annotated[int, Meta(ge=0, le=500)]


class MoreOil(Value, frozen=True):
    air: Annotated[Factors, titled("Air factors beyond 25", "Never more than a counter.")] = 0
    task_forces: Annotated[Few, titled("Pairs of TFs beyond the first", "A counter each.")] = 0
    naval: Annotated[Factors, titled("Further naval factors", "A fifth for every ten.")] = 0
    destroyed: Annotated[Few, titled("Counters destroyed or sent elsewhere")] = 0


class UseOil(Order, frozen=True, tag="use_oil"):
    """Spend from a reserve. Entries in one turn add up, and a service that is left out has its effect."""

    reserve: ReserveId
    offset: Annotated[Services, titled("Services supplied", "A counter each.")] = ()
    american: Annotated[Services, titled("American services supplied", "A counter each.")] = ()
    construction: Annotated[
        Factors, titled("BRPs of builds to cover", "A counter for 25, or a fifth for 5.")
    ] = 0
    more: Annotated[MoreOil, titled("Additional units")] | None = None


class SetOilReserve(Order, frozen=True, tag="set_oil_reserve"):
    """Set a reserve by hand."""

    reserve: ReserveId
    counters: Few
    fifths: Annotated[int, titled("And fifths", ge=0, le=4)] = 0
    tracked: Annotated[bool, titled("Its use is tracked")] = True
    lacking: Annotated[Services, titled("Oil effects in force")] = ()
    american_lacking: Annotated[Services, titled("American oil effects in force")] = ()
    most: Annotated[Few, titled("Maximum", "Leave it empty to follow the cities.")] | None = None


class SetAustraliansFighting(Order, frozen=True, tag="set_australians_fighting"):
    """Whether, from now in this player turn, Britain's units that fight Japan are Australian (33.551B)."""

    australians: bool


def _fifths(number: int, step: int = BRPS_PER_FIFTH) -> int:
    return -(-number // step)


def _others(services: Services) -> Services:
    return tuple(each for each in SERVICES if each not in services)


def _require_allied(game: Play, key: ReserveId, american: Services) -> None:
    if american and STORES[key].faction != "western-allies":
        game.refuse("no-americans-here", "American services draw on Western Allied reserves.", "33.55")


def _oil(fifths: int) -> str:
    amount = counters(fifths)
    return f"{amount} oil counter{'s' * (amount != '1')}"


def use_oil(game: Play, action: UseOil) -> None:
    key, more = action.reserve, action.more or MoreOil()
    store, held = STORES[key], reserve(game, key)
    if not held.tracked:
        game.refuse("oil-not-tracked", f"{store.name}: this reserve's oil is not tracked yet.", "33.4")
    if action.offset or action.american or action.construction:
        require_own_turn(game, store.faction, "33.52")
    if action.construction and key not in HOME_RESERVES.values():
        game.refuse("no-construction-here", "Construction draws on the home reserve.", "33.63")
    _require_allied(game, key, action.american)
    offset = tuple(each for each in SERVICES if each in held.offset + action.offset)
    american = tuple(each for each in SERVICES if each in held.american_offset + action.american)
    for service, wanted in (("air", more.air), ("naval", more.task_forces + more.naval)):
        if wanted and service not in offset + american:
            game.forbid("effect-not-offset", f"Offset the {service} oil effect first.", "33.81")
    built = _fifths(action.construction)
    terms = [
        Term("Services supplied", FIFTHS * len(set(offset) - set(held.offset)), "33.61"),
        Term("American services supplied", FIFTHS * len(set(american) - set(held.american_offset)), "33.55"),
        Term(f"{BRPS_PER_FIFTH * built} BRPs of builds", built, "27.35"),
        Term("Additional air factors", min(_fifths(more.air), FIFTHS), "33.71C"),
        Term("Additional naval units", FIFTHS * more.task_forces + _fifths(more.naval, 10), "33.72C"),
        Term("Destroyed or sent elsewhere", FIFTHS * more.destroyed, "33.424"),
    ]
    cost = game.amount(added("oil-used", "Fifths of an oil counter used", "33.5", terms))
    if cost > held.fifths:
        message = f"That takes {_oil(cost)}; the reserve holds {counters(held.fifths)}."
        game.forbid("not-enough-oil", message, "33.412")
    left, covered = max(held.fifths - cost, 0), min(held.construction + BRPS_PER_FIFTH * built, 9999)
    game.say(f"{store.name}: {counters(cost)} oil used, {counters(left)} in reserve")
    reserve.change(game, key, fifths=left, offset=offset, american_offset=american, construction=covered)
    if alliance_of(store.faction) == game.now.part:
        unfuelled = _others(american) if american or fuels_americans(game, key) else ()
        reserve.change(game, key, lacking=_others(offset), american_lacking=unfuelled, decided=True)
        game.say(effect_words(game, key))


def set_oil_reserve(game: Play, action: SetOilReserve) -> None:
    game.by_hand()
    key, fifths = action.reserve, FIFTHS * action.counters + action.fifths
    game.say(f"{STORES[key].name}: {_oil(fifths)}")
    _require_allied(game, key, action.american_lacking)
    reserve.change(game, key, fifths=fifths, tracked=action.tracked, most=action.most)
    reserve.change(game, key, lacking=action.lacking, american_lacking=action.american_lacking)
    reserve.change(
        game,
        key,
        offset=() if key in PACIFIC_RESERVES else _others(action.lacking),
        american_offset=_others(action.american_lacking) if fuels_americans(game, key) else (),
    )


def set_australians_fighting(game: Play, action: SetAustraliansFighting) -> None:
    game.require_power("britain")
    who, oil = ("Australian", "American") if action.australians else ("British and Indian", "British")
    game.say(f"{who} units fight Japan, on {oil} oil (33.551)")
    game.change(Oil, australians=action.australians)


def year_started(game: Play, notice: YearStarted) -> None:
    """Growth takes a fifth of a counter for every five BRPs (33.61E, 33.82). The U.S. has oil enough."""
    for key in HOME_RESERVES.values() if game.setup.options.oil_and_growth == "33.61E" else ():
        store, held = STORES[key], reserve(game, key)
        growth = sum(
            max(notice.growth.get(power, 0), 0) for power in FACTIONS[store.faction] if power != "usa"
        )
        if not (held.tracked and growth):
            continue
        if (cost := _fifths(growth)) > held.fifths:
            covered = BRPS_PER_FIFTH * held.fifths
            message = (
                f"{store.name}: oil covers {counted(covered, 'BRP')} of growth, not {growth}. "
                "Override the growth."
            )
            if game.committed:
                game.warn(message)
            else:
                game.forbid("oil-for-growth", message, "33.61E")
        reserve.change(game, key, fifths=max(held.fifths - cost, 0))
        game.say(
            f"{store.name}: {counters(min(cost, held.fifths))} oil used on {counted(growth, 'BRP')} of growth"
        )


def construction_oil(game: Campaign, subject: str) -> Iterator[Term]:
    if subject in HOME_RESERVES and (held := reserve(game, HOME_RESERVES[subject])).tracked:
        yield Term("Covered by oil counters", held.construction, "27.35")


def service_oil_effect(game: Campaign, subject: str) -> Iterator[Term]:
    """Against Japan, Americans are taken to draw on Pearl Harbor, and other Western Allies on India.

    Australians there draw American oil (33.551B).
    """
    power, service, enemy = subject.split(":")
    if (power, enemy) == ("britain", "japan") and game.read(Oil).australians:
        power = "usa"
    if (faction := FACTION_OF.get(power)) is None:  # 33.49
        return
    key = HOME_RESERVES[faction]
    if faction == "western-allies" and enemy == "japan":
        key = "pearl-harbor" if power == "usa" else "india"
    held = reserve(game, key)
    if held.tracked and service in (held.american_lacking if power == "usa" else held.lacking):
        yield Term(f"The {service} oil effect ({STORES[key].name})", -1, "33.61")


def oil_effect(game: Campaign, subject: str) -> Iterator[Term]:
    faction, _, effect = subject.partition(":")
    if faction in HOME_RESERVES and (held := reserve(game, HOME_RESERVES[faction])).tracked:
        unfuelled = effect == "construction" and held.decided and held.construction < FIFTHS * BRPS_PER_FIFTH
        if effect in held.lacking or unfuelled:
            yield Term(f"The {effect} oil effect", -1, "33.61")
