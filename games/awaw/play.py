"""One action being decided. Each event is applied as it is recorded, so later steps see it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Generic, NoReturn, TypeVar

from msgspec.structs import replace

from games.awaw import state as e
from games.awaw.campaign import Campaign
from games.awaw.notices import Spending
from games.awaw.orders import Order, SecretOrder
from games.awaw.powers import FACTION_NAMES, NAMES, Faction, MajorPower, alliance_of
from games.awaw.records import Standings
from games.awaw.words import gist
from games.core.dice import Dice, RollNeeded
from games.core.engine import ALONE, Entrant
from games.core.records import AnyRecord, Record, as_json, edits
from games.core.refusal import Refusal, Refused, Remedy
from games.core.values import Value
from games.core.working import Term, Working, added

Key = TypeVar("Key")
Item = TypeVar("Item", bound=Value)


def cite(rule: str) -> str:
    return f"A World at War: {rule}"


class Play(Campaign):
    """Every check comes before the first service roll and before `umpire`: a refusal would give them away.

    How many service dice an action draws must not depend on a secret, since the dice are numbered.
    """

    def __init__(
        self, game: Campaign, action: Order, dice: Dice, version: int, entrant: Entrant = ALONE
    ) -> None:
        super().__init__(game.setup, game.chapters, game.state, game.factions)
        self.action, self.version, self.entrant = action, version, entrant
        self.events: list[e.CampaignEvent] = []
        self.lines: list[str] = []
        self.warnings: list[str] = []
        self.committed = False  # it has rolled the service's dice or looked at others' secrets
        self.unused_figures = set(action.figures)
        rolls = getattr(action, "rolls", None)
        self.real_dice: list[int] | None = None if rolls is None else list(rolls)
        self._dice = dice
        self._audience: Faction | None = None

    def record(self, event: e.CampaignEvent) -> None:
        if self._audience and event.secret_of != self._audience:
            if event.secret_of or isinstance(event, e.PlayMoved | e.BrpsChanged | e.RecordChanged):
                raise PermissionError(f"Working for {self._audience} alone, nothing else may change")
            event = replace(event, secret_of=self._audience)
        self.events.append(event)
        self.state = e.evolve(self.state, event)

    @contextmanager
    def privately(self, faction: Faction) -> Iterator[None]:
        """Work for one faction alone: its secrets can be read, and all that is said or figured is for it.

        Refuse in here only in that faction's own action.
        """
        before = self.factions, self._audience
        self.factions, self._audience = (faction,), faction
        try:
            yield
        finally:
            self.factions, self._audience = before

    @contextmanager
    def unseen(self, action: SecretOrder) -> Iterator[None]:
        """The others learn that an entry was overridden, or its checks would prove nothing to them."""
        if action.faction not in self.factions_in_game():
            self.refuse("not-in-game", f"{FACTION_NAMES[action.faction]}: not in this game.", "7.2")
        if action.override:
            self.warn("This secret entry has an override, which is disclosed when the game ends")
        with self.privately(action.faction):
            yield

    def umpire(self, kind: type[AnyRecord], faction: Faction) -> AnyRecord:
        """Any faction's secret record, where a rule reveals or uses it. A preview stops here."""
        if self.action.preview:
            raise RollNeeded
        if e.SecretsConsulted() not in self.events:
            self.events.append(e.SecretsConsulted())
        self.committed = True
        return self._record(kind, faction)

    def put(self, record: Record, faction: Faction | None = None) -> None:
        """Store a public record, or with `faction` a secret one."""
        if changes := tuple(edits(self.state.records_of(faction).get(record.key), as_json(record))):
            self.record(e.RecordChanged(record.key, changes, secret_of=faction))

    def change(self, kind: type[Record], faction: Faction | None = None, /, **fields: Any) -> None:
        """Set some fields of a public record, or with `faction` of a secret one."""
        self.put(replace(self.secret(kind, faction) if faction else self.read(kind), **fields), faction)

    def merge(
        self, kind: type[Record], faction: Faction | None = None, /, **items: Mapping[Any, Any]
    ) -> None:
        """As `change`, for fields that are dicts: their other items stay."""
        record = self.secret(kind, faction) if faction else self.read(kind)
        self.change(kind, faction, **{name: getattr(record, name) | new for name, new in items.items()})

    def stand(self, power: MajorPower, **changes: Any) -> None:
        self.merge(Standings, powers={power: replace(self.standing(power), **changes)})

    def say(self, line: str) -> None:
        """The first public line names the action."""
        if self._audience:
            self.record(e.Whispered(line))
        else:
            self.lines.append(line)

    def headline(self, line: str) -> None:
        """A public line that goes before all the others: what the action came to."""
        self.lines.insert(0, line)

    def warn(self, line: str) -> None:
        if self._audience:
            self.say(line)
        else:
            self.warnings.append(line)

    def figure(self, working: Working) -> int:
        """Show a whole-number figure's working, and give its value: the table's, if it overrides it."""
        if working.id in self.action.figures:
            self.unused_figures.discard(working.id)
            value = self.action.figures[working.id]
            working = replace(working, value=value, computed=working.value, reason=self.action.override)
            self.warn(f"Overridden ({working.reason}): {working.label} is {value}, not {working.computed}")
        self.record(e.Figured(working))
        return int(working.value)

    def add_up(self, id: str, label: str, rule: str, terms: Iterable[Term]) -> int:
        """A figure that is the sum of its terms."""
        return self.figure(added(id, label, rule, terms))

    def amount(self, working: Working, least: int = 0) -> int:
        """A figure that even an override must keep within what the records hold."""
        value = self.figure(working)
        if not least <= value <= 9999:
            self.refuse("figure-out-of-range", f"{working.label} must be from {least} to 9999.", working.rule)
        return value

    def odds(self, label: str, chances: Mapping[str, Fraction]) -> None:
        """For a preview, the exact chances of the roll that comes next."""
        if self.action.preview:
            possible = {outcome: chance for outcome, chance in chances.items() if chance}
            self.record(e.OddsShown(label, _listed(possible), _listed(gist(possible))))

    def roll(self, count: int, label: str) -> tuple[int, ...]:
        """The next real dice that were typed in, or else the service's. A preview stops at the service's."""
        if self.real_dice is None:
            if self.action.preview and count and not self.lines and not self._audience:
                self.say(f"To be rolled: {label}")
            faces = self._dice.roll(count)
            self.committed = self.committed or count > 0
        else:
            faces, self.real_dice = tuple(self.real_dice[:count]), self.real_dice[count:]
            if missing := count - len(faces):
                raise Refused(Refusal("more-dice", f"Roll {missing} more: {label}.", remedy="more-dice"))
        if faces:
            self.record(e.DiceThrown(label, faces, real=self.real_dice is not None))
        return faces

    def show_odds(self, label: str, dice: int, outcome: Callable[[int], str]) -> None:
        """`outcome` puts the unmodified sum of the dice into words."""
        ways = Counter({0: 1})
        for _ in range(dice):
            before, ways = ways, Counter()
            for pips, count in before.items():
                ways.update({pips + face: count for face in range(1, 7)})
        chances: dict[str, Fraction] = defaultdict(Fraction)
        for pips in sorted(ways):
            chances[outcome(pips)] += Fraction(ways[pips], 6**dice)
        self.odds(label, chances)

    def throw(self, label: str, dice: int, outcome: Callable[[int], str], modifier: int = 0) -> int:
        """Roll, say the outcome of the unmodified sum, and give that sum. `modifier` is for the words."""
        pips = sum(self.roll(dice, label))
        self.say(f"{label}, {pips}{f' {modifier:+}' if modifier else ''}: {outcome(pips)}")
        return pips

    def resolve(self, label: str, dice: int, outcome: Callable[[int], str], modifier: int = 0) -> int:
        """An action's first roll, with its odds."""
        self.show_odds(label, dice, outcome)
        return self.throw(label, dice, outcome, modifier)

    def forbid(self, code: str, message: str, rule: str, remedy: Remedy | None = None) -> None:
        """Refuse, unless the table overrides the rule with a reason."""
        if self.action.override is None:
            raise Refused(Refusal(code, message, cite(rule), overridable=True, remedy=remedy))
        self.record(e.RuleWaived(code, message, rule, self.action.override))
        self.warn(f"Overridden ({self.action.override}): {message}")

    def refuse(self, code: str, message: str, rule: str) -> NoReturn:
        """Refuse what would make no sense even with an override."""
        raise Refused(Refusal(code, message, cite(rule)))

    def prompt(self, code: str, message: str, rule: str) -> NoReturn:
        """Refuse a form that is not finished, saying what it still needs."""
        raise Refused(Refusal(code, message, cite(rule), remedy="fill-in"))

    def require_power(self, power: MajorPower) -> None:
        if power not in self.setup.options.powers:
            self.refuse("not-in-game", f"{NAMES[power]} is not in this game.", "7.2")

    def require_turn(self, power: MajorPower) -> None:
        self.require_power(power)
        if power not in self.in_play():
            self.forbid("surrendered", f"{NAMES[power]} has surrendered.", "54")
        if alliance_of(power) != self.now.part:
            self.forbid("not-your-turn", f"{NAMES[power]} does this in its own player turn.", "8.2")

    def by_hand(self) -> None:
        """A record is set freely during the set-up, and later with a reason."""
        if self.now.part != "setup":
            message = "Once play has begun, setting a record by hand needs a reason."
            self.forbid("set-by-hand", message, "7.2", "reason")

    def announce(self, notice: object) -> None:
        """Let every chapter act on something that has happened."""
        self.chapters.announce(self, notice)

    def spend(self, power: MajorPower, brps: int, item: str, text: str, rule: str) -> None:
        """By choice, and so within the power's limits."""
        if brps:
            self.announce(Spending(power, brps, item))
            self.post(power, -brps, item, text, rule)

    def post(self, power: MajorPower, brps: int, item: str, text: str, rule: str | None) -> None:
        """A gain, or a forced loss, which no limit stops."""
        if brps:
            self.record(e.BrpsChanged(power, brps, item, text, rule))


@dataclass(frozen=True)
class Items(Generic[Key, Item]):
    """The dict `field` of a public record. Call it for one item, which is `usual` until it is changed."""

    kind: type[Record]
    field: str
    usual: Callable[[Key], Item]

    def __call__(self, game: Campaign, key: Key) -> Item:
        stored: dict[Key, Item] = getattr(game.read(self.kind), self.field)
        return stored[key] if key in stored else self.usual(key)

    def change(self, game: Play, key: Key, /, **fields: Any) -> None:
        game.merge(self.kind, **{self.field: {key: replace(self(game, key), **fields)}})


def _listed(chances: Mapping[str, Fraction]) -> tuple[e.Chance, ...]:
    return tuple(e.Chance(outcome, float(chance)) for outcome, chance in chances.items())
