"""The shapes of the JSON that the database holds and the API's schema does not describe."""

import msgspec

from games.awaw.chapters import CHAPTERS
from games.awaw.state import CampaignState
from games.rules.model.state import State


def stored_shapes():
    """Each one's JSON Schema, by a name that never changes."""
    kinds = {"position": State, "campaign position": CampaignState}
    kinds |= {f"campaign record {key}": kind for key, kind in CHAPTERS.records.items()}
    return {name: msgspec.json.schema(kind) for name, kind in kinds.items()}
