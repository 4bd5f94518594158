"""Checking an event from a file, which may say anything."""

import msgspec

from games.awaw import state as e
from games.awaw.campaign import Campaign
from games.awaw.records import Kept, Standings
from games.core.refusal import malformed


def check_event(game: Campaign, event: e.CampaignEvent) -> None:
    options = game.setup.options
    if event.secret_of and isinstance(event, e.PlayMoved | e.BrpsChanged):
        raise malformed("The date and the BRPs are never secret.")
    match event:
        case e.PlayMoved(now=now):
            if now.date.number < game.date.number or (now.phase is None) == (now.part in ("axis", "allies")):
                raise malformed(f"Play cannot go from {game.now} to {now}.")
        case e.BrpsChanged(power=power) if power not in options.powers:
            raise malformed(f"This game has no power {power!r}.")
        case e.Whispered(secret_of=None):
            raise malformed("A secret line belongs to a faction.")
        case e.RecordChanged():
            _check_record(game, event)


def _check_record(game: Campaign, event: e.RecordChanged) -> None:
    kinds: list[type[Kept]] = [Standings, *(kind for chapter in game.chapters for kind in chapter.records)]
    kind = next((kind for kind in kinds if kind.key == event.record), None)
    if kind is None:
        raise malformed(f"There is no record {event.record!r}.")
    after = e.evolve(game.state, event)
    stored = (after.secrets[event.secret_of] if event.secret_of else after.records).get(kind.key)
    try:
        msgspec.convert(stored or {}, kind, str_keys=True)
    except msgspec.ValidationError as error:
        raise malformed(f"The record {kind.key!r} would be broken: {str(error)[:200]}.") from None
