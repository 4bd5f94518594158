"""What a victory check finds: from one turn's end where that is enough, and else from the whole log."""

from collections.abc import Sequence
from typing import Any

from games.core.engine import Judge, Ruling
from games.play import history
from games.play.entries import EntryBody
from games.play.store import FEW_ENTRIES, Log

AnyJudge = Judge[Any, Any, Any]
Change = tuple[Ruling[object], int]  # to the verdict, and the entry that it rests on


def in_doubt(
    judge: AnyJudge, before: object, after: object, entry: EntryBody, undone: EntryBody | None
) -> bool:
    """Whether an entry that has not judged the game itself calls for the whole game to be judged again."""
    if undone:
        return judge.standing(before) != judge.standing(after) or judge.may_amend(undone.events)
    return judge.standing(after) is not None and judge.may_amend(entry.events)


def change_due(judge: AnyJudge, log: Log, checks: Sequence[int | None]) -> Change | None:
    match checks:
        case []:
            return None
        case [int(version)] if _only_play_since(judge, log, version):
            ruling = judge.verdict(history.state_at(log, version))
            return (ruling, version) if ruling else None
    return log.long_read(log.head.version, _reviewed)


def _only_play_since(judge: AnyJudge, log: Log, version: int) -> bool:
    if log.head.version - version > FEW_ENTRIES:
        return False
    since = log.in_force(("action", "verdict"), version, log.head.version)
    return not any(entry.kind == "verdict" or judge.may_amend(entry.events) for entry in since)


def _reviewed(log: Log) -> Change | None:
    judge = log.engine.judge
    return judge.review(history.present(log), history.past(log)) if judge else None
