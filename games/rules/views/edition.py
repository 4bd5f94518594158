"""An edition as the API shows it."""

from games.rules.model.edition import Edition, EditionNumbers
from games.rules.modules.militia import Militia


class EditionView(EditionNumbers, frozen=True):
    """An edition's numbers. A unit that costs 0 takes its cost from the board, or as `priced_after` says."""

    militia: Militia | None = None


def edition_view(edition: Edition) -> EditionView:
    numbers = {name: getattr(edition, name) for name in EditionNumbers.__struct_fields__}
    return EditionView(**numbers, militia=edition.modules.numbers(Militia))
