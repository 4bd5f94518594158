"""The modules' own actions, which all travel inside one action of the API: `edition`."""

from collections.abc import Iterator, Mapping
from functools import cache, reduce
from operator import or_
from typing import Any

from msgspec.structs import replace

from games.core.codec import checked
from games.core.module import Modules
from games.core.refusal import malformed
from games.rules.model.actions import EditionAction
from games.rules.model.decision import Decision
from games.rules.model.module import ModuleAction, Offer
from games.rules.model.position import Position


@cache
def _by_type(modules: Modules[Any]) -> Mapping[object, type[ModuleAction]]:
    return {kind.__struct_config__.tag: kind for kind in modules.actions if issubclass(kind, ModuleAction)}


@cache
def _any_action(modules: Modules[Any]) -> Any:
    if not (kinds := _by_type(modules)):
        raise malformed("This edition has no actions of its own.", "unknown-matter")
    return reduce(or_, kinds.values())


def unwrapped(game: Position, action: EditionAction) -> ModuleAction:
    inner: ModuleAction = checked(action.matter, _any_action(game.modules), "matter")
    return inner


def decide(game: Decision, action: EditionAction) -> None:
    inner = unwrapped(game, action)
    if not inner.any_turn and inner.powers and game.power not in inner.powers:
        game.refuse("out-of-turn", f"That is not for {game.name(game.power)}'s turn.", "turn")
    game.modules.actions[type(inner)](game, inner)


def offers(game: Position) -> Iterator[Offer]:
    for module in game.modules:
        for offer in module.forms(game):
            powers = _by_type(game.modules)[offer.form.fixed["type"]].offered_to(game)
            yield replace(offer, powers=powers, form=replace(offer.form, rule=game.cite(offer.form.rule)))


def check_nothing_is_due(game: Decision) -> None:
    for module in game.modules:
        if due := next((offer.form for offer in module.forms(game) if offer.due), None):
            game.forbid_by("matter-due", f"Something is due first: “{due.title}”.", due.rule)
            return
