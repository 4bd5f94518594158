"""Forms that a phone draws for itself, from an action's own type.

A field is labelled by `titled(…)`, or else by its name. `Faces` are real dice.
A text is `multiline` if its type has a pattern that allows a line break, such as `values.LINES`.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any, Literal, get_args, get_origin

import msgspec
from msgspec import inspect
from msgspec.structs import replace

from games.core.engine import Command
from games.core.values import Value

Kind = Literal["number", "text", "flag", "choice", "choices", "counts", "dice", "group", "rows"]
# For each field, by its path ("units.type"): what may be chosen, as labels by value.
Choices = Mapping[str, Mapping[Any, str]]


class FormChoice(Value, frozen=True):
    value: str | int
    label: str


class FormField(Value, frozen=True):
    """`choices` is a list of chosen values, `counts` a number for each choice, `rows` a list of groups.

    A `nullable` field may be emptied. Any other that is left out has its default. `keyed` numbers share a
    keypad, and `folded` fields one fold. A phone keeps what was `remembered` for the rest of the turn.
    """

    name: str
    label: str
    kind: Kind
    required: bool
    default: Any = None
    hint: str | None = None
    least: float | None = None
    most: float | None = None
    whole: bool = True
    choices: tuple[FormChoice, ...] = ()
    fields: tuple["FormField", ...] = ()
    multiline: bool = False
    nullable: bool = False
    keyed: bool = False
    folded: bool = False
    remembered: bool = False


class BudgetItem(Value, frozen=True):
    """With `named`, it takes a name along with its first points. `name` is the one that it has."""

    value: str
    label: str
    most: int
    named: bool = False
    name: str | None = None


class BudgetGroup(Value, frozen=True):
    """It takes at `most` so many of the budget's points, and has `extra` ones of its own."""

    title: str
    most: int
    extra: int
    items: tuple[BudgetItem, ...]


class Budget(Value, frozen=True):
    """The limits on a form whose rows share out `points`, so that a phone can show every choice at once."""

    points: int
    groups: tuple[BudgetGroup, ...]


class Form(Value, frozen=True):
    """Send `fixed`, which holds the action's type, together with the fields' values.

    Once it is entered, a form of a `flow` leads on to the reminders whose forms are that flow's `step`s.
    """

    id: str
    title: str
    rule: str | None
    hint: str | None
    fixed: dict[str, Any]
    fields: tuple[FormField, ...]
    secret: bool = False
    flow: str | None = None
    step: bool = False
    budget: Budget | None = None


def titled(title: str, hint: str | None = None, **bounds: Any) -> msgspec.Meta:
    """A field's label, and the hint under it: `Annotated[int, titled("Ports", "10 BRPs each.", ge=0)]`."""
    return msgspec.Meta(title=title, description=hint, **bounds)


def form(
    action: type[Command],
    title: str,
    rule: str | None = None,
    *,
    hint: str | None = None,
    choices: Choices | None = None,
    fixed: Mapping[str, Any] | None = None,
    defaults: Mapping[str, Any] | None = None,
    without: Sequence[str] = (),
    required: Sequence[str] = (),
    keyed: Sequence[str] = (),
    folded: Sequence[str] = (),
    remembered: Sequence[str] | None = None,
    secret: bool = False,
    flow: str | None = None,
    step: bool = False,
) -> Form:
    """`fixed` fields are not asked, nor are those in `without`. By default the `folded` are `remembered`.

    The `required` must be filled in, though the action lets a program leave them out.
    """
    sent = {"type": action.__struct_config__.tag, **msgspec.to_builtins(dict(fixed or {}))}
    hidden = {*Command.__struct_fields__, "figures", *sent, *without}
    kept = folded if remembered is None else remembered
    fields = tuple(
        replace(field, keyed=field.name in keyed, folded=field.name in folded, remembered=field.name in kept)
        for field in fields_of(action, hidden, choices, defaults)
    )
    fields = tuple(replace(f, required=True, nullable=False) if f.name in required else f for f in fields)
    return Form(":".join(map(str, sent.values())), title, rule, hint, sent, fields, secret, flow, step)


def fields_of(
    kind: type[Value],
    without: Iterable[str] = (),
    choices: Choices | None = None,
    defaults: Mapping[str, Any] | None = None,
) -> tuple[FormField, ...]:
    return _fields(_struct(kind), "", set(without), choices or {}, msgspec.to_builtins(dict(defaults or {})))


