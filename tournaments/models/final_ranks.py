from django.db import models

from tournaments.models.tournament import Tournament


class FinalRanks(models.Model):
    """A finished tournament's standings as they were last worked out, so that many can be read at once.

    They hold only while `revision` is the tournament's standings revision. A release that changes how
    entrants are ranked deletes these rows in a migration.
    """

    tournament = models.OneToOneField(
        Tournament, models.CASCADE, primary_key=True, related_name="final_ranks"
    )
    revision = models.PositiveIntegerField()
    # For each entrant: their id, their player's id, rank, points as a fraction's text, and matches played.
    rows = models.JSONField()

    class Meta:
        verbose_name_plural = "final ranks"

    def __str__(self) -> str:
        return f"Final ranks at revision {self.revision}"
