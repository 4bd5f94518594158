import uuid

from django.db import models


class SavedSheet(models.Model):
    """Its id lets anyone read it. Only the edit key, of which the hash is kept, changes it."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    key_hash = models.CharField(max_length=64)
    version = models.PositiveIntegerField(default=1)
    content = models.TextField()
    saved = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return f"Board sheet {self.id}"
