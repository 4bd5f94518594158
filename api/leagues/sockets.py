"""A league's socket. It says only that something has changed."""

from typing import Any

from api.hint_socket import GreetedSocket
from games.core.refusal import Refused
from games.leagues.access import live, roles
from games.leagues.people import accounts


class LeagueSocket(GreetedSocket):
    """The token is an account's, or empty for a visitor to a public league."""

    def check_token(self) -> None:
        token = accounts.find_token(self.token) if self.token else None
        if self.token and token is None:
            raise Refused(roles.NOT_SIGNED_IN)
        roles.visiting(self.id, token.user if token else None)

    async def follow(self) -> None:
        await self.join(live.group(self.id))
        await self.send('{"type":"league"}')

    async def hint(self, event: dict[str, Any]) -> None:
        if event["message"]["type"] != "revoked" or await self.admitted():
            await self.send('{"type":"league"}')
