"""The oil sheet (33)."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import asdict, replace

from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Reminder, SheetRow, SheetSection
from games.awaw.chapters.economy.year_start import YearStarted
from games.awaw.chapters.research.projects import Produced
from games.awaw.chapters.strategic_warfare import sources, uses
from games.awaw.chapters.strategic_warfare.reserves import (
    CENTERS,
    FIFTHS,
    HOME_RESERVES,
    MAX_PLANTS,
    PACIFIC_RESERVES,
    SERVICES,
    STORES,
    Oil,
    ReserveId,
    center,
    counters,
    effect_words,
    fuels_americans,
    market,
    maximum,
    must_track,
    output,
    reserve,
)
from games.awaw.chapters.strategic_warfare.transports import Ocean, box, oil_capacity
from games.awaw.notices import Entering, Leaving
from games.awaw.orders import Order
from games.awaw.play import Play
from games.awaw.powers import FACTION_NAMES, alliance_of
from games.core.forms import Form, form
from games.core.words import counted


def _playing(game: Campaign) -> list[ReserveId]:
    return [key for key, store in STORES.items() if store.faction in game.factions_in_game()]


def _movers(game: Campaign) -> list[ReserveId]:
    return [key for key in _playing(game) if alliance_of(STORES[key].faction) == game.now.part]


def _start_tracking(game: Play, key: ReserveId) -> None:
    reserve.change(game, key, tracked=True)
    game.say(f"Oil is tracked from now on: {STORES[key].name}")


def entering(game: Play, notice: Entering) -> None:
    if not notice.whole_turn:
        return
    centers = {key: replace(held, fresh=0, taken=False) for key, held in game.read(Oil).centers.items()}
    game.change(Oil, centers=centers, drawn={}, repaired=(), australians=False)
    for key in _movers(game):
        held, needed = reserve(game, key), must_track(game, key)
        if key == "russia" and held.tracked and not needed and held.fifths >= FIFTHS * STORES[key].opening:
            reserve.change(game, key, tracked=False, lacking=())
            game.say("Russia's oil is no longer tracked (33.4624)")
        elif needed and not held.tracked:
            _start_tracking(game, key)
            if key == "russia":
                reserve.change(game, key, fifths=FIFTHS * int(maximum(game, key).value))  # 33.4624
        if reserve(game, key).tracked:
            reserve.change(game, key, offset=(), american_offset=(), construction=0, decided=False)


def _track_from_set_up(game: Play) -> None:
    """A game under way keeps the counters that it was given, whichever turn it opens with."""
    for key in _playing(game):
        if must_track(game, key) and not reserve(game, key).tracked:
            _start_tracking(game, key)


def leaving(game: Play, notice: Leaving) -> None:
    if notice.now.part == "setup":
        _track_from_set_up(game)
    for key in _playing(game) if notice.whole_turn and notice.now.phase else ():
        held, most = reserve(game, key), FIFTHS * int(maximum(game, key).value)
        if held.tracked and held.fifths > most:
            reserve.change(game, key, fifths=most)
            game.say(
                f"{STORES[key].name} loses {counters(held.fifths - most)} oil above its maximum (33.422)"
            )


def produced(game: Play, notice: Produced) -> None:
    if notice.project == "oil-plants":
        oil = game.read(Oil)
        game.change(Oil, plants=min(oil.plants + notice.increments, MAX_PLANTS - oil.damaged_plants))
        game.say(f"Germany has {game.read(Oil).plants} undamaged synthetic oil plants, of at most six")


def _usual_draw(game: Campaign, key: ReserveId) -> dict[str, int]:
    """All that its own sources give and its transports can carry."""
    usual: dict[str, int] = {}
    room: dict[Ocean, int] = {}
    for id, source in sources.sources(game, key).items():
        by_route = key == "russia" and id in (*sources.TO_RUSSIA, *sources.PERSIA)
        count = 0 if by_route or id == "south-africa" else source.most
        if ocean := source.ocean:
            left = room.get(ocean, max(oil_capacity(game, ocean) - box(game, ocean).oil, 0))
            count = left if count is None else min(count, left)
            room[ocean] = left - count
        usual[id] = min(count or 0, 99)
    return usual


def _draw_form(game: Campaign, key: ReserveId) -> Form:
    names = {
        id: source.name if source.most is None else f"{source.name}: up to {source.most}"
        for id, source in sources.sources(game, key).items()
    }
    return form(
        sources.DrawOil,
        f"Draw oil: {STORES[key].name}",
        "33.43",
        fixed={"reserve": key},
        choices={"sources": names},
        defaults={"sources": _usual_draw(game, key)},
    )


def _of_services(key: ReserveId, action: type[Order], title: str, rule: str, **options: Any) -> Form:
    """For a Western Allied reserve, the fields that are not American are Britain's (33.551)."""
    drawn = form(action, title, rule, fixed={"reserve": key}, **options)
    british = ("offset", "lacking") if STORES[key].faction == "western-allies" else ()
    fields = (
        replace(f, label=f"British {f.label.lower()}") if f.name in british else f for f in drawn.fields
    )
    return replace(drawn, fields=tuple(fields))


