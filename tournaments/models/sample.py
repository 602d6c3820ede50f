from django.db import models

from tournaments.models.club import Player
from tournaments.models.tournament import Tournament


class Sample(models.Model):
    """Marks a tournament as made up to look round, and remembers the players who were made up for it."""

    tournament = models.OneToOneField(Tournament, models.CASCADE, related_name="sample")
    players = models.ManyToManyField(Player, related_name="+")

    def __str__(self) -> str:
        return f"Sample {self.tournament_id}"
