from django.db import models


class Row(models.Model):
    text = models.TextField()

    def __str__(self) -> str:
        return f"Row {self.pk}"
