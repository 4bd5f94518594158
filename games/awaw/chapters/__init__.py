"""The record sheets. Each module or package here gives its `CHAPTERS`."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from games.awaw.chapter import Chapter


@cache
def all_chapters() -> tuple[Chapter, ...]:
    """In the order of their `place`, which is also the order in which they hear a notice."""
    modules = [import_module(f"{__name__}.{found.name}") for found in iter_modules(__path__)]
    return tuple(
        sorted((chapter for module in modules for chapter in module.CHAPTERS), key=lambda c: c.place)
    )
