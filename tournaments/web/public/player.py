"""A player's public history, and their rating in each game."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from django.core.paginator import Paginator
from django.db.models import Count, F, Max, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.views.decorators.http import require_safe

from scoring.ratings import UNRATED, Rating
from tournaments.models import Entrant, Heat, Match, Seat
from tournaments.services.base.actors import PUBLIC
from tournaments.services.base.visibility import (
    listed_tournaments,
    may_see_standings,
    rated_tournaments,
    visible_players,
)
from tournaments.services.ranking.final_ranks import Ranked, ranks_of
from tournaments.services.ranking.opponents import Rivalry, record_against
from tournaments.services.ranking.ratings import ratings_of
from tournaments.services.ranking.season_ranks import seasons_of
from tournaments.web.public.chart import Chart, draw_chart
from tournaments.web.public.pages import page
from tournaments.web.search import read_asked

TOURNAMENTS_A_PAGE = 5


class Form(NamedTuple):
    game: str
    rating: Rating
    best: int
    chart: Chart


class Appearance(NamedTuple):
    seat: Seat
    match: Match
    opponents: Sequence[str]
    rating_change: int | None


class Entry(NamedTuple):
    entrant: Entrant
    rank: int | None
    field: int
    appearances: Sequence[Appearance]


@require_safe
def player_page(request: HttpRequest, player_id: int) -> HttpResponse:
    player = get_object_or_404(visible_players(PUBLIC).select_related("club"), pk=player_id)
    entries = player.entries.filter(tournament__in=listed_tournaments(PUBLIC)).prefetch_related(
        "tournament__stages"
    )
    entries = entries.admitted().select_related("tournament")
    # The latest to be played comes first, after any that are still to begin.
    in_order = entries.annotate(last_played=Max("tournament__heats__published_at")).order_by(
        F("last_played").desc(nulls_first=True), "-tournament_id"
    )
    shown = Paginator(in_order, TOURNAMENTS_A_PAGE).get_page(read_asked(request).page)
    if not shown:
        raise Http404
    ratings = {each.game_name: each.rating for each in ratings_of(PUBLIC, player)}
    counted = entries.filter(tournament__in=rated_tournaments(player.club_id, public=True))
    results = Seat.objects.filter(entrant__in=counted).confirmed()
    context = {
        "player": player,
        **results.aggregate(matches=Count("pk"), wins=Count("pk", filter=Q(place=1, forfeited=False))),
        "forms": [
            Form(game, rating, max(_shown(rating)[1:]), draw_chart(_shown(rating)))
            for game, rating in ratings.items()
        ],
        "first_rating": UNRATED.shown,
        "seasons": seasons_of(player),
        "rivalries": _rows_of(record_against(PUBLIC, player)),
        "tournaments": shown,
        "entries": _history(list(shown), ratings),
    }
    return page(request, "public/player.html", context, indexed=player.club.indexed)


def _rows_of(rivalries: Sequence[Rivalry]) -> list[SafeString]:
    """The opponents' rows as HTML, made here because a template is slow over hundreds of them."""
    address = reverse("public:player", args=[0]).removesuffix("0/")
    return [
        mark_safe(
            f'<tr><td><a class="name" href="{address}{player}/"><bdi>{escape(name)}</bdi></a></td>'
            f'<td class="number">{ahead}</td><td class="number">{level}</td>'
            f'<td class="number">{behind}</td></tr>\n'
        )
        for player, name, ahead, level, behind in rivalries
    ]


def _shown(rating: Rating) -> list[int]:
    """The rating as shown before the first match, and after each."""
    return [UNRATED.shown, *(shown for _, shown in rating.history)]


def _history(entrants: Sequence[Entrant], ratings: Mapping[str, Rating]) -> list[Entry]:
    changes = {
        match: after - before
        for rating in ratings.values()
        for (match, _), (before, after) in zip(rating.history, pairwise(_shown(rating)), strict=True)
    }
    appearances = defaultdict(list)
    # Match by match, a player's places would add up to standings that are hidden.
    shown = [entrant for entrant in entrants if may_see_standings(PUBLIC, entrant.tournament)]
    own = Seat.objects.filter(entrant__in=shown).exclude(heat__status=Heat.Status.DRAFT)
    seats = list(
        own.select_related("match__heat").defer("match__options", "match__steps").order_by("heat__number")
    )
    opponents = defaultdict(list)
    others = Seat.objects.filter(match__in=[seat.match_id for seat in seats]).exclude(entrant__in=shown)
    names = "entrant__name", "entrant__whole_name"
    for other in others.select_related("entrant").only("match", "number", *names):
        opponents[other.match_id].append(other.name)
    for seat in seats:
        appearance = Appearance(seat, seat.match, opponents[seat.match_id], changes.get(seat.match_id))
        appearances[seat.entrant_id].append(appearance)
    ranks = ranks_of(entrant.tournament for entrant in shown)
    return [
        Entry(entrant, *_rank(entrant, ranks.get(entrant.tournament_id, ())), appearances[entrant.pk])
        for entrant in entrants
    ]


def _rank(entrant: Entrant, ranks: Sequence[Ranked]) -> tuple[int | None, int]:
    """Their rank, once they have played, and the size of the field."""
    return next((each.rank for each in ranks if each.entrant == entrant.pk and each.played), None), len(ranks)
