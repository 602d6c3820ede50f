from datetime import datetime, timedelta
from typing import Self

from django.db import models
from django.utils.translation import gettext_lazy

from roundkeeper.messages import Message
from tournaments.limits import MAX_REASON
from tournaments.models.entrant import REMOTE, Entrant
from tournaments.models.heat import Heat
from tournaments.models.playing import WithGame
from tournaments.models.prepared import Prepared, set_prefetched
from tournaments.models.tournament import Tournament


class MatchQuerySet(models.QuerySet["Match"]):
    def shown(self) -> Self:
        """Those of heats that have been published."""
        return self.exclude(heat__status=Heat.Status.DRAFT)

    def confirmed(self) -> Self:
        return self.filter(status=Match.Status.CONFIRMED)

    def unconfirmed(self) -> Self:
        return self.exclude(status=Match.Status.CONFIRMED)

    def open(self) -> Self:
        """Published matches whose result does not count yet."""
        return self.unconfirmed().shown()

    def calling(self) -> Self:
        """Those that have called the organiser, the longest waiting first."""
        return self.filter(called_at__isnull=False).order_by("called_at", "pk")

    def with_heat(self) -> Self:
        return self.select_related("tournament", "heat__stage").defer("heat__stage__plan")

    def whole(self) -> Self:
        """With all that is needed to show or change them, in two queries."""
        return self.with_heat().prefetch_related(
            models.Prefetch("seats", Seat.objects.select_related("entrant"))
        )


_Matches = models.Manager.from_queryset(MatchQuerySet)


class MatchManager(_Matches["Match"]):
    _with_heat: Prepared["Match"] = Prepared(lambda pk: Match.objects.with_heat().filter(pk=pk))
    _seats: Prepared["Seat"] = Prepared(lambda pk: Seat.objects.select_related("entrant").filter(match=pk))

    # Inside a transaction only.
    locked: Prepared["Match"] = Prepared(
        lambda pk: Match.objects.select_for_update(no_key=True).filter(pk=pk).order_by().only("pk")
    )

    def read_whole(self, pk: int) -> "Match | None":
        """As `whole().filter(pk=pk).first()`, in a third of the time."""
        for match in self._with_heat(pk):
            set_prefetched(match, "seats", self._seats(pk))
            return match
        return None


class Match(WithGame, models.Model):
    """One table in one heat. Its rounds and `ending` are the truth; the result is derived from them."""

    class Status(models.TextChoices):
        PLAYING = "playing", gettext_lazy("Playing")
        FINISHED = "finished", gettext_lazy("Waiting for confirmation")
        DISPUTED = "disputed", gettext_lazy("Disputed")
        CONFIRMED = "confirmed", gettext_lazy("Confirmed")

    class Evidence(models.TextChoices):
        VERIFIED = "verified", gettext_lazy("Verified")
        CHECKED = "checked", gettext_lazy("Checked")
        DECLARED = "declared", gettext_lazy("Declared")
        IMPORTED = "imported", gettext_lazy("Imported")

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="matches")
    heat = models.ForeignKey(Heat, models.CASCADE, related_name="matches")
    table = models.PositiveSmallIntegerField()
    # Its key in the stage's bracket, if there is one.
    node = models.CharField(max_length=30, blank=True)
    # A table need not play its tournament's game, so everything that judges or shows a match reads these.
    game = models.CharField(max_length=50)
    options = models.JSONField(default=dict, blank=True)
    version = models.PositiveIntegerField(default=1)
    ending = models.JSONField(null=True, blank=True)

    status = models.CharField(max_length=10, choices=Status, default=Status.PLAYING)
    finished = models.BooleanField(default=False)
    evidence = models.CharField(max_length=10, choices=Evidence, default=Evidence.VERIFIED)
    rounds_played = models.PositiveSmallIntegerField(default=0)
    # Whoever made the last change cannot also confirm it. Empty for an organiser or a bot.
    changed_by = models.ForeignKey(Entrant, models.SET_NULL, null=True, blank=True, related_name="+")
    # A copy of the earliest open `Dispute`, so that a list of tables needs no other query.
    disputed_by = models.ForeignKey(Entrant, models.SET_NULL, null=True, blank=True, related_name="+")
    dispute = models.CharField(max_length=MAX_REASON, blank=True)
    # Since when the table has been waiting for an organiser to come. Unlike a dispute, it holds nothing up.
    called_at = models.DateTimeField(null=True, blank=True)

    extra_seconds = models.PositiveIntegerField(default=0)
    # Time has been called, and the match ends with this round.
    last_round = models.PositiveSmallIntegerField(null=True, blank=True)

    # The server deals and rolls: an online table, or one with only bots.
    dealt = models.BooleanField(default=False)
    random_seed = models.CharField(max_length=64)
    # The round in progress, where the server takes part in it.
    steps = models.JSONField(default=list, blank=True)
    move_deadline = models.DateTimeField(null=True, blank=True)
    # Set while the bots owe this match a move: the sweep sends the task again from then on.
    bots_due_at = models.DateTimeField(null=True, blank=True)
    bot_attempts = models.PositiveSmallIntegerField(default=0)
    bot_error = models.CharField(max_length=200, blank=True)

    objects = MatchManager()

    class Meta:
        verbose_name_plural = "matches"
        ordering = ("heat_id", "table")
        indexes = (
            models.Index(
                fields=("tournament",), condition=~models.Q(status="confirmed"), name="open_matches"
            ),
            models.Index(
                fields=("bots_due_at",), condition=models.Q(bots_due_at__isnull=False), name="owed_to_bots"
            ),
            models.Index(
                fields=("tournament", "called_at"),
                condition=models.Q(called_at__isnull=False),
                name="calling_tables",
            ),
        )
        constraints = (
            models.UniqueConstraint(fields=("heat", "table"), name="table_used_once"),
            models.CheckConstraint(
                condition=models.Q(finished=True) | models.Q(status__in=("playing", "disputed")),
                name="result_needs_finished_match",
            ),
        )

    def __str__(self) -> str:
        return str(self.title)

    @property
    def title(self) -> Message:
        return Message("Heat {heat}, table {table}", heat=self.heat.number, table=self.table)

    @property
    def named_game(self) -> str:
        """The game's name, unless it goes without saying because it is the tournament's one game."""
        usual = self.playing == self.tournament.playing and not self.heat.stage.games
        return "" if usual else self.playing.name

    @property
    def table_sizes(self) -> range:
        return self.rules.table_sizes(self.options)

    @property
    def has_begun(self) -> bool:
        return bool(self.rounds_played or self.steps or self.ending)

    @property
    def deadline(self) -> datetime | None:
        return self.heat.deadline and self.heat.deadline + timedelta(seconds=self.extra_seconds)


