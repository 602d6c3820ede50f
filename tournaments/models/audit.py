from typing import Self

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _

from tournaments.limits import MAX_NAME, MAX_REASON
from tournaments.models.club import Club, Player
from tournaments.models.entrant import Entrant
from tournaments.models.match import Match
from tournaments.models.tournament import Tournament
from tournaments.models.user import User
from tournaments.names import unnumbered


class AuditEntryQuerySet(models.QuerySet["AuditEntry"]):
    def shown(self) -> Self:
        """All but those of a tournament that is being imported or deleted."""
        return self.exclude(tournament__in=Tournament.objects.filter(club__in=Club.backstage.all()))


class AuditEntry(models.Model):
    """One line of the history: a kind of change and its parameters, which are worded when they are read."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="audit_entries")
    tournament = models.ForeignKey(
        Tournament, models.CASCADE, null=True, blank=True, related_name="audit_entries"
    )
    match = models.ForeignKey(Match, models.SET_NULL, null=True, blank=True, related_name="audit_entries")
    at = models.DateTimeField(default=timezone.now)
    user = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="+")
    entrant = models.ForeignKey(Entrant, models.SET_NULL, null=True, blank=True, related_name="+")
    # An organiser's username, or the server's name. An entrant's name is read from the entrant.
    actor_name = models.CharField("who", max_length=150, blank=True)
    action = models.CharField(max_length=40)
    # Only an entry that the first release wrote has one: a finished English sentence, names included.
    summary = models.TextField(blank=True)
    reason = models.CharField(max_length=MAX_REASON, blank=True)
    data = models.JSONField(default=dict, blank=True)

    objects = AuditEntryQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "audit entries"
        ordering = ("-id",)

    def __str__(self) -> str:
        return f"{self.action} at {self.at}"


class Mention(models.Model):
    """Someone whom a history entry concerns. Their name is looked up, so it follows a rename or a merge."""

    entry = models.ForeignKey(AuditEntry, models.CASCADE, related_name="mentions")
    # The parameter of the change that they fill.
    role = models.CharField(max_length=30)
    entrant = models.ForeignKey(Entrant, models.SET_NULL, null=True, blank=True, related_name="+")
    # These two outlast an entrant who is removed.
    player = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="mentions")
    bot_name = models.CharField(max_length=MAX_NAME, blank=True)

    class Meta:
        ordering = ("id",)

    def __str__(self) -> str:
        return str(self.entrant or self.player or self.bot_name or _("a former entrant"))

    @classmethod
    def of(cls, person: Entrant | Player, *, entry: AuditEntry, role: str) -> "Mention":
        if isinstance(person, Player):
            return cls(entry=entry, role=role, player=person)
        bot_name = unnumbered(person.name)[0] if person.bot else ""
        return cls(entry=entry, role=role, entrant=person, player_id=person.player_id, bot_name=bot_name)