@cache
def _struct(kind: type[Value]) -> inspect.StructType:
    info = inspect.type_info(kind)
    assert isinstance(info, inspect.StructType)
    return info


@cache
def _declared(struct: type[msgspec.Struct]) -> dict[str, tuple[Any, ...]]:
    """Each field's literal values in the order written, which `inspect` loses by sorting them."""
    return {field.name: _literals(field.type) for field in msgspec.structs.fields(struct)}


def _literals(annotation: Any) -> tuple[Any, ...]:
    parts = get_args(annotation)
    if get_origin(annotation) is Literal:
        return parts
    return tuple(value for part in parts for value in _literals(part))


def _fields(
    struct: inspect.StructType, path: str, hidden: set[str], choices: Choices, defaults: Mapping[str, Any]
) -> tuple[FormField, ...]:
    found = []
    for field in struct.fields:
        if path + field.name in hidden:
            continue
        kind, words = _bare(field.type)
        usual = field.default_factory() if callable(field.default_factory) else field.default
        usual = None if usual in (msgspec.NODEFAULT, msgspec.UNSET) else msgspec.to_builtins(usual)
        nullable = isinstance(field.type, inspect.UnionType) and field.type.includes_none
        usual = defaults.get(path + field.name, usual)
        # A group's default is shown by its fields.
        parts = usual.items() if isinstance(kind, inspect.StructType) and usual else ()
        inner = {**{f"{path}{field.name}.{name}": part for name, part in parts}, **defaults}
        found.append(
            FormField(
                field.name,
                words.get("title") or field.name.replace("_", " ").capitalize(),
                required=field.required and not nullable,
                nullable=nullable,
                default=usual,
                hint=words.get("description"),
                **_shape(kind, path + field.name, hidden, choices, inner, _declared(struct.cls)[field.name]),
            )
        )
    return tuple(sorted(found, key=lambda field: field.kind == "dice"))


def _bare(kind: inspect.Type) -> tuple[inspect.Type, dict[str, Any]]:
    """A type without its null and its wording, and that wording."""
    if isinstance(kind, inspect.Metadata):
        inner, words = _bare(kind.type)
        return inner, words | (kind.extra_json_schema or {})
    if isinstance(kind, inspect.UnionType):
        (only,) = (each for each in kind.types if not isinstance(each, inspect.NoneType))
        return _bare(only)
    return kind, {}


def _shape(
    kind: inspect.Type,
    path: str,
    hidden: set[str],
    choices: Choices,
    defaults: Mapping[str, Any],
    literals: tuple[Any, ...],
) -> dict[str, Any]:
    def offered() -> tuple[FormChoice, ...]:
        labels = choices.get(path, {value: str(value).replace("-", " ").capitalize() for value in literals})
        return tuple(FormChoice(value, label) for value, label in labels.items())

    match kind:
        case inspect.StructType():
            return {"kind": "group", "fields": _fields(kind, f"{path}.", hidden, choices, defaults)}
        case inspect.DictType():
            number = _bare(kind.value_type)[0]
            assert isinstance(number, inspect.IntType), path
            bounds = {"least": number.ge, "most": number.le}
            return {"kind": "counts", "choices": offered(), **bounds}
        case inspect.VarTupleType():
            item, bounds = _bare(kind.item_type)[0], {"least": kind.min_length, "most": kind.max_length}
            if isinstance(item, inspect.StructType):
                return {**_shape(item, path, hidden, choices, defaults, literals), "kind": "rows", **bounds}
            if isinstance(item, inspect.IntType) and (item.ge, item.le) == (1, 6):
                return {"kind": "dice"}
            return {"kind": "choices", "choices": offered(), **bounds}
        case inspect.BoolType():
            return {"kind": "flag"}
        case _ if path in choices or isinstance(kind, inspect.LiteralType):
            return {"kind": "choice", "choices": offered()}
        case inspect.IntType() | inspect.FloatType():
            whole = isinstance(kind, inspect.IntType)
            return {"kind": "number", "least": kind.ge, "most": kind.le, "whole": whole}
        case inspect.StrType():
            multiline = bool(kind.pattern and re.search(kind.pattern, "two\nlines"))
            return {"kind": "text", "most": kind.max_length, "multiline": multiline}
    raise TypeError(f"No form can ask for {path}")
