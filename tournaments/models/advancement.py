"""Who went on: from one stage to the next, and from one bracket table to the next."""

from typing import Self

from django.db import models

from tournaments.models.entrant import Entrant
from tournaments.models.match import Match
from tournaments.models.stage import Stage
from tournaments.models.tournament import Tournament


class Qualifier(models.Model):
    """An entrant's seed in a stage whose field is fixed."""

    stage = models.ForeignKey(Stage, models.CASCADE, related_name="qualifiers")
    seed = models.PositiveIntegerField()
    entrant = models.ForeignKey(Entrant, models.RESTRICT, related_name="qualifications")
    # Differs from `entrant` once a substitute has taken the seed over.
    earned_by = models.ForeignKey(Entrant, models.RESTRICT, related_name="+")

    class Meta:
        ordering = ("stage_id", "seed")
        constraints = (
            models.UniqueConstraint(fields=("stage", "seed"), name="stage_seed_once"),
            models.UniqueConstraint(fields=("stage", "entrant"), name="qualifies_once"),
        )

    def __str__(self) -> str:
        return f"Seed {self.seed}: {self.entrant}"


class Advancement(models.Model):
    """The order in which a bracket table's players went on, fixed when its heat closed.

    It is kept apart from the match's places because the organiser may let it stand after a correction.
    """

    stage = models.ForeignKey(Stage, models.CASCADE, related_name="advancements")
    node = models.CharField(max_length=30)
    # The node's slots, best first.
    order = models.JSONField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("stage", "node"), name="node_advances_once"),)

    def __str__(self) -> str:
        return f"Order at {self.node}"


class ReseatingQuerySet(models.QuerySet["Reseating"]):
    def undecided(self, tournament: Tournament) -> Self:
        return self.filter(stage__tournament=tournament, kept=False)


class Reseating(models.Model):
    """A correction that would change who plays a match that has begun. The organiser decides."""

    stage = models.ForeignKey(Stage, models.CASCADE, related_name="reseatings")
    # The corrected bracket table, or empty when the correction moved the cut into this stage.
    node = models.CharField(max_length=30, blank=True)
    # The table's new order of slots, or the cut's new list of entrant ids.
    proposal = models.JSONField()
    # The organiser chose to leave the later matches as they are.
    kept = models.BooleanField(default=False)

    objects = ReseatingQuerySet.as_manager()

    class Meta:
        ordering = ("id",)
        constraints = (models.UniqueConstraint(fields=("stage", "node"), name="one_reseating_a_node"),)

    def __str__(self) -> str:
        return f"Reseating in {self.stage}"

    def rests_on(self, match: Match) -> bool:
        """Whether this match's result is one of those from which the reseating follows."""
        if self.node:
            return (match.heat.stage_id, match.node) == (self.stage_id, self.node)
        return match.heat.stage.number < self.stage.number
