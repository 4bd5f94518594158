"""Each power's standing rules, which only the players can keep, and the dates on which they change."""

from collections.abc import Callable, Iterator
from typing import Literal

from games.core.words import counted
from games.editions.world_at_war import capitals, money, russia, wars
from games.editions.world_at_war.named import BRITAIN, CHINA, FRANCE, GERMANY, JAPAN, RUSSIA, USA
from games.rules.model.module import Reminder, RuleModule
from games.rules.model.position import Position
from games.rules.modules.politics import war_began

_Notes = Iterator[tuple[Literal["new", "due", "standing"], str, str]]


def _reminders(game: Position) -> Iterator[Reminder]:
    power = game.power
    if own := _BY_POWER.get(power):
        yield from (Reminder(*note) for note in own(game))
    if wars.PEACE_ENDS.get(power) == game.round and not game.enemies(power):
        yield Reminder("new", f"Peacetime is over: {game.name(power)} collects its full income.", "9.6, 10.2")


def _germany(game: Position) -> _Notes:
    round_, at_peace = game.round, not game.at_war(GERMANY, RUSSIA)
    if round_ == 1 and game.controller("poland") is None:
        yield "due", "Poland goes to Britain unless it is conquered in this round.", "13.3"
    if at_peace and round_ == wars.PEACE_ENDS[RUSSIA]:
        yield "new", "The treaty payments have ended, and Russia may declare war in its turn.", "6.6"
    if not capitals.has_fallen(game, "france"):
        yield "standing", "Forces in Italy, Libya and Italian East Africa stay put until France falls.", "6.3"
    if at_peace:
        yield "standing", "Forces in Romania stay put, and none may stop there, until war with Russia.", "6.4"
    if not game.at_war(GERMANY, USA):
        yield "standing", "Any attack in the Americas brings the United States into the war.", "9.1"
    yield "standing", "Rail: 4 units, in Europe and Asia.", "4.0"


def _britain(game: Position) -> _Notes:
    round_ = game.round
    if not game.at_war(BRITAIN, JAPAN):
        text = "Until war with Japan, no British unit enters the East Indies or stops at a Japanese factory."
        yield "standing", text, "8.1"
    if not (game.at_war(BRITAIN, JAPAN) or game.at_war(USA, JAPAN)) and round_ <= 5:
        if round_ == 5:
            yield "new", "The Dutch fleet in the East Indies may now move.", "8.6"
        else:
            yield "standing", "The Dutch fleet stays put until round 5, or war with Japan.", "8.6"
    yield "standing", f"{game.name(FRANCE)} moves and fights with Britain, but keeps its own money.", "8.3"
    yield "standing", "Rail: 2 units with France, in Asia, Africa and Europe; America's rails too.", "4.0"


def _japan(game: Position) -> _Notes:
    if game.occupied(JAPAN, "japan") and not capitals.surrendered(game, JAPAN):
        yield "due", "Take Japan back in this turn, or surrender.", "7.8"
    if set(game.enemies(JAPAN)) <= {CHINA}:
        yield "standing", "Forces in Thailand stay put until Japan is at war with a major power.", "7.3"
    if not game.at_war(JAPAN, USA):
        text = "An attack on any American, British or French holding brings America into the war."
        yield "standing", text, "9.1"
    yield "standing", "Each turn: up to 3 banzai attacks, and 1 kamikaze.", "7.5, 7.6"
    yield "standing", "Rail: 2 units, in Asia.", "4.0"


def _russia(game: Position) -> _Notes:
    if wars.purged(game):
        text = f"Attack only one area, a German one. First raise units for up to {wars.PURGE_BONUS} IPCs."
        yield "due", text, "10.3"
    if game.round == 1 and game.controller("finland") is None:
        yield "due", "Finland goes to Germany unless it is conquered in this round.", "13.4"
    if wars.in_peacetime(game, RUSSIA):
        income = money.PEACETIME_INCOME[RUSSIA]
        yield (
            "standing",
            f"Income is {income} until round 5 or an attack. Romania costs 25 to attack.",
            "10.2",
        )
    elif game.round == wars.PEACE_ENDS[RUSSIA]:
        yield "standing", "If Russia attacks Japan this turn, Japanese infantry defends on 3.", "7.2"
    if capitals.partisan_state(game):
        yield "standing", "Russia builds only partisans until an area is liberated.", "10.5"
    if game.read(capitals.Capitals).moved_in_round == game.round:
        yield "due", "No rail movement this turn: the capital has moved.", "10.5"
    else:
        yield (
            "standing",
            f"Rail: {counted(russia.rails_left(game), 'unit')} in Russia, 1 of them in Europe too.",
            "4.0",
        )


def _america(game: Position) -> _Notes:
    round_ = game.round
    if war_began(game, USA, GERMANY) == round_ or war_began(game, USA, JAPAN) == round_:
        yield "new", "The United States is at war: it builds, and collects its full income.", "9.1, 9.6"
    if round_ == 5:
        yield "new", "Once a turn, up to 4 infantry may land as marines or rangers.", "9.3"
        yield "new", "Two transports may each carry an infantry and a tank.", "9.5"
    if wars.in_peacetime(game, USA):
        income = money.PEACETIME_INCOME[USA]
        yield "standing", f"Income is {income}, for lend-lease, economic aid or saving.", "9.6"
    if not game.enemies(USA):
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


REMINDERS = RuleModule("reminders", reminders=_reminders)
