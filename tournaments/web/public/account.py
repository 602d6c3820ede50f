"""How one entrant's points came about: a page of its own, or with `?part` what goes under their row."""

from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from tournaments.services.base.actors import PUBLIC
from tournaments.services.base.errors import NotFound
from tournaments.services.base.visibility import may_see_standings
from tournaments.web.accounts import account_context
from tournaments.web.live import etag_for, fragment
from tournaments.web.public.masthead import masthead
from tournaments.web.public.pages import Context, find_tournament, page, version_of
from tournaments.web.search import read_number


@require_safe
def account(request: HttpRequest, slug: str, entrant: int) -> HttpResponse:
    tournament = find_tournament(request, slug)
    if not may_see_standings(PUBLIC, tournament):
        raise Http404

    def build() -> Context:
        try:
            context = account_context(tournament, entrant, read_number(request, "stage"))
        except NotFound as error:
            raise Http404 from error
        if not context["account"].standing.is_listed:
            raise Http404
        return {"tournament": tournament, **context}

    if "part" in request.GET:
        etag = etag_for(version_of(tournament))
        return fragment(request, etag, lambda: render_to_string("partials/account.html", build()))
    whole = {**build(), "masthead": masthead(tournament, "standings")}
    return page(request, "public/account.html", whole, indexed=tournament.club.indexed)
