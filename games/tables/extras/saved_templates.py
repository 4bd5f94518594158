"""Copies of the templates that phones keep, so that none is lost with a phone's storage."""

from uuid import UUID

from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.core.codec import digest_of, to_json
from games.core.refusal import Refusal, Refused
from games.core.values import Value
from games.tables.models import SavedTemplate


def save(name: str, template: Value) -> SavedTemplate:
    """The id comes from the content, so saving twice keeps one copy, and nobody can overwrite another's."""
    digest = salted_hmac("saved template", digest_of(template), algorithm="sha256").digest()
    fields = {"name": name, "content": to_json(template), "saved": timezone.now()}
    return SavedTemplate.objects.update_or_create(id=UUID(bytes=digest[:16], version=4), defaults=fields)[0]


def find(template_id: UUID) -> SavedTemplate:
    if saved := SavedTemplate.objects.filter(pk=template_id).first():
        return saved
    message = "There is no such template. It may have been deleted."
    raise Refused(Refusal("unknown-template", message, ground="missing"))


def link_path(template_id: UUID) -> str:
    return f"/templates/{template_id}"
