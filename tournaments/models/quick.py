from django.db import models

from tournaments.models.entrant import Entrant
from tournaments.models.match import Match
from tournaments.models.tournament import Tournament


class QuickTable(models.Model):
    """The people who play a quick match, and then play again.

    So that every pad and engine serves them, they are the entrants of a tournament in a backstage club, which
    has a heat for each of their matches. No reader ever sees that tournament.
    """

    tournament = models.OneToOneField(Tournament, models.CASCADE, primary_key=True, related_name="quick")
    # Whoever started it: the first person at the table, or the follower if there are only bots.
    host = models.ForeignKey(Entrant, models.CASCADE, related_name="+")
    # Has no seat. Everyone who only watches holds this entrant's link.
    follower = models.ForeignKey(Entrant, models.CASCADE, related_name="+")
    # At a real table the host's phone keeps the score. Where the server deals, nobody does.
    host_keeps_score = models.BooleanField()
    # A digest by which the form that started it is known if it is sent again.
    receipt = models.CharField(max_length=64, null=True, blank=True, unique=True)

    def __str__(self) -> str:
        return f"Quick table {self.pk}"

    @property
    def latest(self) -> Match:
        return Match.objects.whole().filter(tournament=self.pk).latest("pk")


class QuickStart(models.Model):
    """That a quick match was started from some address. It is kept only while it counts toward the limit."""

    # A keyed digest, not the address itself.
    address = models.CharField(max_length=64, db_index=True)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Started at {self.at}"
