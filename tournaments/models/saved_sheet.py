from django.db import models

from tournaments.limits import MAX_NAME
from tournaments.models.club import Club


class SavedSheet(models.Model):
    """A score sheet that a club keeps. A tournament takes a copy, so changing this one changes no result."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="sheets")
    title = models.CharField(max_length=MAX_NAME)
    # The score sheet's canonical options, with the same title.
    options = models.JSONField()

    class Meta:
        ordering = ("title", "id")
        constraints = (models.UniqueConstraint(fields=("club", "title"), name="one_sheet_for_a_title"),)

    def __str__(self) -> str:
        return self.title
