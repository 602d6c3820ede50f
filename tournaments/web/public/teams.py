"""The team standings."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from tournaments.services.base.actors import PUBLIC
from tournaments.services.base.visibility import may_see_standings
from tournaments.web.public.masthead import tab_page
from tournaments.web.public.pages import Context, find_tournament, shared_live_part
from tournaments.web.search import read_asked
from tournaments.web.teams import teams_context

TEAMS_A_PAGE = 100


@shared_live_part
@require_safe
def teams(request: HttpRequest, slug: str) -> HttpResponse:
    tournament, page = find_tournament(request, slug), read_asked(request).page

    def build() -> Context:
        if not may_see_standings(PUBLIC, tournament):
            return {"hidden": True}
        shown = teams_context(tournament)
        return {"teams": shown | {"rows": Paginator(shown["rows"], TEAMS_A_PAGE).get_page(page)}}

    return tab_page(request, tournament, "teams", build, page=page)
