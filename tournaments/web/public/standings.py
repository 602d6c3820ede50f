"""A tournament's front page, the same standings for another site's frame, and how to share them."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe

from scoring.examples import counting_in_words, earning_in_words
from scoring.points import read_scale
from tournaments.models import Tournament
from tournaments.names import fold
from tournaments.services.base.actors import PUBLIC
from tournaments.services.base.visibility import visible_tournaments
from tournaments.services.ranking.results import tiebreaks_of
from tournaments.web.public.masthead import masthead, tab_page
from tournaments.web.public.pages import (
    Context,
    address_of,
    find_tournament,
    live_page,
    page,
    part,
    shared_live_part,
    version_of,
)
from tournaments.web.public.ranking import ranking_of, sections_of
from tournaments.web.search import Asked, read_asked, read_number

ROWS_A_PAGE = 100
EMBEDDED_ROWS = 20
THEMES = ("light", "dark")


@shared_live_part
@require_safe
def standings(request: HttpRequest, slug: str) -> HttpResponse:
    tournament = find_tournament(request, slug)
    asked, stage = read_asked(request), read_number(request, "stage")

    def build() -> Context:
        return {**_listing(tournament, asked, stage), **_rules(tournament)}

    return tab_page(request, tournament, "standings", build, q=asked.name, page=asked.page, stage=stage)


@shared_live_part
@require_safe
@xframe_options_exempt
def embed(request: HttpRequest, slug: str) -> HttpResponse:
    # Any site may frame this, so it never opens to a visitor's sign-in.
    tournament = get_object_or_404(visible_tournaments(PUBLIC).select_related("revision", "club"), slug=slug)
    rows = min(read_number(request, "rows") or EMBEDDED_ROWS, ROWS_A_PAGE)
    theme = request.GET.get("theme")

    def build() -> Context:
        ranking = ranking_of(tournament)
        lines = ranking.lines[:rows]
        return {"ranking": ranking, "lines": lines, "sections": sections_of(lines, {}), "embedded": True}

    def parts() -> Context:
        return {"live": part("public/parts/embed.html", tournament, build, rows=rows)}

    context: dict[str, object] = {"tournament": tournament, "theme": theme if theme in THEMES else None}
    context["transparent"] = request.GET.get("background") == "transparent"
    return live_page(request, "public/embed.html", version_of(tournament), parts, context)


@require_safe
def share(request: HttpRequest, slug: str) -> HttpResponse:
    tournament = find_tournament(request, slug)
    context = {"tournament": tournament, "address": address_of(tournament), "most_rows": ROWS_A_PAGE}
    return page(request, "public/share.html", {**context, "masthead": masthead(tournament, "share")})


def _listing(tournament: Tournament, asked: Asked, stage: int | None) -> Context:
    ranking = ranking_of(tournament, stage)
    lines = [line for line in ranking.lines if asked.finds(line.row.name)] if asked.name else ranking.lines
    if not ranking.has_results:
        lines = sorted(lines, key=lambda line: fold(line.row.name))
    shown = Paginator(lines, ROWS_A_PAGE).get_page(asked.page)
    return {
        "ranking": ranking,
        "lines": shown,
        "sections": sections_of(shown, tiebreaks_of(tournament)),
        "asked": asked,
        "after_stage": next((each for each in ranking.stages[:-1] if each.number == stage), None),
    }


def _rules(tournament: Tournament) -> Context:
    stages, scale = list(tournament.stages.all()), read_scale(tournament.scale)
    size = stages[0].table_size
    return {
        "stages": stages,
        "tiebreaks": tiebreaks_of(tournament),
        "points_rules": earning_in_words(scale, size) + counting_in_words(scale, size),
    }
