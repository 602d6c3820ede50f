import secrets
import uuid

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from tournaments.limits import MAX_NAME, MAX_PLACE
from tournaments.models.club import Club
from tournaments.models.playing import Playing, WithGame
from tournaments.models.prepared import Prepared


def new_random_seed() -> str:
    return secrets.token_hex(32)


class TournamentManager(models.Manager["Tournament"]):
    at_address: Prepared["Tournament"] = Prepared(
        lambda slug: Tournament.objects.select_related("revision", "club").filter(slug=slug)
    )


class Tournament(WithGame, models.Model):
    class State(models.TextChoices):
        OPEN = "open", _("Not started")
        RUNNING = "running", _("Running")
        FINISHED = "finished", _("Finished")

    class Confirmation(models.TextChoices):
        NONE = "none", _("A finished match counts at once")
        PLAYER = "player", _("A second player at the table confirms")
        ONE_PHONE = "one_phone", _("A second player confirms, and may do so on the same phone")
        ORGANISER = "organiser", _("An organiser confirms")

    class Seeding(models.TextChoices):
        ORDER = "order", _("In the organiser's order")
        RATING = "rating", _("By rating")
        LOT = "lot", _("By lot")
        SEASON = "season", _("By the season's table")

    # Ids are reused across databases and slugs can be taken again; tokens and caches hang on this.
    uid = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)
    club = models.ForeignKey(Club, models.PROTECT, related_name="tournaments")
    name = models.CharField(max_length=MAX_NAME)
    slug = models.SlugField(max_length=60, unique=True)
    date = models.DateField(null=True, blank=True)
    time = models.TimeField(null=True, blank=True, help_text="When it starts, in the server's time zone.")
    place = models.CharField(max_length=MAX_PLACE, blank=True)
    description = models.TextField(max_length=2000, blank=True)
    # Of the projector and of paper. Everything else follows its reader.
    language = models.CharField(max_length=15, default="en-gb")

    game = models.CharField(max_length=50)
    options = models.JSONField(default=dict, blank=True)
    scale = models.JSONField(default=dict, blank=True)
    tiebreaks = models.JSONField(default=list, blank=True)
    seeding = models.CharField(max_length=10, choices=Seeding, default=Seeding.ORDER)
    confirmation = models.CharField(max_length=10, choices=Confirmation, default=Confirmation.PLAYER)
    auto_seat = models.BooleanField("seat the next heat automatically", default=False)

    public = models.BooleanField(default=True)
    # A public tournament that is not listed opens by its link alone.
    listed = models.BooleanField(default=True)
    standings_hidden = models.BooleanField("hide the standings", default=False)
    check_in = models.BooleanField("entrants must check in", default=False)
    self_check_in = models.BooleanField("players may check themselves in", default=False)
    sign_up = models.BooleanField("players may sign themselves up", default=False)
    cap = models.PositiveIntegerField("most entrants", null=True, blank=True)

    state = models.CharField(max_length=10, choices=State, default=State.OPEN, editable=False)
    random_seed = models.CharField(max_length=128, default=new_random_seed)
    # Counts every seating drawn, so that seating again gives a new draw and new deals.
    draws = models.PositiveIntegerField(default=0, editable=False)
    # The same for nights that were started one from another.
    series = models.UUIDField(null=True, editable=False, db_index=True)
    created_at = models.DateTimeField(auto_now_add=True)
    # Only the stand-in that holds a quick match has one. See `QuickTable`.
    expires_at = models.DateTimeField(null=True, blank=True, editable=False)

    objects = TournamentManager()

    class Meta:
        ordering = ("-id",)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("public:standings", args=[self.slug])

    @property
    def is_quick(self) -> bool:
        return self.expires_at is not None

    @property
    def planned_games(self) -> list[Playing]:
        """What its stages play, in order. A table may yet be given another game."""
        return [each for stage in self.stages.all() for each in stage.planned_games] or [self.playing]


class RevisionManager(models.Manager["Revision"]):
    of_tournament: Prepared["Revision"] = Prepared(lambda pk: Revision.objects.filter(pk=pk))


class Revision(models.Model):
    """Counters that tell readers when to rebuild.

    They have a row of their own, locked last, so that confirming a match need not lock its tournament.
    """

    tournament = models.OneToOneField(Tournament, models.CASCADE, primary_key=True, related_name="revision")
    standings = models.PositiveIntegerField(default=1)
    # Who sits where, the clocks and the settings.
    seating = models.PositiveIntegerField(default=1)
    # The last standings revision after which the tournament was moved on. The sweep closes any gap.
    settled = models.PositiveIntegerField(default=1)

    objects = RevisionManager()

    def __str__(self) -> str:
        return f"Revision {self.standings}"
