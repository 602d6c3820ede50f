"""The part of `visibility` that is about seasons."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from tournaments.models import Night, Season, Tournament
from tournaments.models.season import NightQuerySet
from tournaments.services.base.actors import Actor
from tournaments.services.base.visibility import organised_clubs

# A season is a list of tournaments, so it would give an unlisted one away.
_LISTED = Q(tournament__public=True, tournament__listed=True)


def visible_seasons(actor: Actor) -> QuerySet[Season]:
    """An organiser's own, and any other unless all of its nights are private or unlisted."""
    nights = Night.objects.filter(season=OuterRef("pk"), tournament__club=OuterRef("club"))
    shown = Exists(nights.filter(_LISTED)) | ~Exists(nights)
    return Season.objects.filter(shown | Q(club__in=organised_clubs(actor)))


def shown_nights(season: Season, *, public: bool) -> NightQuerySet:
    """The season's nights for the public or for an organiser, without any that is being deleted."""
    nights = Night.objects.filter(season=season, tournament__club=season.club_id)
    return nights.filter(_LISTED) if public else nights


def is_shown_in_season(tournament: Tournament, season: Season, *, public: bool) -> bool:
    """As `shown_nights`, for a night that has been read already."""
    return tournament.club_id == season.club_id and ((tournament.public and tournament.listed) or not public)