def _use_form(game: Campaign, key: ReserveId) -> Form:
    held, without = reserve(game, key), []
    usual = {
        "offset": SERVICES * (key not in PACIFIC_RESERVES),
        "american": SERVICES * fuels_americans(game, key),
    }
    if key not in _movers(game):
        without += ["offset", "american", "construction"]
    if STORES[key].faction != "western-allies" or (key == "europe" and not fuels_americans(game, key)):
        without.append("american")
    if key not in HOME_RESERVES.values():
        without.append("construction")
    return _of_services(
        key,
        uses.UseOil,
        f"Use oil: {STORES[key].name}",
        "33.5",
        hint=f"The reserve holds {counters(held.fifths)}.",
        defaults={"offset": held.offset, "american": held.american_offset} if held.decided else usual,
        without=without,
    )


def _reserve_row(game: Campaign, key: ReserveId) -> SheetRow:
    held, most = reserve(game, key), maximum(game, key)
    whole, fifths = divmod(held.fifths, FIFTHS)
    now = asdict(held) | {"counters": whole, "fifths": fifths}
    forms = [_draw_form(game, key)] if held.tracked and key in _movers(game) else []
    forms += [_use_form(game, key)] if held.tracked else []
    without = ["american_lacking"] * (STORES[key].faction != "western-allies")
    forms.append(_of_services(key, uses.SetOilReserve, "Set by hand", "33.42", defaults=now, without=without))
    detail = effect_words(game, key) if held.tracked else "Not tracked yet"
    short = held.american_lacking or (held.lacking and key not in PACIFIC_RESERVES)
    detail += f". Covers {counted(held.construction, 'BRP')} of builds" if held.construction else ""
    cells = (counters(held.fifths), str(most.value))
    return SheetRow(STORES[key].name, cells, detail, (most,), tuple(forms), warning=bool(short))


def _source_rows(game: Campaign) -> Iterator[SheetRow]:
    for key in CENTERS:
        held, fixed = center(game, key), {"center": key}
        takers = {"holder": {each: name for each, name in FACTION_NAMES.items() if each != held.holder}}
        now = {"holder": held.holder or "neutral", "damage": held.damage}
        holders = {"holder": sources.HOLDERS}
        forms = (
            form(sources.CaptureOilCenter, "It is captured", "33.321", fixed=fixed, choices=takers),
            form(sources.SetOilCenter, "Set by hand", "33.22", fixed=fixed, choices=holders, defaults=now),
        )
        holder = sources.HOLDERS[held.holder or "neutral"]
        yield SheetRow(key.capitalize(), (str(output(game, key)), str(held.damage)), holder, forms=forms)
    oil, bought = game.read(Oil), market(game)
    by_hand = (form(sources.SetOilSources, "Set plants, Urals and embargo", "33.2", defaults=asdict(oil)),)
    yield SheetRow("Synthetic oil plants", (str(oil.plants), str(oil.damaged_plants)), forms=by_hand)
    yield SheetRow("Urals", (str(oil.urals), ""), forms=by_hand)
    embargo = f"Embargo since {oil.embargo}" if oil.embargo else "No embargo"
    yield SheetRow("Japan's market", ("Any" if bought is None else str(bought), ""), embargo, forms=by_hand)


def sheet(game: Campaign) -> Iterator[SheetSection]:
    note = "Base growth takes a counter for 25 BRPs (33.61E)."
    if game.setup.options.oil_and_growth == "35.31":
        note = "Missing counters cut the growth rate (35.31)."
    rows = tuple(_reserve_row(game, key) for key in _playing(game))
    yield SheetSection("Reserves", rows, ("Counters", "Most"), note)
    yield SheetSection("Sources", tuple(_source_rows(game)), ("Output", "Damage"))


