from typing import Self

from django.db import models
from django.utils import timezone

from tournaments.limits import MAX_REASON
from tournaments.models.entrant import Entrant
from tournaments.models.match import Match
from tournaments.models.prepared import Prepared
from tournaments.models.user import User


class RoundQuerySet(models.QuerySet["Round"]):
    def standing(self) -> Self:
        """Those that are part of the record: not corrected, and not taken back."""
        return self.filter(withdrawn_at=None)


_Rounds = models.Manager.from_queryset(RoundQuerySet)


class RoundManager(_Rounds["Round"]):
    """Prepared queries for the rounds of one match. Each takes the match's id."""

    data_at: Prepared["Round"] = Prepared(lambda pk: Round.objects.standing().filter(match=pk).only("data"))
    # These two find withdrawn versions too.
    numbers_at: Prepared["Round"] = Prepared(lambda pk: Round.objects.filter(match=pk).only("number"))
    versions_at: Prepared["Round"] = Prepared(
        lambda pk: Round.objects.filter(match=pk).select_related("entrant")
    )


class Round(models.Model):
    """One version of one round. A correction withdraws it and adds the next; nothing is overwritten."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    version = models.PositiveIntegerField(default=1)
    data = models.JSONField()
    # Both are empty when the server played the round.
    user = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="+")
    entrant = models.ForeignKey(Entrant, models.SET_NULL, null=True, blank=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    withdrawn_at = models.DateTimeField(null=True, blank=True)
    withdrawn_because = models.CharField(max_length=MAX_REASON, blank=True)

    objects = RoundManager()

    class Meta:
        ordering = ("match_id", "number", "version")
        constraints = (
            models.UniqueConstraint(fields=("match", "number", "version"), name="round_version_once"),
            models.UniqueConstraint(
                fields=("match", "number"), condition=models.Q(withdrawn_at=None), name="one_standing_round"
            ),
            models.CheckConstraint(condition=models.Q(number__gte=1), name="rounds_count_from_one"),
        )

    def __str__(self) -> str:
        return f"Round {self.number}, version {self.version}"
