"""What a turn opens with: what has just become possible, what is due, and what still holds."""

from collections.abc import Callable, Iterator
from typing import Literal

from games.editions.world_at_war import building, capitals, money, neutrals, russia, technology, vichy, wars
from games.editions.world_at_war.impulses import impulse
from games.editions.world_at_war.marks import marked
from games.editions.world_at_war.matters import cite
from games.editions.world_at_war.named import BRITAIN, CHINA, FRANCE, GERMANY, JAPAN, RUSSIA, USA
from games.rules.briefing import BriefingNote
from games.rules.decision import listed
from games.rules.war import War

_Notes = Iterator[tuple[Literal["new", "due", "standing"], str, str]]


def notes(war: War) -> list[BriefingNote]:
    own = _BY_POWER.get(war.power, lambda war: iter(()))
    found = [BriefingNote(kind, text, cite(section)) for kind, text, section in (*own(war), *_for_all(war))]
    return sorted(found, key=lambda note: ("due", "new", "standing").index(note.kind))


def _for_all(war: War) -> _Notes:
    power, round_ = war.power, war.state.turn.round
    if opened := [e for e in wars.may_declare_on(war) if wars.earliest(power, e)[0] == round_ > 1]:
        text = f"{war.name(power)} may now declare war on {listed([war.name(enemy) for enemy in opened])}."
        yield "new", text, wars.earliest(power, opened[0])[1]
    for unit, special in building.SPECIAL.items():
        if power in special.powers and special.from_round == round_ > 1:
            yield (
                "new",
                f"Up to {war.types(power)[unit].counted(special.most or 0)} may now be built.",
                special.rule,
            )
    for tech in technology.to_copy(war):
        if marked(war, "discovered", tech.id) == round_ - 1 and not building.bar_to_spending(war, power):
            yield "new", f"{tech.name} may now be copied for {technology.COPY_COST} IPCs.", "11.1"
    for territory in neutrals.open_to_influence(war):
        yield (
            "new",
            f"{war.place(territory)} may be influenced this turn.",
            "8.5" if power == JAPAN else "13.5, 13.6",
        )
    if building.HEAVY_BOMBER in building.in_play(war, power):
        yield "due", "A heavy bomber that has been used rolls one die until it is re-armed.", "11.2"
    for territory, joins in neutrals.choosing_sides(war).items():
        yield "due", f"{war.place(territory)} joins {war.name(joins)} when this turn ends.", "13.3, 13.4"
    if wars.PEACE_ENDS.get(power) == round_ and not wars.enemies(war, power):
        yield "new", f"Peacetime is over: {war.name(power)} collects its full income.", "9.6, 10.2"
    if held := vichy.territories(war):
        yield "standing", f"Vichy: {listed([war.place(territory) for territory in held])}.", "8.5"


def _germany(war: War) -> _Notes:
    round_, at_peace = war.state.turn.round, not wars.at_war(war, GERMANY, RUSSIA)
    if impulse(war) == 1:
        yield (
            "due",
            "This turn has two impulses. Buy and place in the first; collect after the second.",
            "6.11",
        )
    if round_ == 1 and war.controller("poland") is None:
        yield "due", "Poland goes to Britain unless it is conquered in this game turn.", "13.3"
    if at_peace and round_ == wars.PEACE_ENDS[RUSSIA]:
        yield "new", "The treaty payments have ended, and Russia may declare war in its turn.", "6.6"
    if not marked(war, "fell", "france"):
        yield "standing", "Forces in Italy, Libya and Italian East Africa stay put until France falls.", "6.3"
    if at_peace:
        yield "standing", "Forces in Romania stay put, and none may stop there, until war with Russia.", "6.4"
    if not wars.at_war(war, GERMANY, USA):
        yield "standing", "Any attack in the Americas brings the United States into the war.", "9.1"
    yield from _national_guard(war)
    yield "standing", "Rail: 4 units, in Europe and Asia.", "4.0"


def _national_guard(war: War) -> _Notes:
    if not marked(war, "national-guard") and wars.at_war(war, war.power, USA):
        yield "standing", "The first attack on the U.S., Alaska or Hawaii calls up 6 free infantry.", "9.2"


