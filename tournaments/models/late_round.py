from typing import Self

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournaments.models.entrant import Entrant
from tournaments.models.match import Match
from tournaments.models.prepared import Prepared


class LateRoundQuerySet(models.QuerySet["LateRound"]):
    def waiting(self) -> Self:
        return self.filter(status=LateRound.Status.WAITING)


_LateRounds = models.Manager.from_queryset(LateRoundQuerySet)


class LateRoundManager(_LateRounds["LateRound"]):
    at_match: Prepared["LateRound"] = Prepared(
        lambda pk: LateRound.objects.filter(match=pk).select_related("entrant")
    )


class LateRound(models.Model):
    """A round that reached the server after an organiser had stopped its match or changed its seats.

    It is no part of the record. Accepting it adds a `Round`.
    """

    class Status(models.TextChoices):
        WAITING = "waiting", gettext_lazy("Waiting for the organiser")
        ACCEPTED = "accepted", gettext_lazy("Accepted")
        SET_ASIDE = "set_aside", gettext_lazy("Set aside")

    match = models.ForeignKey(Match, models.CASCADE, related_name="late_rounds")
    number = models.PositiveSmallIntegerField()
    data = models.JSONField()
    # Whose phone sent it. Empty for an organiser's.
    entrant = models.ForeignKey(Entrant, models.SET_NULL, null=True, blank=True, related_name="+")
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    created_at = models.DateTimeField(default=timezone.now)

    objects = LateRoundManager()

    class Meta:
        ordering = ("match_id", "number", "pk")
        constraints = (
            models.UniqueConstraint(
                fields=("match", "number"), condition=models.Q(status="waiting"), name="one_waiting_round"
            ),
            models.CheckConstraint(condition=models.Q(number__gte=1), name="late_rounds_count_from_one"),
        )

    def __str__(self) -> str:
        return _("Round %(number)s, sent late") % {"number": self.number}

    @property
    def is_waiting(self) -> bool:
        return self.status == self.Status.WAITING
