"""A job's progress, pushed. The result is fetched over HTTP."""

from typing import Any

from channels.db import database_sync_to_async

from api.hint_socket import HintSocket
from games.analysis import jobs
from games.analysis.models import UNFINISHED
from games.core.codec import to_json

NO_SUCH_JOB = 4404


class JobSocket(HintSocket):
    """Sends `{"type": "job", "status", "progress"}` at once and at each change. It closes at the end."""

    ended = False
    progress = 0.0

    async def connect(self) -> None:
        job_id = self.scope["url_route"]["kwargs"]["id"]
        # Join before reading, so that no change can fall between the two.
        await self.join(jobs.group(job_id))
        await self.accept()
        await self.hint({"message": await database_sync_to_async(jobs.hint)(job_id)})

    async def hint(self, event: dict[str, Any]) -> None:
        message = event["message"]
        if self.ended or (message and message["progress"] < self.progress):  # two workers' hints crossed
            return
        if message:
            self.progress = message["progress"]
            await self.send(to_json(message))
        if not message or message["status"] not in UNFINISHED:
            self.ended = True
            await self.close(1000 if message else NO_SUCH_JOB)
