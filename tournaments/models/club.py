from django.db import models

from tournaments.limits import MAX_NAME
from tournaments.models.user import User


class Club(models.Model):
    """Owns players and tournaments. Its organisers reach nothing of another club's."""

    name = models.CharField(max_length=MAX_NAME)
    organisers = models.ManyToManyField(User, related_name="clubs")

    class Meta:
        ordering = ("name", "id")

    def __str__(self) -> str:
        return self.name


class Player(models.Model):
    """A person known to a club, across tournaments. Two may share a name, or a family's email."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="players")
    name = models.CharField(max_length=MAX_NAME)
    email = models.EmailField(blank=True)
    anonymised = models.BooleanField(default=False)

    class Meta:
        ordering = ("name", "id")
        indexes = (models.Index(fields=("club", "name"), name="player_by_name"),)
        constraints = (models.CheckConstraint(condition=~models.Q(name=""), name="player_has_name"),)

    def __str__(self) -> str:
        return self.name
