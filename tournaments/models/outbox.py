from django.db import models
from django.utils import timezone

from tournaments.models.tournament import Tournament


class News(models.Model):
    """A row of the outbox: a change that webhooks or mail may want. It goes once it has been passed on."""

    class Topic(models.TextChoices):
        HEAT_PUBLISHED = "heat.published"
        HEAT_RESEATED = "heat.reseated"
        HEAT_TAKEN_BACK = "heat.taken_back"
        MATCH_CONFIRMED = "match.confirmed"
        MATCH_REOPENED = "match.reopened"
        RESULTS_IMPORTED = "results.imported"
        TOURNAMENT_FINISHED = "tournament.finished"
        TOURNAMENT_REOPENED = "tournament.reopened"
        # For mail alone.
        TURN = "turn"

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="+")
    topic = models.CharField(max_length=30)
    # The heat's number and the match's id. Either may have been deleted by the time that this is read.
    heat = models.PositiveSmallIntegerField(null=True, blank=True)
    match = models.BigIntegerField(null=True, blank=True)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "news"
        ordering = ("id",)

    def __str__(self) -> str:
        return self.topic
