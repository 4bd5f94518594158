"""Declarations of war, and who is at war (50)."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Annotated

from msgspec import Meta

from games.awaw.calendar import FIRST_TURN, GameTurn
from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Reminder, SheetRow, SheetSection
from games.awaw.chapters.economy.alliances import EUROPEAN_POWERS, allies_of, european_enemies
from games.awaw.chapters.economy.allotments import allot_opening
from games.awaw.chapters.economy.areas import MINOR_COUNTRIES, Territory, all_areas, area_id
from games.awaw.chapters.sequence import reach
from games.awaw.notices import Entering, Founding
from games.awaw.orders import Order
from games.awaw.play import Play
from games.awaw.powers import NAMES, MajorPower, alliance_of, named
from games.awaw.records import Standings, WarHistory, except_for, war_key
from games.core.forms import Choices, Form, form, titled
from games.core.values import Id
from games.core.working import Term, added

ON_A_MAJOR_POWER, ON_A_MINOR_COUNTRY = 35, 10
PAIRS = {"belgium-luxembourg": ("belgium", "luxembourg"), "denmark-norway": ("denmark", "norway")}
MINORS = {area_id(name): name for name in MINOR_COUNTRIES} | {
    "communist-china": "Communist China",
    "vichy-france": "Vichy France",
    "french-colony": "An independent French colony",
}
PARTIES: dict[str, str] = {
    **{str(power): name for power, name in NAMES.items()},
    **dict(sorted(MINORS.items())),
}
TARGETS = PARTIES | {"belgium-luxembourg": "Belgium and Luxembourg", "denmark-norway": "Denmark and Norway"}
OPENING_WARS = (
    ("germany", "britain"), ("germany", "france"), ("germany", "poland"),
    ("japan", "china"), ("japan", "communist-china"),
)  # fmt: skip
MAY_DECLARE_ON: dict[MajorPower, tuple[str, ...]] = {  # 50.32
    "germany": ("usa", "russia", "britain", "france"),
    "italy": ("britain", "france"),
    "japan": ("britain", "usa", "russia"),
    "britain": ("italy", "germany"),
    "france": ("italy",),
    "usa": ("germany", "japan"),
    "russia": ("germany", "japan"),
    "china": (),
}
TENSION_NEEDED = {("usa", "germany"): "usat", ("usa", "japan"): "usjt", ("russia", "germany"): "rgt"}
ITALIAN_TARGETS = ("greece", "yugoslavia", "arabia", "persia", "french-colony")
RUSSIAN_TARGETS = ("bulgaria", "finland", "greece", "hungary", "persia", "rumania", "turkey", "yugoslavia")
PACIFIC_MINORS = ("thailand", "philippines", "communist-china")


@dataclass(frozen=True, slots=True)
class WarDeclared:
    """Announced once `Standings` shows it. `target` is a major power, a minor country or one of `PAIRS`."""

    power: MajorPower
    target: str


class DeclareWarOn(Order, frozen=True, tag="declare_war_on"):
    """Declare war on a major power or a minor country, and pay for it."""

    power: MajorPower
    target: Annotated[Id, titled("Declares war on")]


class SetStateOfWar(Order, frozen=True, tag="set_state_of_war"):
    """Begin or end a war by hand, at no cost: for a scenario, or a revoked declaration (50.44)."""

    power: MajorPower
    enemy: Id
    at_war: bool = True
    since: Annotated[GameTurn, Meta(description="This turn, if left empty.")] | None = None
    declared: Annotated[bool, titled("This power declared it", "It matters for ICs (37.13).")] = False


def _begin(game: Play, pairs: list[tuple[str, str]], since: GameTurn) -> None:
    game.merge(Standings, wars={war_key(*pair): since for pair in pairs if not game.at_war(*pair)})


def _end(game: Play, one: str, other: str) -> None:
    game.change(Standings, wars=except_for(game.read(Standings).wars, war_key(one, other)))


def _share_wars_on_minors(game: Play) -> None:
    """Allies are at war with the same minor countries, at no cost (50.521 to 50.523)."""
    areas = game.read(Territory).areas
    for minor in (minor for minor in MINORS if minor not in PACIFIC_MINORS):
        area = areas.get(minor)
        holder = area and area.share is None and (area.holder or area.reverts_to)
        for power in (power for power in EUROPEAN_POWERS if game.at_war(power, minor)):
            conquered = holder and alliance_of(holder) == alliance_of(power)
            for ally in () if conquered else allies_of(game, power):
                if not game.at_war(ally, minor):
                    _begin(game, [(ally, minor)], game.date)
                    game.say(f"{NAMES[ally]} is at war with {MINORS[minor]} too, at no cost (50.523)")


def make_peace(game: Play, one: str, other: str) -> None:
    """End a war that was fought, which later growth rates and allotments remember (35.31B, 62.67)."""
    if game.at_war(one, other):
        game.merge(WarHistory, peaces={war_key(one, other): game.date})
        _end(game, one, other)


def _bar_on_major(game: Campaign, power: MajorPower, target: str) -> tuple[str, str] | None:
    if alliance_of(power) == alliance_of(target):
        return "Future partners may not go to war with each other.", "50.31A"
    if target not in MAY_DECLARE_ON[power]:
        return f"{NAMES[power]} may not declare war on {TARGETS[target]}.", "50.32"
    if power == "italy" and (game.date == FIRST_TURN or game.at_war("usa", "germany")):
        return "Italy may not declare war in Fall 1939, or once the U.S. is at war with Germany.", "50.32B"
    if (scale := TENSION_NEEDED.get((power, target))) and (level := game.tension(scale)) < 50:
        return f"That needs {scale.upper()} of 50, and it is {level}.", "50.32"
    return None


def _bar_on_minor(game: Campaign, power: MajorPower, minor: str) -> tuple[str, str] | None:
    name, area = MINORS[minor], all_areas(game).get(minor)
    if area and area.holder and area.share is None:
        return f"{name} is controlled by {NAMES[area.holder]}: a declaration is against that power.", "50.23"
    if power in ("china", "japan") or (power == "britain" and minor in PACIFIC_MINORS):
        return f"{NAMES[power]} may not declare war on {name}.", "50.33"
    for other in (other for other in EUROPEAN_POWERS if other != power and game.at_war(other, minor)):
        if alliance_of(other) == alliance_of(power) and other not in allies_of(game, power):
            return f"{NAMES[other]} is at war with {name}, and is not yet {NAMES[power]}'s ally.", "50.524"
        if not european_enemies(game, other):
            return f"{name} is at war with a neutral major power, {NAMES[other]}.", "50.31B"
    if power == "germany" and game.date == FIRST_TURN:
        return "Germany may not declare war on a minor country in Fall 1939.", "50.33A"
    if power == "italy" and minor not in ITALIAN_TARGETS:
        return (
            "Italy may declare war only on Greece, Yugoslavia, Arabia, Persia and French colonies.",
            "50.33B",
        )
    if power == "usa" and not game.at_war("usa", "germany"):
        return "The U.S. must first be at war with Germany.", "50.33D"
    if (power, minor) == ("russia", "vichy-france"):
        return "Russia may not declare war on Vichy France.", "50.526"
    if minor == "vichy-france" and not game.at_war("usa", "germany"):
        return "That needs the U.S. at war with Germany, or an adverse diplomatic result.", "50.33H"
    if power == "russia" and minor != "baltic-states" and not game.at_war("russia", "germany"):
        interest = area is not None and area.holder == "germany"
        needed = 50 if minor not in RUSSIAN_TARGETS else 35 if interest else 25
        if (level := game.tension("rgt")) < needed:
            return f"That needs RGT of {needed}, and it is {level}.", "50.33C"
    return None


def _bar(game: Campaign, power: MajorPower, target: str) -> tuple[str, str] | None:
    """The words and the rule that forbid a declaration, if any do."""
    if target in NAMES:
        return _bar_on_major(game, power, target)
    bars = (_bar_on_minor(game, power, minor) for minor in PAIRS.get(target, (target,)))
    return next(filter(None, bars), None)


def _cost(game: Campaign, power: MajorPower, target: str) -> Term:
    if target not in NAMES:
        return Term("Against a minor country", ON_A_MINOR_COUNTRY, "50.22")
    if (power, target) == ("japan", "usa") and not game.at_war("japan", "britain"):
        return Term("Japan must also go to war with Britain", ON_A_MAJOR_POWER, "50.21B")
    if {power, target} in ({"usa", "germany"}, {"usa", "japan"}):
        return Term("Free between the U.S. and Germany or Japan", rule="50.21")
    return Term("Against a major power", ON_A_MAJOR_POWER, "50.21")


def _new_wars(game: Campaign, power: MajorPower, target: str) -> list[tuple[str, str]]:
    """With everybody whom alliances draw in (50.52, 50.56)."""
    both = {power, target}
    if target not in NAMES:
        return [(power, minor) for minor in PAIRS.get(target, (target,))]
    if both == {"japan", "usa"} and "britain" in game.in_play():
        return [(power, target), ("japan", "britain")]
    if "japan" in both or alliance_of(power) == alliance_of(target):
        return [(power, target)]
    european = [
        (axis, ally)
        for axis, ally in product(("germany", "italy"), ("britain", "france", "usa", "russia"))
        if {axis, ally} <= set(game.in_play()) and (game.at_war(axis, ally) or {axis, ally} == both)
    ]
    axis_powers, allies = sorted({axis for axis, _ in european}), sorted({ally for _, ally in european})
    return [(power, target), *product(axis_powers, allies)]


def declare_war_on(game: Play, action: DeclareWarOn) -> None:
    power, target = action.power, action.target
    if target not in TARGETS or target == power:
        game.refuse("unknown-country", "Choose another major power, or a minor country on the list.", "50.2")
    game.require_turn(power)
    if all(game.at_war(power, party) for party in PAIRS.get(target, (target,))):
        game.refuse("already-at-war", f"{NAMES[power]} is at war with {TARGETS[target]} already.", "50.52")
    if bar := _bar(game, power, target):
        game.forbid("declaration-barred", *bar)
    game.say(f"{NAMES[power]} declares war on {TARGETS[target]}")
    reach(game, "declarations")
    if game.now.phase != "declarations":
        game.warn("A declaration of war must have been made before movement began (50.11)")
    cost = game.amount(
        added("declaration-cost", "Cost of the declaration", "50.2", [_cost(game, power, target)])
    )
    game.spend(power, cost, "declaration", f"Declaration of war on {TARGETS[target]}", "50.2")
    pairs = _new_wars(game, power, target)
    for one, other in pairs:
        if target in NAMES and {one, other} != {power, target} and not game.at_war(one, other):
            game.say(f"{PARTIES[one]} and {PARTIES[other]} are at war too (50.52)")
    _begin(game, pairs, game.date)
    _share_wars_on_minors(game)
    game.merge(WarHistory, declarers={war_key(power, target): power})
    if (power, target) == ("russia", "japan"):
        game.warn("Check the Siberian and Manchurian garrisons on the board (81.51B)")
    game.announce(WarDeclared(power, target))


def set_state_of_war(game: Play, action: SetStateOfWar) -> None:
    power, enemy = action.power, action.enemy
    game.require_power(power)
    if enemy not in PARTIES or enemy == power:
        game.refuse("unknown-country", "Choose another major power, or a minor country on the list.", "50.5")
    game.by_hand()
    game.say(f"{NAMES[power]} and {PARTIES[enemy]} are {'at war' if action.at_war else 'not at war'}")
    _end(game, power, enemy)
    if action.at_war:
        _begin(game, [(power, enemy)], action.since or game.date)
        if action.declared:
            game.merge(WarHistory, declarers={war_key(power, enemy): power})
        _share_wars_on_minors(game)
    elif enemy in MINORS:
        for ally in (ally for ally in allies_of(game, power) if game.at_war(ally, enemy)):
            _end(game, ally, enemy)
            game.say(f"Nor is its ally {NAMES[ally]} at war with {MINORS[enemy]} (50.441)")
    if "usa" in (power, enemy):
        allot_opening(game, "usa")


def found(game: Play, notice: Founding) -> None:
    parties = {*game.setup.options.powers, *MINORS}
    _begin(game, [war for war in OPENING_WARS if set(war) <= parties], FIRST_TURN)


def entering(game: Play, notice: Entering) -> None:
    """A minor country that has changed hands may be a new enemy to a later ally."""
    if notice.whole_turn:
        _share_wars_on_minors(game)


def _by_hand_form(game: Campaign) -> Form:
    choices: Choices = {"power": named(game.in_play()), "enemy": PARTIES}
    return form(SetStateOfWar, "Set a war by hand", "50.5", choices=choices)


def _declarations_owed(game: Campaign, power: MajorPower, minor: str) -> Iterator[Reminder]:
    """A minor country that is at war comes over only to a power that joins its war (49.58, 85.34)."""
    for enemy in (enemy for enemy in EUROPEAN_POWERS if enemy in MAY_DECLARE_ON[power]):
        if game.at_war(enemy, minor) and not game.have_fought(power, enemy):
            title = f"{NAMES[power]} declares war on {NAMES[enemy]}"
            text = f"{title}, or else takes a lesser result for {MINORS[minor]}"
            declare = form(DeclareWarOn, title, "49.58", fixed={"power": power, "target": enemy})
            yield Reminder(text, "49.58", declare, due=True)


def reminders(game: Campaign) -> Iterator[Reminder]:
    if game.now.part == "setup" and game.date.number > FIRST_TURN.number:
        yield Reminder("Enter the wars begun since Fall 1939", "50.61", _by_hand_form(game))
    for minor, area in game.read(Territory).areas.items():
        if (power := area.holder) and power in game.moving() and minor in MINORS and area.share is None:
            yield from _declarations_owed(game, power, minor)


def forms(game: Campaign) -> Iterator[Form]:
    for power in game.moving():
        open_to = [
            target
            for target in TARGETS
            if not any(game.at_war(power, party) for party in PAIRS.get(target, (target,)))
            and (target not in NAMES or (target in MAY_DECLARE_ON[power] and target in game.in_play()))
            and (target in NAMES or power not in ("japan", "china"))
        ]
        allowed = {target: TARGETS[target] for target in open_to if not _bar(game, power, target)}
        barred = {target: f"{TARGETS[target]} (barred)" for target in open_to if target not in allowed}
        if open_to:
            title, targets = f"{NAMES[power]} declares war", {"target": allowed | barred}
            yield form(DeclareWarOn, title, "50", fixed={"power": power}, choices=targets)
    yield _by_hand_form(game)


def _war_row(game: Campaign, power: MajorPower, enemy: str) -> SheetRow:
    fixed = {"power": power, "enemy": enemy, "at_war": False}
    hint, without = f"Between {NAMES[power]} and {PARTIES[enemy]}.", ("since", "declared")
    end = form(SetStateOfWar, "End or revoke this war", "50.44", hint=hint, fixed=fixed, without=without)
    return SheetRow(PARTIES[enemy], (str(game.war_began(power, enemy)),), forms=(end,))


def sheet(game: Campaign) -> Iterator[SheetSection]:
    for power in game.in_play():
        if rows := tuple(_war_row(game, power, enemy) for enemy in PARTIES if game.at_war(power, enemy)):
            yield SheetSection(f"{NAMES[power]} is at war with", rows, ("Since",), power=power)


CHAPTER = Chapter(
    "wars",
    "Wars",
    "50",
    records=(WarHistory,),
    actions={DeclareWarOn: declare_war_on, SetStateOfWar: set_state_of_war},
    notices={Founding: found, Entering: entering},
    forms=forms,
    sheet=sheet,
    reminders=reminders,
)
