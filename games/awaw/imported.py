"""Checking an event from a file, which may say anything."""

from games.awaw import state as e
from games.awaw.campaign import Campaign
from games.core.records import check_record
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
            after = e.evolve(game.state, event).records_of(event.secret_of)
            check_record(game.chapters.records, event.record, after)
