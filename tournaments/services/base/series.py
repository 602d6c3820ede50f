"""Which tournaments are nights of one another: those started one from the last, and those of a season."""

from django.db.models import Q, QuerySet

from tournaments.models import Night, Tournament


def other_nights(tournament: Tournament) -> QuerySet[Tournament]:
    seasons = Night.objects.filter(tournament=tournament).values("season")
    related = Q(pk__in=Night.objects.filter(season__in=seasons).values("tournament"))
    if tournament.series:
        related |= Q(series=tournament.series)
    return Tournament.objects.filter(related, club=tournament.club_id).exclude(pk=tournament.pk)


def night_after(tournament: Tournament) -> Tournament | None:
    """The night that was started from this one, or the nearest after it if that has been deleted."""
    if tournament.series is None:
        return None
    series = Tournament.objects.filter(club=tournament.club_id, series=tournament.series)
    return series.filter(pk__gt=tournament.pk).order_by("pk").first()
