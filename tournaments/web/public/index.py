"""The list of tournaments: those being played, then those to come, then the rest."""

from django.core.paginator import Paginator
from django.db.models import Case, Count, F, OuterRef, Subquery, When
from django.http import HttpRequest, HttpResponse
from django.utils.http import urlencode
from django.views.decorators.http import require_safe

from games.registry import all_games
from tournaments.models import Entrant, Tournament
from tournaments.models.searching import searched
from tournaments.services.base.actors import PUBLIC
from tournaments.services.base.visibility import listed_tournaments
from tournaments.services.entrants.sign_up import sign_up_is_open
from tournaments.web.public.pages import page
from tournaments.web.search import read_asked

TOURNAMENTS_A_PAGE = 24
State = Tournament.State


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    asked, games = read_asked(request), [game.slug for game in all_games()]
    entrants = Entrant.objects.filter(tournament=OuterRef("pk")).admitted()
    tournaments = (
        searched(listed_tournaments(PUBLIC), asked.name)
        # A tournament outlives the package of its game, but cannot be shown without it.
        .filter(game__in=games)
        .select_related("club")
        .annotate(
            field=Subquery(entrants.order_by().values("tournament").annotate(n=Count("pk")).values("n"))
        )
        .order_by(
            Case(When(state=State.RUNNING, then=0), When(state=State.OPEN, then=1), default=2),
            Case(When(state=State.OPEN, then="date")).asc(nulls_last=True),
            F("date").desc(nulls_last=True),
            "-pk",
        )
    )
    shown = Paginator(tournaments.prefetch_related("stages"), TOURNAMENTS_A_PAGE).get_page(asked.page)
    context = {
        "tournaments": shown,
        "games": games,
        "signing_up": {tournament.pk for tournament in shown if sign_up_is_open(tournament)},
        "asked": asked,
        "query": urlencode({"q": asked.name}) if asked.name else "",
    }
    return page(request, "public/index.html", context)
