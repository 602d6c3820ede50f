from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy

from roundkeeper.messages import Message
from tournaments.limits import MAX_ENTRANTS, MAX_HEATS, MAX_MINUTES, MAX_NAME, MOVE_SECONDS
from tournaments.models.playing import Playing
from tournaments.models.tournament import Tournament

# With this long for a move, a player is not expected to keep the table open.
SLOW_MOVE_SECONDS = 600
LONG_HEAT_MINUTES = 12 * 60


def between(least: int, most: int) -> list[MinValueValidator | MaxValueValidator]:
    return [MinValueValidator(least), MaxValueValidator(most)]


class StageManager(models.Manager["Stage"]):
    def get_queryset(self) -> models.QuerySet["Stage"]:
        # A rotation's plan can run to megabytes, and only drawing a heat reads it.
        return super().get_queryset().defer("plan")


class Stage(models.Model):
    """One format within a tournament."""

    class Format(models.TextChoices):
        SWISS = "swiss", Message("Swiss")
        ROTATION = "rotation", Message("Rotation")
        KNOCKOUT = "knockout", Message("Knockout")
        DOUBLE_KNOCKOUT = "double-knockout", Message("Double knockout")

    class Fill(models.TextChoices):
        SHORT = "short", gettext_lazy("Short tables")
        BOTS = "bots", gettext_lazy("House bots")
        BYES = "byes", gettext_lazy("Byes")

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="stages")
    number = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=MAX_NAME, blank=True)
    format = models.CharField(max_length=20, choices=Format)
    table_size = models.PositiveSmallIntegerField()
    # Empty: as many as suit the field. A bracket always takes as many as it needs.
    heats = models.PositiveSmallIntegerField(null=True, blank=True, validators=between(1, MAX_HEATS))
    fill = models.CharField(max_length=10, choices=Fill, default=Fill.SHORT)
    # Empty: the game's strongest.
    bot_level = models.CharField(max_length=30, blank=True)
    # The cut. Empty: everyone.
    entrants = models.PositiveIntegerField(null=True, blank=True, validators=between(2, MAX_ENTRANTS))
    advance = models.PositiveSmallIntegerField(null=True, blank=True)
    reset = models.BooleanField(default=True)
    minutes = models.PositiveIntegerField(null=True, blank=True, validators=between(1, MAX_MINUTES))

    # For each heat in turn: `game`, `options` and perhaps `table_size`. Empty: the tournament's game.
    games = models.JSONField(default=list, blank=True)
    # People choose their own tables, so no heat is drawn unless the organiser asks for it.
    by_hand = models.BooleanField(default=False)

    online = models.BooleanField(default=False)
    duplicate = models.BooleanField(default=False)
    move_seconds = models.PositiveIntegerField(default=60, validators=between(*MOVE_SECONDS))

    # Fixed when the stage's first heat is seated.
    suited_heats = models.PositiveSmallIntegerField(null=True, editable=False)
    # A rotation's seatings, each under a digest of the field and history that it was planned for.
    plan = models.JSONField(default=dict, editable=False)
    # Absent when the cut was made: a later correction does not bring them in.
    passed_over = models.ManyToManyField("tournaments.Entrant", related_name="+", editable=False)
    # Leavers whose matches in this stage are struck out of its standings.
    voided = models.ManyToManyField("tournaments.Entrant", related_name="voided_in", editable=False)

    objects = StageManager()

    class Meta:
        ordering = ("tournament_id", "number")
        constraints = (
            models.UniqueConstraint(fields=("tournament", "number"), name="stage_number_once"),
            models.CheckConstraint(condition=models.Q(table_size__gte=2), name="stage_seats_two_or_more"),
            models.CheckConstraint(
                condition=models.Q(advance=None) | models.Q(advance__lt=models.F("table_size")),
                name="stage_eliminates_someone",
            ),
        )

    def __str__(self) -> str:
        return str(self.title)

    @property
    def title(self) -> str:
        """Its name, or else a message, so that it can be kept for readers of any language."""
        if self.name:
            return self.name
        if self.number > 1 and self.entrants:
            return (
                Message("Final")
                if self.entrants <= self.table_size
                else Message("Top {count}", count=self.entrants)
            )
        return self.get_format_display()

    @property
    def is_bracket(self) -> bool:
        return self.format in (self.Format.KNOCKOUT, self.Format.DOUBLE_KNOCKOUT)

    @property
    def is_slow(self) -> bool:
        return self.online and self.move_seconds >= SLOW_MOVE_SECONDS

    @property
    def is_played_at_leisure(self) -> bool:
        """Whether play is so slow that nobody waits in a hall, or at a screen, for a heat to begin."""
        return self.is_slow or (self.minutes or 0) >= LONG_HEAT_MINUTES

    @property
    def has_fixed_field(self) -> bool:
        """Whether the field is settled at the first heat, so that nobody can enter late."""
        return self.number > 1 or self.is_bracket or self.entrants is not None

    @property
    def heat_count(self) -> int | None:
        return self.heats or self.suited_heats

    @property
    def planned_games(self) -> list[Playing]:
        return [Playing(each["game"], each["options"]) for each in self.games] or [self.tournament.playing]

    @property
    def smallest_table(self) -> int:
        """The fewest with whom every one of its games can be played."""
        return max(each.table_sizes[0] for each in self.planned_games)

    def playing_in(self, heat: int) -> Playing:
        """The game of the stage's heat of this number. After the last game, the first comes round again."""
        games = self.planned_games
        return games[(heat - 1) % len(games)]

    def table_size_in(self, heat: int) -> int:
        """The size that is set for that heat's game, or else the nearest to the stage's that it allows."""
        own = self.games[(heat - 1) % len(self.games)].get("table_size") if self.games else None
        return own or self.playing_in(heat).nearest_size(self.table_size)
