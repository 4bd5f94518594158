"""Consent at a strict table. Open requests are listed with the game."""

from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from api.answers.game import proposal_view
from api.answers.game_shapes import ProposalView
from api.openapi import documented, named
from api.replaying import may_replay
from api.views.actions import ANY_ACTION, IDEMPOTENCY_KEY, idempotency_key
from api.views.base import GameView
from games.core.codec import checked
from games.core.refusal import Refusal, Refused
from games.core.values import Value
from games.play.entries import TableAction
from games.tables.managing import proposals
from games.tables.managing.changes import TableChange
from games.tables.table import locked


class Consent(Value, frozen=True):
    agree: bool


class Proposals(GameView):
    @documented("propose", {201: ProposalView}, ANY_ACTION, [IDEMPOTENCY_KEY])
    @may_replay
    def post(self, request: Request, id: UUID) -> Response:
        """Ask for consent to an action that was refused with `needs-consent`."""
        action, key = checked(self.json(), self.engine.action_type | TableAction), idempotency_key(request)
        with locked(id) as table:
            proposal = proposals.propose_action(table, self.phone, action, key)
            return Response(proposal_view(table.engine, proposal, self.phone), status=201)


class TableProposals(GameView):
    @documented("propose_table_change", {201: ProposalView}, named("TableChange", TableChange))
    def post(self, request: Request, id: UUID) -> Response:
        """Ask for consent to a change of the clock, or a deletion, that was refused with `needs-consent`."""
        change = checked(self.json(), TableChange)
        with locked(id) as table:
            proposal = proposals.propose_change(table, self.phone, change)
            return Response(proposal_view(table.engine, proposal, self.phone), status=201)


class ProposalDetail(GameView):
    @documented("answer_proposal", {200: ProposalView}, Consent)
    @may_replay
    def post(self, request: Request, id: UUID, proposal: int) -> Response:
        """Agree, which carries it out, or decline. Its maker withdraws it by declining."""
        agree = self.body(Consent).agree
        with locked(id) as table:
            found = table.game.proposals.filter(pk=proposal).first()
            if found is None:
                raise Refused(Refusal("no-such-proposal", "This game has no such request.", ground="missing"))
            proposals.answer(table, found, self.phone, agree)
            return Response(proposal_view(table.engine, found, self.phone))
