"""Ratings as they were last worked out. They are derived from the matches, and may trail them."""

from django.db import models

from tournaments.models.club import Club, Player


class Ladder(models.Model):
    """A club's ratings in all its games. It has two: one for its organisers, and one for the public."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="ladders")
    public = models.BooleanField()
    # Advances with every write, so that two workers cannot both add the same steps.
    version = models.PositiveIntegerField(default=0)
    # By tournament id, the revision of its standings that the steps agree with.
    rated = models.JSONField(default=dict)
    # While a worker is part of the way through: the steps from this heat on are still to be replaced.
    resume_at = models.DateTimeField(null=True, blank=True)
    resume_heat = models.BigIntegerField(default=0)
    # Sums up the club's revisions when the steps were last complete, for the sweep to compare cheaply.
    checksum = models.CharField(max_length=80, blank=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("club", "public"), name="one_ladder_an_audience"),)

    def __str__(self) -> str:
        return f"Ratings of {self.club}"


class RatingStep(models.Model):
    """One player's rating after one match."""

    ladder = models.ForeignKey(Ladder, models.CASCADE, related_name="steps", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    game = models.CharField(max_length=50)
    # A score sheet's title as it was typed, and the key under which its spellings are one.
    title = models.TextField(blank=True)
    title_key = models.TextField(blank=True)

    # Plain numbers, so that a step outlasts a deleted match and shows where to work forward from.
    tournament = models.BigIntegerField()
    heat = models.BigIntegerField()
    match = models.BigIntegerField()
    match_version = models.BigIntegerField()
    played_at = models.DateTimeField()

    mu = models.FloatField()
    sigma = models.FloatField()
    shown = models.IntegerField()
    matches = models.PositiveIntegerField()

    class Meta:
        indexes = (
            models.Index(fields=("player", "ladder", "game", "title_key", "id"), name="steps_by_player"),
            models.Index(fields=("ladder", "played_at", "heat"), name="steps_in_order"),
            models.Index(fields=("ladder", "tournament", "match"), name="steps_by_match"),
        )

    def __str__(self) -> str:
        return f"{self.shown} after match {self.match}"