def _repair_form(game: Campaign) -> list[Form]:
    done = game.read(Oil).repaired
    names = {
        key: key.capitalize() for key, faction in sources.repairable(game).items() if faction not in done
    }
    return [form(sources.RepairOilSource, "Repair", "33.35", choices={"source": names})] * bool(names)


def _embargo_form(game: Campaign) -> list[Form]:
    possible = not game.read(Oil).embargo and not game.have_fought("japan", "usa")
    return [form(sources.ImposeOilEmbargo, "Impose the embargo", "33.45211")] * possible


def _tracked_homes(game: Campaign) -> list[ReserveId]:
    return [key for key in _movers(game) if key in HOME_RESERVES.values() and reserve(game, key).tracked]


def _australian_form(game: Campaign) -> list[Form]:
    """Only while American oil would give Australians other effects than India's gives the British."""
    india, hawaii = reserve(game, "india"), reserve(game, "pearl-harbor")
    differ = set(india.lacking * india.tracked) != set(hawaii.american_lacking * hawaii.tracked)
    australians = not game.read(Oil).australians
    title = f"{'Australians' if australians else 'British or Indians'} fight Japan next"
    switch = form(uses.SetAustraliansFighting, title, "33.551", fixed={"australians": australians})
    return [switch] * bool(differ and game.now.phase and game.at_war("britain", "japan"))


def forms(game: Campaign) -> Iterator[Form]:
    for key in _tracked_homes(game):
        yield from (_draw_form(game, key), _use_form(game, key))
    yield from _repair_form(game) + _embargo_form(game) + _australian_form(game)


def reminders(game: Campaign) -> Iterator[Reminder]:
    for key in _tracked_homes(game):
        name, held = STORES[key].name, reserve(game, key)
        drawn = game.read(Oil).drawn.keys() & sources.sources(game, key)
        if not drawn and any(_usual_draw(game, key).values()):
            yield Reminder(f"{name}: draw this turn's oil", "33.43", _draw_form(game, key))
        if not held.decided:
            yield Reminder(
                f"{name}: say which oil effects are offset", "33.61", _use_form(game, key), due=True
            )
        elif not held.construction and game.now.phase not in ("redeployment", "end-of-turn"):
            yield Reminder(f"{name}: builds cost double without oil", "27.35", _use_form(game, key))
    for key in ("pearl-harbor", "india"):
        if key in _movers(game) and reserve(game, key).tracked and not reserve(game, key).decided:
            yield Reminder(
                f"{STORES[key].name}: say which oil effects are offset", "33.471", _use_form(game, key)
            )
    for each in _australian_form(game):
        whose = "American oil, as Australians" if game.read(Oil).australians else "India's oil"
        yield Reminder(f"Against Japan, Britain's units draw {whose}", "33.551", each)
    for each in _repair_form(game):
        yield Reminder("One oil damage marker may be removed", "33.35", each)
    if game.now.part == "allies" and game.tension("usjt") >= sources.EMBARGO_TENSION:
        for each in _embargo_form(game):
            yield Reminder("The U.S. may impose an oil embargo", "33.45211", each)


CHAPTER = Chapter(
    "oil",
    "Oil",
    "33",
    records=(Oil,),
    actions={
        sources.DrawOil: sources.draw_oil,
        uses.UseOil: uses.use_oil,
        sources.CaptureOilCenter: sources.capture_oil_center,
        sources.RepairOilSource: sources.repair_oil_source,
        sources.ImposeOilEmbargo: sources.impose_oil_embargo,
        uses.SetAustraliansFighting: uses.set_australians_fighting,
        uses.SetOilReserve: uses.set_oil_reserve,
        sources.SetOilCenter: sources.set_oil_center,
        sources.SetOilSources: sources.set_oil_sources,
    },
    notices={Entering: entering, Leaving: leaving, YearStarted: uses.year_started, Produced: produced},
    terms={
        "construction-oil": uses.construction_oil,
        "oil-effect": uses.oil_effect,
        "service-oil-effect": uses.service_oil_effect,
    },
    forms=forms,
    sheet=sheet,
    reminders=reminders,
)
