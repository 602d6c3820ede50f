from django.db import models

from tournaments.models.entrant import Entrant


class MergedEntry(models.Model):
    """A person's second entry, which was merged away. Its private link leads to the one that stayed."""

    # The id that the entry had.
    id = models.BigIntegerField(primary_key=True)
    token_generation = models.PositiveIntegerField()
    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="merged_entries")

    def __str__(self) -> str:
        return f"An earlier entry of {self.entrant}"
