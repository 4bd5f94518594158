"""The shapes of the JSON that the database holds and the API's schema does not describe."""

import msgspec

from games.awaw.chapters import all_chapters
from games.awaw.records import Standings
from games.awaw.state import CampaignState
from games.rules.model.state import State


def stored_shapes():
    """Each one's JSON Schema, by a name that never changes."""
    kinds = {"position": State, "campaign position": CampaignState}
    records = [Standings, *(kind for chapter in all_chapters() for kind in chapter.records)]
    kinds |= {f"campaign record {kind.key}": kind for kind in records}
    return {name: msgspec.json.schema(kind) for name, kind in kinds.items()}
