"""A season's page, the same table for another site's frame, and how to share them."""

from collections.abc import Callable
from urllib.parse import urlencode

from django.conf import settings
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.utils.translation import get_language
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe

from tournaments.http import stamps
from tournaments.http.keeping import kept
from tournaments.models import Season
from tournaments.services.base.actors import PUBLIC
from tournaments.services.base.built_once import BuiltOnce
from tournaments.services.base.season_revisions import SeasonRevision, season_revision
from tournaments.services.base.season_visibility import visible_seasons
from tournaments.services.ranking.seasons import SeasonTable, public_table
from tournaments.web.public.pages import Context, live_page, page
from tournaments.web.public.race import draw_race
from tournaments.web.public.standings import EMBEDDED_ROWS, THEMES
from tournaments.web.search import read_asked, read_number
from tournaments.web.seasons import ROWS_A_PAGE, lines_of, needs_in_words, rules_in_words

_parts: BuiltOnce[str] = BuiltOnce(size=64)


@kept(stamps.season, only_with="live")
@require_safe
def season_page(request: HttpRequest, slug: str) -> HttpResponse:
    season, now = _find(slug)
    asked = read_asked(request)

    def body(table: SeasonTable) -> Context:
        rows = [row for row in table.rows if asked.finds(row.name)] if asked.name else table.rows
        shown = Paginator(rows, ROWS_A_PAGE).get_page(asked.page)
        return {
            "asked": asked,
            "query": urlencode({"q": asked.name} if asked.name else {}),
            "shown": shown,
            "lines": lines_of(shown),
            "race": draw_race(table),
            "needs": needs_in_words(table),
            "rules": rules_in_words(table.rules),
        }

    def parts() -> Context:
        live = _part("public/season/table.html", season, now, body, None if asked.name else asked.page)
        return {"live": live, "masthead": _masthead(season, now, "table")}

    return live_page(request, "public/season/page.html", now.shown, parts, {"season": season})


@kept(stamps.season, only_with="live")
@require_safe
@xframe_options_exempt
def embed(request: HttpRequest, slug: str) -> HttpResponse:
    season, now = _find(slug)
    rows = min(read_number(request, "rows") or EMBEDDED_ROWS, ROWS_A_PAGE)
    theme = request.GET.get("theme")

    def body(table: SeasonTable) -> Context:
        return {"lines": lines_of(table.rows[:rows]), "embedded": True}

    def parts() -> Context:
        return {"live": _part("public/season/embedded.html", season, now, body, rows)}

    context = {
        "season": season,
        "theme": theme if theme in THEMES else None,
        "transparent": request.GET.get("background") == "transparent",
    }
    return live_page(request, "public/season/embed.html", now.shown, parts, context)


@require_safe
def share(request: HttpRequest, slug: str) -> HttpResponse:
    season, now = _find(slug)
    context = {
        "season": season,
        "address": f"{settings.PUBLIC_URL}{season.get_absolute_url()}",
        "most_rows": ROWS_A_PAGE,
        "masthead": _masthead(season, now, "share"),
    }
    return page(request, "public/season/share.html", context)


def _find(slug: str) -> tuple[Season, SeasonRevision]:
    """A season that the public may see, and its revision. Organisers get no more here than anyone else."""
    season = get_object_or_404(visible_seasons(PUBLIC), slug=slug.lower())
    now = season_revision(pk=season.pk)
    if not now.public:
        raise Http404
    return season, now


def _masthead(season: Season, now: SeasonRevision, tab: str) -> str:
    def build(table: SeasonTable) -> Context:
        playing = (each for each in table.tournaments if each.state == each.State.RUNNING)
        return {"tab": tab, "playing": next(playing, None)}

    return _part("public/season/masthead.html", season, now, build, tab)


def _part(
    template: str,
    season: Season,
    now: SeasonRevision,
    build: Callable[[SeasonTable], Context],
    choice: object,
) -> str:
    """Built once for each revision and `choice`. With no choice, as for a search, it is not kept."""

    def draw() -> str:
        table = public_table(season, now)
        return render_to_string(template, {"season": table.season, "table": table, **build(table)})

    return _parts.get((now.uid, template, get_language(), choice), now.shown, draw) if choice else draw()
