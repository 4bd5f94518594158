"""What a turn opens with: what has just become possible, what is due, and what still holds."""

from collections.abc import Callable, Iterator
from typing import Literal

from games.editions.world_at_war import building, capitals, money, neutrals, russia, technology, vichy, wars
from games.editions.world_at_war.impulses import impulse
from games.editions.world_at_war.marks import marked
from games.editions.world_at_war.matters import cite
from games.editions.world_at_war.named import BRITAIN, CHINA, FRANCE, GERMANY, JAPAN, RUSSIA, USA
from games.rules.model.briefing import BriefingNote
from games.rules.model.decision import listed
from games.rules.model.position import Position

_Notes = Iterator[tuple[Literal["new", "due", "standing"], str, str]]


def notes(game: Position) -> list[BriefingNote]:
    own = _BY_POWER.get(game.power, lambda game: iter(()))
    found = [BriefingNote(kind, text, cite(section)) for kind, text, section in (*own(game), *_for_all(game))]
    return sorted(found, key=lambda note: ("due", "new", "standing").index(note.kind))


def _for_all(game: Position) -> _Notes:
    power, round_ = game.power, game.state.turn.round
    if opened := [e for e in wars.may_declare_on(game) if wars.earliest(power, e)[0] == round_ > 1]:
        text = f"{game.name(power)} may now declare war on {listed([game.name(enemy) for enemy in opened])}."
        yield "new", text, wars.earliest(power, opened[0])[1]
    for unit, special in building.SPECIAL.items():
        if power in special.powers and special.from_round == round_ > 1:
            yield (
                "new",
                f"Up to {game.types(power)[unit].counted(special.most or 0)} may now be built.",
                special.rule,
            )
    for tech in technology.to_copy(game):
        if marked(game, "discovered", tech.id) == round_ - 1 and not building.bar_to_spending(game, power):
            yield "new", f"{tech.name} may now be copied for {technology.COPY_COST} IPCs.", "11.1"
    for territory in neutrals.open_to_influence(game):
        yield (
            "new",
            f"{game.place(territory)} may be influenced this turn.",
            "8.5" if power == JAPAN else "13.5, 13.6",
        )
    if building.HEAVY_BOMBER in building.in_play(game, power):
        yield "due", "A heavy bomber that has been used rolls one die until it is re-armed.", "11.2"
    for territory, joins in neutrals.choosing_sides(game).items():
        yield "due", f"{game.place(territory)} joins {game.name(joins)} when this turn ends.", "13.3, 13.4"
    if wars.PEACE_ENDS.get(power) == round_ and not wars.enemies(game, power):
        yield "new", f"Peacetime is over: {game.name(power)} collects its full income.", "9.6, 10.2"
    if held := vichy.territories(game):
        yield "standing", f"Vichy: {listed([game.place(territory) for territory in held])}.", "8.5"


def _germany(game: Position) -> _Notes:
    round_, at_peace = game.state.turn.round, not wars.at_war(game, GERMANY, RUSSIA)
    if impulse(game) == 1:
        yield (
            "due",
            "This turn has two impulses. Buy and place in the first; collect after the second.",
            "6.11",
        )
    if round_ == 1 and game.controller("poland") is None:
        yield "due", "Poland goes to Britain unless it is conquered in this game turn.", "13.3"
    if at_peace and round_ == wars.PEACE_ENDS[RUSSIA]:
        yield "new", "The treaty payments have ended, and Russia may declare war in its turn.", "6.6"
    if not marked(game, "fell", "france"):
        yield "standing", "Forces in Italy, Libya and Italian East Africa stay put until France falls.", "6.3"
    if at_peace:
        yield "standing", "Forces in Romania stay put, and none may stop there, until war with Russia.", "6.4"
    if not wars.at_war(game, GERMANY, USA):
        yield "standing", "Any attack in the Americas brings the United States into the war.", "9.1"
    yield from _national_guard(game)
    yield "standing", "Rail: 4 units, in Europe and Asia.", "4.0"


def _national_guard(game: Position) -> _Notes:
    if not marked(game, "national-guard") and wars.at_war(game, game.power, USA):
        yield "standing", "The first attack on the U.S., Alaska or Hawaii calls up 6 free infantry.", "9.2"


