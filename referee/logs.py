"""Logs. Tokens travel in headers and bodies, which are never logged. Keys in paths are masked."""

import json
import logging
import re
from datetime import UTC, datetime

_KEYS_IN_PATHS = re.compile(r"(/(?:join|jobs|boards)/)[^/\s]+")


class Plain(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        return _masked(super().format(record))


class Json(logging.Formatter):
    """One object a line. A record's `fields` are added to it."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "at": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["error"] = self.formatException(record.exc_info)
        return json.dumps({key: _masked(v) if isinstance(v, str) else v for key, v in line.items()})


def _masked(text: str) -> str:
    return _KEYS_IN_PATHS.sub(r"\1*", text)
