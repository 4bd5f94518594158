"""Turns of two impulses: Germany's first, and Japan's one sneak attack (6.11, 7.4)."""

from collections.abc import Iterator

from games.editions.world_at_war.named import AXIS, GERMANY, JAPAN
from games.rules.model.actions import EndTurn
from games.rules.model.decision import Decision
from games.rules.model.events import ImpulseBegan
from games.rules.model.module import ModuleAction, Offer, Reminder, RuleModule, Tip, offer
from games.rules.model.position import Position
from games.rules.model.state import GameRecord, TurnRecord
from games.rules.turn.mobilize import check_ready_to_place, finish_mobilizing
from games.rules.turn.module_actions import check_nothing_is_due
from games.rules.views import briefing, guide


class SneakAttack(GameRecord, frozen=True):
    key = "sneak-attack"

    made: bool = False


class Impulses(TurnRecord, frozen=True):
    key = "impulses"

    second: bool = False


class SecondImpulse(ModuleAction, frozen=True, tag="second-impulse"):
    powers = AXIS


def impulse(game: Position) -> int | None:
    if game.read(Impulses).second:
        return 2
    return 1 if (game.power, game.round) == (GERMANY, 1) else None


def _may_begin(game: Position) -> bool:
    return impulse(game) == 1 or (game.power == JAPAN and not game.read(SneakAttack).made)


def _second_impulse(game: Decision, action: SecondImpulse) -> None:
    check_nothing_is_due(game)
    if game.state.battles or game.state.turn.raids:
        game.refuse_by("battle-open", "Finish the first impulse's battles and raids.", "6.11")
    if not _may_begin(game):
        message = "Germany has two impulses in its first turn, and Japan in one turn of its choice."
        game.forbid_by("no-second-impulse", message, "6.11, 7.4")
    check_ready_to_place(game, game.power)
    game.say(f"{game.name(game.power)} ends its first impulse")
    finish_mobilizing(game, game.power)
    if game.power == JAPAN:
        game.put(SneakAttack(made=True))
    game.put(Impulses(second=True))
    game.record(ImpulseBegan())
    game.say("Every unit may move and fight again")


def _forms(game: Position) -> Iterator[Offer]:
    if _may_begin(game):
        hint = "New units are placed, and then every unit may move and fight again."
        if game.power == JAPAN:
            yield offer(
                SecondImpulse, "Sneak attack: take a second impulse", "7.4", "War", f"Once a game. {hint}"
            )
        else:
            yield offer(
                SecondImpulse, "Begin the second impulse", "6.11", "War", hint, next_step="Second impulse"
            )


def _note_if_unused(game: Decision, action: EndTurn) -> None:
    if impulse(game) == 1:
        game.note("impulse-unused", "The second impulse was not taken, and is gone.")


def _reminders(game: Position) -> Iterator[Reminder]:
    if impulse(game) == 1:
        text = "This turn has two impulses. Buy and place in the first; collect after the second."
        yield Reminder("due", text, "6.11")


def _order_of_play(game: Position) -> list[guide.Step]:
    usual = guide.order_of_play.usual(game)
    if impulse(game) == 2:
        return [step for step in usual if step not in (guide.PURCHASE, guide.MOBILIZE)]
    if impulse(game) == 1:
        return [*usual[:-1], guide.Step("second-impulse", "Second impulse")]
    return usual


def _tips(game: Position) -> Iterator[Tip]:
    text = "The first impulse is over. In the second, every unit may move and fight again, even a new one."
    yield Tip("second-impulse", "table", text, "6.11")
    yield Tip("second-impulse", "phone", "Tap Second impulse. End turn would give it up.", "6.11")
    yield Tip("second-impulse", "money", "You buy nothing more, and collect once, when it ends.", "6.11")
    if impulse(game) == 2:
        text = "Planes may land in any area that your side held as this impulse began."
        yield Tip("combat-move", "air", f"{text} They must keep the range to get there.", "6.11")
        yield Tip("noncombat-move", "landing", text, "6.11")
    elif game.power == JAPAN and _may_begin(game):
        text = (
            "Once a game, Japan may move and fight twice in one turn. To do so, tap Sneak attack, under War, "
            "in place of End turn."
        )
        yield from (Tip(step, "sneak-attack", text, "7.4") for step in ("combat-move", "income"))


IMPULSES = RuleModule(
    "impulses",
    records=[SneakAttack, Impulses],
    actions={SecondImpulse: _second_impulse},
    notices={EndTurn: _note_if_unused},
    replaces=[briefing.impulse.by(impulse), guide.order_of_play.by(_order_of_play)],
    forms=_forms,
    reminders=_reminders,
    guide=_tips,
)
