"""Errors, as RFC 9457 problem documents."""

import logging
import math
from http import HTTPStatus
from typing import Any

import msgspec
from django.db import InterfaceError, InternalError, OperationalError
from django.http import HttpRequest, HttpResponse
from kombu.exceptions import OperationalError as BrokerError
from rest_framework import exceptions

from games.core.refusal import Ground, Question, Refusal, Refused, Remedy
from games.core.values import Value
from games.tables.background import heavy

_logger = logging.getLogger(__name__)
CONTENT_TYPE = "application/problem+json"
_STATUS: dict[Ground, int] = {
    "malformed": 400,
    "unauthenticated": 401,
    "forbidden": 403,
    "missing": 404,
    "stale": 409,
    "too-large": 413,
    "rules": 422,
    "busy": 429,
}
# For the refusals that any route may give. A rule names its own remedy.
_REMEDIES: dict[str, Remedy] = {
    "needs-consent": "consent",
    "stale-version": "catch-up",
    "turn-over": "other-turn",
    "key-reused": "other-key",
    "no-token": "other-token",
    "other-game": "other-token",
    "read-only": "other-token",
    "incomplete-export": "accept-missing",
    "game-busy": "retry",
}


class Problem(Value, frozen=True):
    """A refusal. Nothing was changed. If `overridable`, the action may be sent again with `override`.

    `remedy` says what a client can do about it, so that none has to know a `code`.
    """

    title: str
    status: int
    code: str
    detail: str
    rule: str | None
    questions: tuple[Question, ...]
    overridable: bool
    remedy: Remedy | None


def problem(refusal: Refusal, status: int | None = None) -> HttpResponse:
    status = status or _STATUS[refusal.ground]
    body = Problem(
        HTTPStatus(status).phrase,
        status,
        refusal.code,
        refusal.message,
        refusal.rule,
        refusal.questions,
        refusal.overridable,
        refusal.remedy or _REMEDIES.get(refusal.code, "retry" if status in (429, 503) else None),
    )
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    return HttpResponse(msgspec.json.encode(body), CONTENT_TYPE, status=status, headers=headers)


def handle_exception(error: Exception, context: Any) -> HttpResponse | None:
    match error:
        case Refused():
            return problem(error.refusal)
        case OperationalError() | InterfaceError() | InternalError() | BrokerError():
            _logger.warning("Answering 503: %s", error)
            full = "full" in str(error) or "No space" in str(error)
            cause = (
                "The service's disk is full." if full else "The service cannot reach or write to its storage."
            )
            return _unavailable("storage-unavailable", cause)
        case heavy.Interrupted():
            _logger.warning("Answering 503: %s", error)
            return _unavailable("interrupted", "The process that was working on this stopped.")
        case exceptions.Throttled():
            seconds = math.ceil(getattr(error, "wait", None) or 1)
            response = problem(Refusal("throttled", f"Too many requests: try again in {seconds} s."), 429)
            response["Retry-After"] = seconds
            return response
        case exceptions.UnsupportedMediaType():
            return problem(Refusal("not-json", "Send JSON, with Content-Type: application/json."), 415)
        case exceptions.APIException():
            return problem(
                Refusal(error.default_code.replace("_", "-"), str(error.detail)), error.status_code
            )
    return None


def _unavailable(code: str, cause: str) -> HttpResponse:
    message = f"{cause} Repeating the request with the same Idempotency-Key is safe."
    response = problem(Refusal(code, message), 503)
    response["Retry-After"] = 2
    return response


def overloaded() -> HttpResponse:
    return _unavailable("overloaded", "This request waited too long behind others.")


def failure(error: Exception) -> HttpResponse:
    """For one raised outside Django's own handling."""
    if response := handle_exception(error, None):
        return response
    _logger.error("Answering 500", exc_info=error)
    return server_error()


def too_large(limit: int) -> HttpResponse:
    return problem(
        Refusal("too-large", f"A request here may be at most {limit // 1024} kB.", ground="too-large")
    )


def stalled() -> HttpResponse:
    response = problem(Refusal("stalled", "The request's body stopped coming. Send it again."), 408)
    response["Connection"] = "close"
    return response


def too_many_uploads() -> HttpResponse:
    message = "Too many large files are being sent at once. Try again in a moment."
    response = problem(Refusal("too-many-uploads", message, ground="busy"))
    response["Retry-After"] = 5
    return response


def unknown_host() -> HttpResponse:
    return problem(Refusal("unknown-host", "This service does not answer to that host name."), 400)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(Refusal("malformed", "The request's host name or query cannot be used."), 400)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(Refusal("not-found", "There is nothing at this address. Routes end in a slash."), 404)


def server_error(request: HttpRequest | None = None) -> HttpResponse:
    message = "The service failed. Repeating the request with the same Idempotency-Key is safe."
    return problem(Refusal("server-error", message), 500)
