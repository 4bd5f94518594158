"""`referee import-results`: a file of past results, shown as understood or added to a league."""

import argparse
import json
import os
import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any
from uuid import UUID

from referee import data

if TYPE_CHECKING:
    from games.files.doubts import Doubts


def add_command(commands: Any) -> None:
    command = commands.add_parser(
        "import-results",
        help="read past results from CSV, xlsx or JSON",
        description="Read a table with the columns date, edition, axis, allies, winner, bid and rounds.",
        epilog="Exit status: 0 done, 1 the file has a problem or needs an --answer.",
    )
    command.add_argument("file", type=Path)
    aim = command.add_mutually_exclusive_group(required=True)
    aim.add_argument("--dry-run", action="store_true", help="print the rows as understood, as JSON")
    aim.add_argument("--league", type=UUID, metavar="ID", help="add them to this league (see its address)")
    command.add_argument("--data", type=Path, help=f"where leagues are kept (default: {data.data_folder()})")
    command.add_argument(
        "--answer",
        nargs=2,
        action="append",
        default=[],
        metavar=("QUESTION", "CHOICE"),
        help="settle what the file leaves open, as in: --answer dates day-first",
    )
    command.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from games.core.refusal import Refused
    from games.files.headings import UnclearHeader
    from games.files.reading import MAX_BYTES

    answers = dict(arguments.answer)
    try:
        with arguments.file.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        return _say(f"{arguments.file}: {error.strerror}.")
    try:
        if arguments.dry_run:
            return _show(content, answers)
        return _add(content, answers, arguments)
    except UnclearHeader as unclear:
        ids = ", ".join(f"column:{heading.key}" for heading in unclear.headings)
        return _say(f"{unclear.refusal.message} Say which is which with --answer HEADING COLUMN: {ids}.")
    except Refused as refused:
        return _say(refused.refusal.message)


def _show(content: bytes, answers: dict[str, str]) -> int:
    from games.files.doubts import Doubts
    from games.leagues.transfer import columns, understanding
    from games.leagues.transfer.names import Lookalikes

    doubts = Doubts(answers)
    file = understanding.results(content, doubts)
    if not _settled(doubts, file.ignored):
        return 1
    seen = Lookalikes([])
    names = {
        part.name.casefold(): part.name for _, g in file.games for part in g.axis + g.allies if part.name
    }
    for name in names.values():
        if alike := seen.like(name):
            _say(f"An import will ask whether “{name}” is {' or '.join(alike)}.")
        seen.add(name)
    records = (columns.record(game) for _, game in file.games)
    rows = (json.dumps({column: each[column] for column in columns.MAIN}, default=str) for each in records)
    print("[" + ",\n ".join(rows) + "]")
    return 0


def _add(content: bytes, answers: dict[str, str], arguments: argparse.Namespace) -> int:
    import django
    from django.db import DatabaseError

    league, folder = arguments.league, (arguments.data or data.data_folder()).resolve()
    if not (folder.is_dir() or os.environ.get("DATABASE_URL")):
        return _say(f"No leagues are kept in {folder}. Name the service's folder with --data.")
    os.environ["REFEREE_DATA"] = str(folder)
    django.setup()
    from games.leagues.access import roles
    from games.leagues.scores import ratings
    from games.leagues.transfer.importing import Import
    from games.leagues.transfer.storing import store

    try:
        with roles.held_by_service(league) as actor:
            found = Import(actor.league, "results", content, answers)
            if not _settled(found.doubts, found.file.ignored):
                return 1
            store(actor, found, arguments.file.name)
        ratings.rebuild_here(league)
    except DatabaseError as error:
        return _say(f"Cannot use the database: {error}. Name the service's folder with --data.")
    print(f"Results added: {len(found.new)}. Players added: {len(found.players.new)}. Known: {found.known}.")
    if found.replaced:
        print(f"Results replaced: {len(found.replaced)}.")
    return 0


def _settled(doubts: "Doubts", ignored: list[str]) -> bool:
    if ignored:
        _say(f"Left out: {', '.join(ignored)}.")
    if doubts.rows_left_out:
        _say(f"Rows left out: {doubts.rows_left_out}. {' '.join(doubts.left_out)}")
    for problem in doubts.problems:
        _say(problem)
    if doubts.problems:
        _say("Mend the file, or leave such rows out with --answer bad-rows skip.")
    for question in doubts.unanswered:
        ways = (
            f"{shlex.join(['--answer', question.id, c])} ({words})" for c, words in question.choices.items()
        )
        _say(f"{question.text} Add {' or '.join(ways)}.")
    return not (doubts.problems or doubts.unanswered)


def _say(message: str) -> int:
    print("referee: " + "".join(c if c.isprintable() else "?" for c in message), file=sys.stderr)
    return 1