class SeatQuerySet(models.QuerySet["Seat"]):
    def confirmed(self) -> Self:
        """Those whose result counts."""
        return self.filter(match__status=Match.Status.CONFIRMED)

    def playing_for_themselves(self) -> Self:
        """Those of people and remote bots."""
        return self.filter(bot__in=("", REMOTE))


_Seats = models.Manager.from_queryset(SeatQuerySet)


class SeatManager(_Seats["Seat"]):
    shown_for: Prepared["Seat"] = Prepared(
        lambda entrant: (
            Seat.objects.filter(entrant=entrant)
            .exclude(heat__status=Heat.Status.DRAFT)
            .select_related("heat", "match")
        )
    )


class Seat(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="seats")
    # Repeats the match's heat, so that the database can refuse an entrant seated twice.
    heat = models.ForeignKey(Heat, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    # Empty for a house bot.
    entrant = models.ForeignKey(Entrant, models.RESTRICT, null=True, blank=True, related_name="seats")
    # The level of the house bot or bot entrant that sits here.
    bot = models.CharField(max_length=30, blank=True)

    # Who had this seat until the organiser handed it to a substitute or a house bot.
    left_by = models.ForeignKey(Entrant, models.SET_NULL, null=True, blank=True, related_name="+")
    # Empty until the match is finished.
    place = models.PositiveSmallIntegerField(null=True, blank=True)
    # The game's measure for the share tiebreak, as an exact fraction.
    measure = models.CharField(max_length=80, default="0")
    # The score that players know, as an exact fraction. Empty where the result has only places.
    score = models.CharField(max_length=80, blank=True)
    forfeited = models.BooleanField(default=False)

    objects = SeatManager()

    class Meta:
        ordering = ("match_id", "number")
        constraints = (
            models.UniqueConstraint(fields=("match", "number"), name="seat_taken_once"),
            models.UniqueConstraint(fields=("heat", "entrant"), name="entrant_seated_once"),
            models.CheckConstraint(condition=~models.Q(entrant=None, bot=""), name="seat_is_not_empty"),
            models.CheckConstraint(condition=models.Q(number__gte=1), name="seats_count_from_one"),
        )

    def __str__(self) -> str:
        return f"Seat {self.number}: {self.name}"

    @property
    def server_plays(self) -> bool:
        """Whether one of the game's own bots sits here, and not a person or a remote bot."""
        return self.bot not in ("", REMOTE)

    @property
    def name(self) -> str:
        return str(self.entrant) if self.entrant else Message("House bot {number}", number=self.number)