def _britain(war: War) -> _Notes:
    round_ = war.state.turn.round
    if not wars.at_war(war, BRITAIN, JAPAN):
        text = "Until war with Japan, no British unit enters the East Indies or stops at a Japanese factory."
        yield "standing", text, "8.1"
    if not (wars.at_war(war, BRITAIN, JAPAN) or wars.at_war(war, USA, JAPAN)) and round_ <= 5:
        if round_ == 5:
            yield "new", "The Dutch fleet in the East Indies may now move.", "8.6"
        else:
            yield "standing", "The Dutch fleet stays put until game turn 5, or war with Japan.", "8.6"
    yield "standing", f"{war.name(FRANCE)} moves and fights with Britain, but keeps its own money.", "8.3"
    yield "standing", "Rail: 2 units with France, in Asia, Africa and Europe; America's rails too.", "4.0"


def _japan(war: War) -> _Notes:
    if war.hostile(JAPAN, "japan") and not marked(war, "surrendered", JAPAN):
        yield "due", "Take Japan back in this turn, or surrender.", "7.8"
    if set(wars.enemies(war, JAPAN)) <= {CHINA}:
        yield "standing", "Forces in Thailand stay put until Japan is at war with a major power.", "7.3"
    if not wars.at_war(war, JAPAN, USA):
        text = "An attack on any American, British or French holding brings America into the war."
        yield "standing", text, "9.1"
    yield from _national_guard(war)
    yield "standing", "Each turn: up to 3 banzai attacks, and 1 kamikaze.", "7.5, 7.6"
    yield "standing", "Rail: 2 units, in Asia.", "4.0"


def _russia(war: War) -> _Notes:
    if wars.purged(war):
        text = f"Attack only one area, a German one. First raise units for up to {wars.PURGE_BONUS} IPCs."
        yield "due", text, "10.3"
    if war.state.turn.round == 1 and war.controller("finland") is None:
        yield "due", "Finland goes to Germany unless it is conquered in this game turn.", "13.4"
    if wars.in_peacetime(war, RUSSIA):
        income = money.PEACETIME_INCOME[RUSSIA]
        yield (
            "standing",
            f"Income is {income} until game turn 5 or an attack. Romania costs 25 to attack.",
            "10.2",
        )
    elif war.state.turn.round == wars.PEACE_ENDS[RUSSIA]:
        yield "standing", "If Russia attacks Japan this turn, Japanese infantry defends on 3.", "7.2"
    if capitals.partisan_state(war):
        yield "standing", "Russia builds only partisans until an area is liberated.", "10.5"
    if marked(war, "capital-moved") == war.state.turn.round:
        yield "due", "No rail movement this turn: the capital has moved.", "10.5"
    else:
        yield "standing", f"Rail: {russia.rails_left(war)} units in Russia, 1 of them in Europe too.", "4.0"


def _america(war: War) -> _Notes:
    round_ = war.state.turn.round
    if wars.war_began(war, USA, GERMANY) == round_ or wars.war_began(war, USA, JAPAN) == round_:
        yield "new", "The United States is at war: it builds, and collects its full income.", "9.1, 9.6"
    if round_ == 5:
        yield "new", "Once a turn, up to 4 infantry may land as marines or rangers.", "9.3"
        yield "new", "Two transports may each carry an infantry and a tank.", "9.5"
    if wars.in_peacetime(war, USA):
        income = money.PEACETIME_INCOME[USA]
        yield "standing", f"Income is {income}, for lend-lease, economic aid or saving.", "9.6"
    if not wars.enemies(war, USA):
        yield "standing", "No unit enters a British, French or Chinese area, or hinders the Axis.", "9.1"
    yield (
        "standing",
        "Chinese infantry attacks only in China, Manchuria and Korea, after a morale roll.",
        "9.9",
    )
    yield "standing", "One volunteer fighter may serve with China.", "9.8"
    yield "standing", "Rail: 6 units in the Americas, and Britain's rails too. China: 2, in China.", "4.0"


_BY_POWER: dict[str, Callable[[War], _Notes]] = {
    GERMANY: _germany,
    BRITAIN: _britain,
    JAPAN: _japan,
    RUSSIA: _russia,
    USA: _america,
}
