"""The part of `visibility` that is about seasons."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from tournaments.models import Night, Season, Tournament
from tournaments.models.season import NightQuerySet
from tournaments.services.base.actors import Actor
from tournaments.services.base.visibility import organised_clubs


def visible_seasons(actor: Actor) -> QuerySet[Season]:
    """An organiser's own, and any other unless all of its nights are private."""
    nights = Night.objects.filter(season=OuterRef("pk"), tournament__club=OuterRef("club"))
    shown = Exists(nights.filter(tournament__public=True)) | ~Exists(nights)
    return Season.objects.filter(shown | Q(club__in=organised_clubs(actor)))


def shown_nights(season: Season, *, public: bool) -> NightQuerySet:
    """A tournament that is being deleted has left the club already."""
    nights = Night.objects.filter(season=season, tournament__club=season.club_id)
    return nights.filter(tournament__public=True) if public else nights


def is_shown_in_season(tournament: Tournament, season: Season, *, public: bool) -> bool:
    """As `shown_nights`, for a night that has been read already."""
    return tournament.club_id == season.club_id and (tournament.public or not public)
