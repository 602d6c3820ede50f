import uuid
from typing import Self

from django.db import models
from django.db.models.functions import Coalesce, TruncDate
from django.urls import reverse

from tournaments.limits import MAX_NAME
from tournaments.models.club import Club
from tournaments.models.tournament import Tournament


class Season(models.Model):
    """Several tournaments of a club, ranked together by player. `scoring.seasons` has the rules."""

    uid = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)
    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=MAX_NAME)
    slug = models.SlugField(max_length=60, unique=True)
    tournaments: "models.ManyToManyField[Tournament, Night]" = models.ManyToManyField(
        Tournament, through="Night", related_name="seasons"
    )

    # A list by final rank, or "earned".
    points = models.JSONField()
    best = models.PositiveSmallIntegerField(null=True, blank=True)
    attendance = models.JSONField(default=int)
    minimum = models.PositiveSmallIntegerField(default=0)
    # How many nights there are to be, so that the last is known before it is made.
    planned_nights = models.PositiveSmallIntegerField(null=True, blank=True)

    # Advances when its settings or its list of nights change. A result advances its own tournament.
    version = models.PositiveIntegerField(default=1, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ("-id",)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("public:season", args=[self.slug])


class NightQuerySet(models.QuerySet["Night"]):
    def in_order(self) -> Self:
        """By date. A tournament that has none counts from the day on which it was made."""
        day = Coalesce("tournament__date", TruncDate("tournament__created_at"))
        return self.order_by("is_final", day, "tournament_id")


class Night(models.Model):
    """A tournament's place in a season. It may have one in several, such as the autumn and the year."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="nights")
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="nights")
    # A final is played for the season's title. It adds nothing to the table that it is seeded from.
    is_final = models.BooleanField(default=False)

    objects = NightQuerySet.as_manager()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("season", "tournament"), name="night_counts_once"),)

    def __str__(self) -> str:
        return f"{self.tournament} in {self.season}"
