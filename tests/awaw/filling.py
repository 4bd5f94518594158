"""Playing at random, from nothing but the forms that a seat is offered."""

from games.core.codec import checked
from games.core.dice import SeededDice
from games.core.engine import ALONE
from games.core.refusal import Refused

WORDS = ["Alpha", "Bravo", "Coral", "Delta", "=1+1", "Zoë <b>"]


def offered(game, faction):
    """Every form on a faction's sheets and reminders, by its action's type."""
    forms = [reminder.form for reminder in game.engine.reminders(game.state, [faction]) if reminder.form]
    for chapter in game.engine.chapters:
        sheet = game.sheet(chapter.id, faction)
        forms += sheet.forms
        for section in sheet.sections:
            forms += [*section.forms, *(form for row in section.rows for form in row.forms)]
    by_type = {}
    for form in forms:
        by_type.setdefault(form.fixed["type"], []).append(form)
    return by_type


def filled(rng, form, wild=0.0):
    """`wild` is the chance that a number is at one of its bounds."""
    return {**_values(rng, form.fields, wild), **form.fixed}


def _values(rng, fields, wild):
    values = {}
    for field in fields:
        if field.default is not None and rng.random() < 0.6:
            values[field.name] = _usual(field) if field.kind == "group" else field.default
        elif field.required or rng.random() < (0.2 if field.kind == "dice" else 0.6):
            values[field.name] = _value(rng, field, wild)
    return {name: value for name, value in values.items() if value is not None}


def _usual(group):
    return {field.name: field.default for field in group.fields if field.default is not None}


def _number(rng, field, wild):
    least, most = -9 if field.least is None else field.least, 9 if field.most is None else field.most
    if rng.random() < wild:
        return rng.choice([least, most])
    return min(most, max(least, rng.choice([-1, 0, 1, 1, 1, 2, 2, 3, 5, 12])))


def _value(rng, field, wild):
    choices = [choice.value for choice in field.choices]
    match field.kind:
        case "number":
            return _number(rng, field, wild)
        case "text":
            return rng.choice(WORDS)
        case "flag":
            return rng.random() < 0.4
        case "choice":
            return rng.choice(choices) if choices else None
        case "choices":
            return rng.sample(choices, min(len(choices), max(field.least or 0, rng.randint(0, 2))))
        case "counts":
            return {str(key): _number(rng, field, wild) for key in rng.sample(choices, min(len(choices), 2))}
        case "dice":
            return [rng.randint(1, 6) for _ in range(rng.randint(1, 4))]
        case "group":
            return _values(rng, field.fields, wild)
        case "rows":
            return [_values(rng, field.fields, wild) for _ in range(max(field.least or 0, rng.randint(1, 2)))]


def tried(game, order, entrant=ALONE):
    """What an order would come to, dice and all, without entering it."""
    try:
        action = checked(order, game.engine.action_type)
    except Refused as refused:
        return refused.refusal
    dice = SeededDice(game.seed, len(game.dice.faces))
    return game.engine.decide(game.state, action, dice, game.version + 1, (), entrant)
