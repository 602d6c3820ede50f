from typing import Self

from django.db import models
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournaments.models.entrant import Entrant
from tournaments.models.playing import Playing
from tournaments.models.prepared import Prepared
from tournaments.models.stage import Stage
from tournaments.models.tournament import Tournament


class HeatQuerySet(models.QuerySet["Heat"]):
    def shown(self) -> Self:
        """Those that have been published, whether or not they have closed since."""
        return self.exclude(status=Heat.Status.DRAFT)

    def with_stage(self) -> Self:
        return self.select_related("stage").defer("stage__plan")


class Heat(models.Model):
    """One seating of the field."""

    class Status(models.TextChoices):
        DRAFT = "draft", gettext_lazy("Draft")
        PUBLISHED = "published", gettext_lazy("Published")
        CLOSED = "closed", gettext_lazy("Closed")

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="heats")
    stage = models.ForeignKey(Stage, models.CASCADE, related_name="seated_heats")
    # Runs on through the stages.
    number = models.PositiveSmallIntegerField()
    number_in_stage = models.PositiveSmallIntegerField()
    status = models.CharField(max_length=10, choices=Status, default=Status.DRAFT)
    # Only where the organiser chose a game for this heat in place of the set-up's.
    game = models.CharField(max_length=50, blank=True)
    options = models.JSONField(default=dict, blank=True)
    # Its tables were given and not drawn, so some who are present may have none.
    by_hand = models.BooleanField(default=False)
    published_at = models.DateTimeField(null=True, blank=True)
    # A running clock has a deadline. A paused one also has the moment at which it stopped.
    deadline = models.DateTimeField(null=True, blank=True)
    paused_at = models.DateTimeField(null=True, blank=True)

    objects = HeatQuerySet.as_manager()

    class Meta:
        ordering = ("tournament_id", "number")
        constraints = (
            models.UniqueConstraint(fields=("tournament", "number"), name="heat_number_once"),
            models.UniqueConstraint(
                fields=("tournament",), condition=~models.Q(status="closed"), name="one_heat_at_a_time"
            ),
        )

    def __str__(self) -> str:
        return _("Heat %(number)s") % {"number": self.number}

    @property
    def playing(self) -> Playing:
        """What its tables play, but for any that was given a game of its own."""
        return Playing(self.game, self.options) if self.game else self.stage.playing_in(self.number_in_stage)

    @property
    def table_size(self) -> int:
        if self.playing != self.stage.playing_in(self.number_in_stage):
            return self.playing.nearest_size(self.stage.table_size)
        return self.stage.table_size_in(self.number_in_stage)


class SitOutManager(models.Manager["SitOut"]):
    shown_for: Prepared["SitOut"] = Prepared(
        lambda entrant: (
            SitOut.objects.filter(entrant=entrant)
            .exclude(heat__status=Heat.Status.DRAFT)
            .select_related("heat")
        )
    )


class SitOut(models.Model):
    """An entrant who has no seat in a heat, but a result: a bye, or a forfeit."""

    class Kind(models.TextChoices):
        BYE = "bye", gettext_lazy("Bye")
        FORFEIT = "forfeit", gettext_lazy("Forfeit")

    heat = models.ForeignKey(Heat, models.CASCADE, related_name="sit_outs")
    entrant = models.ForeignKey(Entrant, models.RESTRICT, related_name="sit_outs")
    kind = models.CharField(max_length=10, choices=Kind)

    objects = SitOutManager()

    class Meta:
        ordering = ("id",)
        constraints = (models.UniqueConstraint(fields=("heat", "entrant"), name="sits_out_once"),)

    def __str__(self) -> str:
        return f"{self.get_kind_display()} for {self.entrant}"
