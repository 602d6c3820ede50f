from typing import Self

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _

from tournaments.limits import MAX_REASON
from tournaments.models.entrant import Entrant
from tournaments.models.stage import Stage


class AdjustmentQuerySet(models.QuerySet["Adjustment"]):
    def standing(self) -> Self:
        return self.filter(withdrawn_at=None)


class Adjustment(models.Model):
    """A penalty or a bonus. It belongs to a stage, not a heat, so that seating again keeps it."""

    stage = models.ForeignKey(Stage, models.CASCADE, related_name="adjustments")
    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="adjustments")
    points = models.DecimalField(max_digits=8, decimal_places=2)
    reason = models.CharField(max_length=MAX_REASON)
    # The tournament's latest heat when it was given, for standings as of a heat.
    heat_number = models.PositiveSmallIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)
    withdrawn_at = models.DateTimeField(null=True, blank=True)

    objects = AdjustmentQuerySet.as_manager()

    class Meta:
        ordering = ("id",)
        constraints = (
            models.CheckConstraint(condition=~models.Q(points=0), name="adjustment_changes_points"),
            models.CheckConstraint(condition=~models.Q(reason=""), name="adjustment_has_reason"),
        )

    def __str__(self) -> str:
        return _("%(points)s for %(entrant)s") % {"points": self.signed, "entrant": self.entrant}

    @property
    def signed(self) -> str:
        return f"{self.points.normalize():+f}"
