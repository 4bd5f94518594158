"""Agreeing on the optional rules once the game has begun (15.0)."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from games.core.refusal import malformed
from games.core.values import Id
from games.core.words import listed
from games.rules.model.decision import Decision
from games.rules.model.events import OptionsChanged
from games.rules.model.module import BankersAction, Offer, RuleModule, offer
from games.rules.model.position import Position
from games.rules.turn.setup import check_options


class ChooseOptionalRules(BankersAction, frozen=True, tag="optional-rules"):
    rules: Annotated[tuple[Id, ...], Meta(max_length=10, title="In play")] = ()


def _choose(game: Decision, action: ChooseOptionalRules) -> None:
    if set(action.rules) == set(game.state.options.optional_rules):
        raise malformed("That changes no option.", "no-change")
    options = replace(game.state.options, optional_rules=tuple(dict.fromkeys(action.rules)))
    check_options(game.edition, game.board, options)
    game.record(OptionsChanged(options))
    names = [rule.name for rule in game.edition.optional_rules if rule.id in action.rules]
    game.say(f"Optional rules in play: {listed(names or ['none'])}")


def _forms(game: Position) -> Iterator[Offer]:
    yield offer(
        ChooseOptionalRules,
        "Choose the optional rules",
        "15.0",
        "Banker",
        "They apply from now on.",
        choices={"rules": {rule.id: rule.name for rule in game.edition.optional_rules}},
        defaults={"rules": game.state.options.optional_rules},
    )


OPTIONAL_RULES = RuleModule("optional-rules", actions={ChooseOptionalRules: _choose}, forms=_forms)
