"""Defenders that are entered on their own phone while the attacker enters the attack.

They only pass from one phone to another. The battle that the attacker then begins is the entry.
"""

from collections.abc import Collection

from games.tables import live
from games.tables.models import Defence, Phone
from games.tables.seating import consent
from games.tables.table import HostedTable


def check_right(table: HostedTable, phone: Phone, turn_id: str, powers: Collection[str]) -> None:
    """At a strict table, only a player of one of `powers`, or a referee."""
    table.check_unfinished()
    table.check_turn(turn_id)
    if table.outline.strict:
        consent.check_plays(consent.seat_of(phone), powers)


def keep(table: HostedTable, space: str, **changes: object) -> None:
    """Change what is kept for a space in this turn. Earlier turns' are dropped."""
    game, turn_id = table.game, table.engine.moment(table.state).turn_id
    game.defences.exclude(turn_id=turn_id).delete()
    Defence.objects.update_or_create(
        game=game, space=space, defaults={"turn_id": turn_id, "version": game.version, **changes}
    )
    live.announce_defences(game.id)


def withdraw_request(table: HostedTable, space: str) -> None:
    if table.game.defences.filter(space=space, defenders="").delete()[0]:
        live.announce_defences(table.game.id)