def _britain(game: Position) -> _Notes:
    round_ = game.state.turn.round
    if not wars.at_war(game, BRITAIN, JAPAN):
        text = "Until war with Japan, no British unit enters the East Indies or stops at a Japanese factory."
        yield "standing", text, "8.1"
    if not (wars.at_war(game, BRITAIN, JAPAN) or wars.at_war(game, USA, JAPAN)) and round_ <= 5:
        if round_ == 5:
            yield "new", "The Dutch fleet in the East Indies may now move.", "8.6"
        else:
            yield "standing", "The Dutch fleet stays put until game turn 5, or war with Japan.", "8.6"
    yield "standing", f"{game.name(FRANCE)} moves and fights with Britain, but keeps its own money.", "8.3"
    yield "standing", "Rail: 2 units with France, in Asia, Africa and Europe; America's rails too.", "4.0"


def _japan(game: Position) -> _Notes:
    if game.hostile(JAPAN, "japan") and not marked(game, "surrendered", JAPAN):
        yield "due", "Take Japan back in this turn, or surrender.", "7.8"
    if set(wars.enemies(game, JAPAN)) <= {CHINA}:
        yield "standing", "Forces in Thailand stay put until Japan is at war with a major power.", "7.3"
    if not wars.at_war(game, JAPAN, USA):
        text = "An attack on any American, British or French holding brings America into the war."
        yield "standing", text, "9.1"
    yield from _national_guard(game)
    yield "standing", "Each turn: up to 3 banzai attacks, and 1 kamikaze.", "7.5, 7.6"
    yield "standing", "Rail: 2 units, in Asia.", "4.0"


def _russia(game: Position) -> _Notes:
    if wars.purged(game):
        text = f"Attack only one area, a German one. First raise units for up to {wars.PURGE_BONUS} IPCs."
        yield "due", text, "10.3"
    if game.state.turn.round == 1 and game.controller("finland") is None:
        yield "due", "Finland goes to Germany unless it is conquered in this game turn.", "13.4"
    if wars.in_peacetime(game, RUSSIA):
        income = money.PEACETIME_INCOME[RUSSIA]
        yield (
            "standing",
            f"Income is {income} until game turn 5 or an attack. Romania costs 25 to attack.",
            "10.2",
        )
    elif game.state.turn.round == wars.PEACE_ENDS[RUSSIA]:
        yield "standing", "If Russia attacks Japan this turn, Japanese infantry defends on 3.", "7.2"
    if capitals.partisan_state(game):
        yield "standing", "Russia builds only partisans until an area is liberated.", "10.5"
    if marked(game, "capital-moved") == game.state.turn.round:
        yield "due", "No rail movement this turn: the capital has moved.", "10.5"
    else:
        yield "standing", f"Rail: {russia.rails_left(game)} units in Russia, 1 of them in Europe too.", "4.0"


def _america(game: Position) -> _Notes:
    round_ = game.state.turn.round
    if wars.war_began(game, USA, GERMANY) == round_ or wars.war_began(game, USA, JAPAN) == round_:
        yield "new", "The United States is at war: it builds, and collects its full income.", "9.1, 9.6"
    if round_ == 5:
        yield "new", "Once a turn, up to 4 infantry may land as marines or rangers.", "9.3"
        yield "new", "Two transports may each carry an infantry and a tank.", "9.5"
    if wars.in_peacetime(game, USA):
        income = money.PEACETIME_INCOME[USA]
        yield "standing", f"Income is {income}, for lend-lease, economic aid or saving.", "9.6"
    if not wars.enemies(game, USA):
        yield "standing", "No unit enters a British, French or Chinese area, or hinders the Axis.", "9.1"
    yield (
        "standing",
        "Chinese infantry attacks only in China, Manchuria and Korea, after a morale roll.",
        "9.9",
    )
    yield "standing", "One volunteer fighter may serve with China.", "9.8"
    yield "standing", "Rail: 6 units in the Americas, and Britain's rails too. China: 2, in China.", "4.0"


_BY_POWER: dict[str, Callable[[Position], _Notes]] = {
    GERMANY: _germany,
    BRITAIN: _britain,
    JAPAN: _japan,
    RUSSIA: _russia,
    USA: _america,
}
