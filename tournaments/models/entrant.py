from typing import Any, Self

from django.db import models
from django.utils.translation import gettext_lazy

from tournaments.limits import MAX_LABEL, MAX_NAME
from tournaments.models.club import Player
from tournaments.models.prepared import Prepared
from tournaments.models.readers import shows_whole_names
from tournaments.models.stage import Stage
from tournaments.models.tournament import Tournament
from tournaments.wording import listed

# In place of a level: a bot that runs on its owner's computer, and sends its moves as a person does.
REMOTE = "remote"


class EntrantQuerySet(models.QuerySet["Entrant"]):
    def present(self) -> Self:
        return self.filter(status=Entrant.Status.PRESENT)

    def admitted(self) -> Self:
        """Everyone but the waiting list."""
        return self.exclude(status=Entrant.Status.WAITING)

    def in_field(self, stage: Stage) -> Self:
        """Everyone in a stage that has been seated, present or not, by seed."""
        entrants = self.filter(tournament=stage.tournament_id).admitted()
        if not stage.has_fixed_field:
            return entrants
        return entrants.filter(qualifications__stage=stage).order_by("qualifications__seed")


_Entrants = models.Manager.from_queryset(EntrantQuerySet)


class EntrantManager(_Entrants["Entrant"]):
    with_tournament: Prepared["Entrant"] = Prepared(
        lambda pk: Entrant.objects.select_related("tournament").filter(pk=pk)
    )


class Entrant(models.Model):
    """A player, or a ranked bot, in one tournament."""

    class Status(models.TextChoices):
        PRESENT = "present", gettext_lazy("Present")
        EXPECTED = "expected", gettext_lazy("Not checked in")
        WAITING = "waiting", gettext_lazy("On the waiting list")
        DROPPED = "dropped", gettext_lazy("Dropped")

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entrants")
    player = models.ForeignKey(Player, models.PROTECT, null=True, blank=True, related_name="entries")
    bot = models.CharField(max_length=30, blank=True)
    # What anyone may be shown: the player's public name, with a number if they have a namesake here.
    name = models.CharField(max_length=MAX_LABEL)
    # The same for organisers, from the player's whole name.
    whole_name = models.CharField(max_length=MAX_LABEL, default="")
    # Entrants with the same text here are one team.
    team = models.CharField(max_length=MAX_NAME, blank=True)
    status = models.CharField(max_length=10, choices=Status, default=Status.PRESENT)
    seed = models.PositiveIntegerField()
    lot = models.PositiveIntegerField()
    pinned_table = models.PositiveSmallIntegerField(null=True, blank=True)
    # When a correction last changed a published table that they sat at, or now sit at.
    moved_at = models.DateTimeField(null=True, blank=True)
    token_generation = models.PositiveIntegerField(default=1)
    # Whether the link leads on to the player's later nights, and whether an earlier night's has led to it.
    link_leads_on = models.BooleanField(default=True)
    link_passed_on = models.BooleanField(default=False)
    # For one who signed up: when, and a digest by which their browser is known if it sends the form again.
    signed_up_at = models.DateTimeField(null=True, blank=True)
    receipt = models.CharField(max_length=64, blank=True)

    objects = EntrantManager()

    class Meta:
        ordering = ("seed", "id")
        constraints = (
            models.UniqueConstraint(fields=("tournament", "player"), name="player_enters_once"),
            models.UniqueConstraint(fields=("tournament", "lot"), name="lot_drawn_once"),
            models.CheckConstraint(
                condition=models.Q(player__isnull=False, bot="")
                | (models.Q(player=None) & ~models.Q(bot="")),
                name="entrant_is_player_or_bot",
            ),
        )

    def __str__(self) -> str:
        return self.whole_name if self.whole_name != self.name and shows_whole_names() else self.name

    def save(self, **options: Any) -> None:
        self.whole_name = self.whole_name or self.name
        super().save(**options)

    @property
    def is_remote(self) -> bool:
        return self.bot == REMOTE


class KeepApart(models.Model):
    """A request that two entrants do not share a table."""

    first = models.ForeignKey(Entrant, models.CASCADE, related_name="+")
    second = models.ForeignKey(Entrant, models.CASCADE, related_name="+")

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("first", "second"), name="kept_apart_once"),
            models.CheckConstraint(
                condition=models.Q(first__lt=models.F("second")), name="kept_apart_in_order"
            ),
        )

    def __str__(self) -> str:
        return listed([self.first, self.second])
