from django.db import models


class Heartbeat(models.Model):
    """When a worker last ran a task. The SQLite broker cannot be asked, so workers write it here."""

    name = models.CharField(max_length=20, primary_key=True)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.name} at {self.at}"
