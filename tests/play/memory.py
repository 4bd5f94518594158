"""A `Store` in plain lists, as a phone might keep one: a table needs no database."""

from datetime import UTC, datetime

from games.core.codec import checked
from games.play import additions, entries
from games.play.entries import TableAction
from games.play.store import Receipt
from games.play.table import Sender, Table

NOON = datetime(2026, 1, 1, 12, tzinfo=UTC)


class MemoryStore:
    def __init__(self, engine, seed="00" * 32, opening=()):
        self.engine = engine
        self.texts, self.undone_by, self.keys = [], {}, {}
        self.lines, self.snapshots, self.checks = [], {}, []
        for addition in additions.beginning(engine, seed, NOON, opening):
            self.append(addition, Receipt())

    def entry(self, version):
        return entries.stored(self.engine, self.texts[version], self.undone_by.get(version))

    def in_force(self, kinds, after, version):
        for entry in map(self.entry, range(after + 1, version + 1)):
            if entry.kind in kinds and (entry.undone_by is None or entry.undone_by > version):
                yield entry

    def last_action(self, version):
        return max(self.in_force(["action"], 0, version), key=lambda entry: entry.version, default=None)

    def snapshot(self, version):
        return max(each for each in self.snapshots.items() if each[0] <= version)

    def long_read(self, entries, function, *arguments):
        return function(self, *arguments)

    def sent_with(self, key):
        version, digest = self.keys.get(key, (None, None))
        return None if version is None else (self.entry(version), digest)

    def append(self, addition, receipt):
        self.head, version = addition.head, addition.entry.version
        self.texts.append(addition.text)
        self.lines += [(version, record) for record in addition.lines]
        if receipt.key:
            self.keys[receipt.key] = version, receipt.digest
        if addition.begins_a_turn:
            self.snapshots[version] = addition.head.state

    def void(self, entry, by):
        for later in map(self.entry, range(entry, by)):
            if entry in (later.version, later.cause):
                self.undone_by.setdefault(later.version, by)
        self.lines = [(version, record) for version, record in self.lines if version != entry]
        self.snapshots = {version: state for version, state in self.snapshots.items() if version < entry}

    def queue_check(self, version):
        self.checks.append(version)

    def take_checks(self):
        due, self.checks = [version for version in self.checks if version not in self.undone_by], []
        return due

    def drop_checks(self):
        self.checks = []


class Game:
    """Each entry gets a new `Table`, so that only what the store keeps carries over."""

    def __init__(self, engine, **how):
        self.store = MemoryStore(engine, **how)

    @property
    def table(self):
        return Table(self.store, lambda: NOON)

    @property
    def view(self):
        return self.store.engine.view(self.table.state)

    def enter(self, type, key="", **fields):
        action = checked({"type": type, **fields}, self.store.engine.action_type | TableAction)
        return self.table.enter(action, Sender("Ann", key=key))

    def book(self, book, subject):
        return [r.line for _, r in self.store.lines if (r.book, r.subject) == (book, subject)]
