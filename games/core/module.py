"""The one way to write a rule. A game is its numbers and a list of modules.

A module is one thing in a rulebook. The game's own code and other modules reach it only through what it
declares here. See docs/developers/adding-an-edition.md.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Concatenate, Generic, ParamSpec, Protocol, TypeVar

from games.core.engine import Command
from games.core.records import Record
from games.core.working import Term

Reading = TypeVar("Reading")  # a position
Deciding = TypeVar("Deciding")  # a position in which an action is being decided
Offered = TypeVar("Offered")
Reminded = TypeVar("Reminded")


@dataclass(frozen=True)
class Module(Generic[Reading, Deciding, Offered, Reminded]):
    """Every part but the `id` is optional."""

    id: str
    _: KW_ONLY
    # What it remembers.
    records: Sequence[type[Record]] = ()
    # What a player can enter, and the rule that decides each.
    actions: Mapping[type[Command], Callable[[Deciding, Any], None]] = field(default_factory=dict)
    # What it reacts to, by the type of the notice that is announced.
    notices: Mapping[type, Callable[[Deciding, Any], None]] = field(default_factory=dict)
    # What it adds to a sum, by the sum's name. Each is given what the sum is about, such as a power.
    terms: Mapping[str, Callable[[Reading, str], Iterable[Term]]] = field(default_factory=dict)
    # The shared rules that it stands in for, each as `shared_rule.by(its_own)`.
    replaces: Sequence["Replacement"] = ()
    # The actions that are open now, as forms that a phone draws.
    forms: Callable[[Reading], Iterable[Offered]] = lambda game: ()
    reminders: Callable[[Reading], Iterable[Reminded]] = lambda game: ()
    # The figures that an edition made it with, for whoever shows them.
    numbers: object = None


AnyModule = TypeVar("AnyModule", bound=Module[Any, Any, Any, Any], covariant=True)
Numbers = TypeVar("Numbers")


class Modules(Generic[AnyModule]):
    """A game's modules. They hear a notice, and add their terms and forms, in the order listed."""

    def __init__(self, *modules: AnyModule) -> None:
        self._modules = modules
        self.records = _once_each("record", ((kind.key, kind) for m in modules for kind in m.records))
        self.actions = _once_each("action", (each for m in modules for each in m.actions.items()))
        self.replacements = _once_each("rule", (each for m in modules for each in m.replaces))
        self._notices = _gathered(each for m in modules for each in m.notices.items())
        self._terms = _gathered(each for m in modules for each in m.terms.items())

    def __iter__(self) -> Iterator[AnyModule]:
        return iter(self._modules)

    def announce(self, game: object, notice: object) -> None:
        for react in self._notices.get(type(notice), ()):
            react(game, notice)

    def terms(self, game: object, topic: str, subject: str) -> list[Term]:
        return [term for terms_of in self._terms.get(topic, ()) for term in terms_of(game, subject)]

    def touch(self, rule: "Replaceable[Any, ..., Any]", topic: str) -> bool:
        """Whether any module replaces this rule or adds to this sum."""
        return rule in self.replacements or topic in self._terms

    def numbers(self, kind: type[Numbers]) -> Numbers | None:
        return next((module.numbers for module in self if isinstance(module.numbers, kind)), None)


Key = TypeVar("Key")
Item = TypeVar("Item")


def _once_each(what: str, pairs: Iterable[tuple[Key, Item]]) -> dict[Key, Item]:
    found: dict[Key, Item] = {}
    for key, item in pairs:
        if found.setdefault(key, item) is not item:
            raise ValueError(f"Two modules claim the {what} {key}")
    return found


def _gathered(pairs: Iterable[tuple[Key, Item]]) -> dict[Key, list[Item]]:
    found: dict[Key, list[Item]] = {}
    for key, item in pairs:
        found.setdefault(key, []).append(item)
    return found


class _HasModules(Protocol):
    @property
    def modules(self) -> Modules[Any]: ...


Game = TypeVar("Game", bound=_HasModules)
Given = ParamSpec("Given")
Result = TypeVar("Result")


class Replaceable(Generic[Game, Given, Result]):
    """Marks a shared rule that one of an edition's modules may stand in for. `usual` is the rule itself."""

    def __init__(self, usual: Callable[Concatenate[Game, Given], Result]) -> None:
        self.usual = usual

    def __call__(self, game: Game, /, *given: Given.args, **named: Given.kwargs) -> Result:
        rule: Callable[Concatenate[Game, Given], Result] = game.modules.replacements.get(self, self.usual)
        return rule(game, *given, **named)

    def by(self, rule: Callable[Concatenate[Game, Given], Result]) -> "Replacement":
        return self, rule


Replacement = tuple[Replaceable[Any, ..., Any], Callable[..., Any]]
