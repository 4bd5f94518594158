"""What is due, and what becomes of it when play moves on: it is carried forward, or waived with a reason."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from games.awaw.campaign import Campaign
from games.awaw.chapter import Reminder
from games.awaw.play import Play
from games.awaw.powers import FACTION_OF, Faction
from games.awaw.state import RuleWaived

RULE = "8.1"


def completed(reminder: Reminder) -> Reminder:
    """With whose it is, as far as its form tells.

    A due that only its faction knows of is always carried forward: a reason for waiving it would be public.
    """
    if reminder.owed_by:
        return reminder
    if reminder.secret_of:
        return replace(reminder, owed_by=reminder.secret_of, carried=reminder.due)
    fixed = reminder.form.fixed if reminder.form else {}
    return replace(reminder, owed_by=fixed.get("faction") or FACTION_OF.get(fixed.get("power", "")))


def _due(game: Campaign, factions: Sequence[Faction]) -> Iterator[Reminder]:
    reader = Campaign(game.setup, game.chapters, game.state, factions)
    return (completed(each) for chapter in game.chapters for each in chapter.reminders(reader) if each.due)


def public_dues(game: Campaign) -> dict[str, Reminder]:
    """What everybody knows to be due, each by a key that outlasts a change in its figures."""
    return {each.form.id if each.form else each.text: each for each in _due(game, ()) if not each.secret_of}


def pass_over(game: Play, dues: Sequence[Reminder]) -> None:
    """Refuse to go on without these, unless each is carried forward or the entry gives a reason."""
    lost, reason = [due for due in dues if not due.carried], game.action.override
    if lost and reason is None and not game.committed:
        game.forbid("still-due", f"Still due: {'; '.join(due.text for due in lost)}.", RULE)
    for due in dues:
        if due.carried:
            game.warn(f"Carried forward: {due.text}")
        elif reason is None:
            game.warn(f"Passed over: {due.text}")
        else:
            game.record(RuleWaived("still-due", due.text, due.rule or RULE, reason))
            game.warn(f"Waived ({reason}): {due.text}")


def carry_secret_dues(game: Play, faction: Faction) -> None:
    """Only the faction is told, so the others cannot learn whether it had any."""
    carried = [due for due in _due(game, [faction]) if due.secret_of == faction and due.carried]
    with game.privately(faction):
        for due in carried:
            game.say(f"Carried forward: {due.text}")
