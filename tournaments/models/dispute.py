from typing import Self

from django.db import models
from django.utils import timezone

from tournaments.limits import MAX_REASON
from tournaments.models.entrant import Entrant
from tournaments.models.match import Match
from tournaments.models.prepared import Prepared


class DisputeQuerySet(models.QuerySet["Dispute"]):
    def open(self) -> Self:
        return self.filter(settled_at=None)

    def settle(self, answer: str) -> None:
        self.open().update(settled_at=timezone.now(), answer=answer)


_Disputes = models.Manager.from_queryset(DisputeQuerySet)


class DisputeManager(_Disputes["Dispute"]):
    at_match: Prepared["Dispute"] = Prepared(
        lambda pk: Dispute.objects.filter(match=pk).select_related("entrant")
    )


class Dispute(models.Model):
    """One call for the organiser. A table may have several at once, which are settled together."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="disputes")
    # Empty for an organiser.
    entrant = models.ForeignKey(Entrant, models.SET_NULL, null=True, blank=True, related_name="+")
    reason = models.CharField(max_length=MAX_REASON)
    created_at = models.DateTimeField(default=timezone.now)
    settled_at = models.DateTimeField(null=True, blank=True)
    # What the organiser told the table.
    answer = models.CharField(max_length=MAX_REASON, blank=True)

    objects = DisputeManager()

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return self.reason
