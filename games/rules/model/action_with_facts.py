"""The base of every action that may meet a blank in the board."""

from typing import Annotated

from msgspec import Meta

from games.core.engine import Command
from games.core.values import Count, Id, QuestionId


class ActionWithFacts(Command, frozen=True, kw_only=True):
    """`facts` answers the questions of an earlier try."""

    facts: Annotated[dict[QuestionId, Id | Count], Meta(max_length=200)] = {}
