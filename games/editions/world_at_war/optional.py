"""Agreeing on the optional rules once the game has begun (15.0)."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from games.core.engine import Command
from games.core.refusal import malformed
from games.core.values import Id
from games.editions.world_at_war.matters import Rule, offer
from games.rules.model.briefing import Matter
from games.rules.model.decision import Decision, listed
from games.rules.model.events import OptionsChanged
from games.rules.model.position import Position
from games.rules.turn.setup import check_options


class ChooseOptionalRules(Command, frozen=True, tag="optional-rules"):
    rules: Annotated[tuple[Id, ...], Meta(max_length=10, title="In play")] = ()


def _choose(game: Decision, matter: ChooseOptionalRules) -> None:
    if set(matter.rules) == set(game.state.options.optional_rules):
        raise malformed("That changes no option.", "no-change")
    options = replace(game.state.options, optional_rules=tuple(dict.fromkeys(matter.rules)))
    check_options(game.edition, game.board, options)
    game.record(OptionsChanged(options))
    names = [rule.name for rule in game.edition.optional_rules if rule.id in matter.rules]
    game.say(f"Optional rules in play: {listed(names or ['none'])}")


def offers(game: Position) -> Iterator[Matter]:
    yield offer(
        ChooseOptionalRules,
        "Choose the optional rules",
        "15.0",
        "Banker",
        "They apply from now on.",
        choices={"rules": {rule.id: rule.name for rule in game.edition.optional_rules}},
        defaults={"rules": game.state.options.optional_rules},
    )


RULES = {ChooseOptionalRules: Rule(_choose, (), any_turn=True, consent=lambda matter: True)}
