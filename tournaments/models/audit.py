from django.db import models
from django.utils import timezone

from tournaments.limits import MAX_REASON
from tournaments.models.club import Club
from tournaments.models.entrant import Entrant
from tournaments.models.match import Match
from tournaments.models.tournament import Tournament
from tournaments.models.user import User


class AuditEntry(models.Model):
    """Who changed what, when and why. Written in the change's own transaction."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="audit_entries")
    tournament = models.ForeignKey(
        Tournament, models.CASCADE, null=True, blank=True, related_name="audit_entries"
    )
    match = models.ForeignKey(Match, models.SET_NULL, null=True, blank=True, related_name="audit_entries")
    at = models.DateTimeField(default=timezone.now)
    user = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="+")
    entrant = models.ForeignKey(Entrant, models.SET_NULL, null=True, blank=True, related_name="+")
    actor_name = models.CharField("who", max_length=150)
    action = models.CharField(max_length=40)
    summary = models.TextField()
    reason = models.CharField(max_length=MAX_REASON, blank=True)
    data = models.JSONField(default=dict, blank=True)

    class Meta:
        verbose_name_plural = "audit entries"
        ordering = ("-id",)

    def __str__(self) -> str:
        return self.summary
