"""A club's home: what is on, what is next, its seasons, its winners and its ratings."""

import datetime
from collections.abc import Sequence
from typing import NamedTuple

from django.conf import settings
from django.core.paginator import Paginator
from django.db.models import F, Q, QuerySet
from django.db.models.functions import Coalesce, TruncDate
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone
from django.utils.cache import patch_cache_control
from django.utils.http import urlencode
from django.views.decorators.http import require_safe

from games.registry import all_games
from tournaments.models import Club, Tournament
from tournaments.names import name_key
from tournaments.services.base.actors import PUBLIC
from tournaments.services.base.season_visibility import visible_seasons
from tournaments.services.base.visibility import listed_clubs, listed_tournaments
from tournaments.services.entrants.attendance import places_left
from tournaments.services.entrants.sign_up import sign_up_is_open
from tournaments.services.ranking.rated_games import rated_games
from tournaments.services.ranking.ratings import ladder
from tournaments.services.ranking.seasons import public_table
from tournaments.services.ranking.winners import winners_of
from tournaments.services.reports.calendar import calendar_of
from tournaments.web.public.pages import page
from tournaments.web.search import read_asked

MOST_CARDS, WINNERS_A_PAGE, RATED_A_PAGE = 12, 10, 50
GAMES_SHOWN, BEST_SHOWN, SEASONS_RANKED = 4, 5, 3
CALENDAR_KEEPS = datetime.timedelta(days=366)
MOST_IN_CALENDAR = 500
State = Tournament.State


class Card(NamedTuple):
    tournament: Tournament
    sign_up: bool
    places_left: int | None


@require_safe
def club_page(request: HttpRequest, club_id: int) -> HttpResponse:
    club = get_object_or_404(listed_clubs(PUBLIC), pk=club_id)
    listed = _listed(club).prefetch_related("stages")
    # One whose day has passed without a heat did not take place.
    to_come = listed.filter(Q(date=None) | Q(date__gte=timezone.localdate()), state=State.OPEN)
    over = listed.filter(state=State.FINISHED).order_by(
        Coalesce("date", TruncDate("created_at")).desc(), "-pk"
    )
    past = Paginator(over, WINNERS_A_PAGE).get_page(read_asked(request).page)
    winners, games = winners_of(list(past)), rated_games(club.pk)
    seasons = list(visible_seasons(PUBLIC).filter(tournaments__in=listed).distinct())
    feed = _address(request, reverse("public:calendar", args=[club.pk]))
    context = {
        "club": club,
        "running": _cards(listed.filter(state=State.RUNNING)),
        "to_come": _cards(
            to_come.order_by(F("date").asc(nulls_last=True), F("time").asc(nulls_last=True), "pk")
        ),
        "feed": feed,
        "subscription": "webcal:" + feed.partition(":")[2],
        "seasons": [public_table(season) for season in seasons[:SEASONS_RANKED]],
        "older_seasons": seasons[SEASONS_RANKED:],
        "past": past,
        "winners": [(tournament, winners[tournament.pk]) for tournament in past],
        "ladders": [
            (each, ladder(PUBLIC, club, each.game, each.title)[:BEST_SHOWN]) for each in games[:GAMES_SHOWN]
        ],
        "other_games": games[GAMES_SHOWN:],
    }
    return page(request, "public/club.html", context, indexed=club.indexed)


@require_safe
def ratings(request: HttpRequest, club_id: int, game: str) -> HttpResponse:
    club = get_object_or_404(listed_clubs(PUBLIC), pk=club_id)
    wanted = game, name_key(request.GET.get("title", ""))
    found = next((each for each in rated_games(club.pk) if (each.game, name_key(each.title)) == wanted), None)
    if found is None:
        raise Http404
    rated = Paginator(ladder(PUBLIC, club, game, found.title), RATED_A_PAGE).get_page(
        read_asked(request).page
    )
    query = urlencode({"title": found.title}) if found.title else ""
    return page(
        request,
        "public/ratings.html",
        {"club": club, "game": found, "rated": rated, "query": query},
        indexed=club.indexed,
    )


@require_safe
def calendar(request: HttpRequest, club_id: int) -> HttpResponse:
    club = get_object_or_404(listed_clubs(PUBLIC), pk=club_id)
    dated = _listed(club).filter(date__gte=timezone.localdate() - CALENDAR_KEEPS).order_by("-date", "-pk")
    feed = calendar_of(
        club, dated[:MOST_IN_CALENDAR], lambda each: _address(request, each.get_absolute_url())
    )
    response = HttpResponse(feed, content_type="text/calendar; charset=utf-8")
    patch_cache_control(response, no_cache=True)
    return response


def _listed(club: Club) -> QuerySet[Tournament]:
    # A tournament outlives the package of its game, but cannot be shown without it.
    return listed_tournaments(PUBLIC).filter(club=club, game__in=[game.slug for game in all_games()])


def _cards(tournaments: QuerySet[Tournament]) -> Sequence[Card]:
    return [Card(each, sign_up_is_open(each), places_left(each)) for each in tournaments[:MOST_CARDS]]


def _address(request: HttpRequest, path: str) -> str:
    return settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)
