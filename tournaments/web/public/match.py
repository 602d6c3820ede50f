"""One match, replayed round by round, and its record to take away."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.utils.http import content_disposition_header
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from games.seeds import commitment
from tournaments.http import stamps
from tournaments.http.keeping import kept
from tournaments.models import Match
from tournaments.services.base.actors import PUBLIC
from tournaments.services.base.built_once import BuiltOnce
from tournaments.services.base.records import published_record, result_of
from tournaments.services.base.visibility import (
    may_see_rounds,
    published_heats,
    revealed_seed,
    visible_matches,
)
from tournaments.web.actors import match_or_404
from tournaments.web.match_context import match_context
from tournaments.web.public.pages import Context, live_page

# Names, clocks and the heat's status change with the revisions, not with the match.
VERSION_FIELDS = (
    *(
        "tournament__uid",
        "game",
        "tournament__name",
        "tournament__listed",
        "heat__number",
        "table",
        "version",
        "status",
    ),
    *("tournament__revision__standings", "tournament__revision__seating"),
)

_parts: BuiltOnce[Context] = BuiltOnce(size=32)


@kept(stamps.match, only_with="live")
@require_safe
def match_page(request: HttpRequest, match_id: int) -> HttpResponse:
    version = _version(request, match_id)

    def parts() -> Context:
        return _parts.get((match_id, get_language()), tuple(version.values()), lambda: _draw(match_id))

    indexed = bool(version["tournament__listed"])
    return live_page(request, "public/match.html", version, parts, {"about": version}, indexed=indexed)


@require_safe
def record(request: HttpRequest, match_id: int) -> HttpResponse:
    _version(request, match_id)
    match = get_object_or_404(Match.objects.whole(), pk=match_id)
    if not may_see_rounds(PUBLIC, match):
        raise Http404
    response = JsonResponse(published_record(match).to_json())
    name = f"{match.tournament.slug}-heat-{match.heat.number}-table-{match.table}.json"
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    response["Cache-Control"] = "private, no-cache"
    return response


def _version(request: HttpRequest, match_id: int) -> dict[str, object]:
    """All that the page hangs on, in one query if the match is public. A draft or a quick match has none."""
    public = visible_matches(PUBLIC).prefetch_related(None).filter(pk=match_id)
    if version := public.values(*VERSION_FIELDS).first():
        return dict(version)
    _, match = match_or_404(request, match_id)
    shown = Match.objects.filter(heat__in=published_heats(match.tournament), tournament__expires_at=None)
    return dict(get_object_or_404(shown.values(*VERSION_FIELDS), pk=match_id))


def _draw(match_id: int) -> Context:
    match = get_object_or_404(Match.objects.whole(), pk=match_id)
    seats = list(match.seats.all())
    context = {
        **match_context(match),
        "seats": sorted(seats, key=lambda seat: seat.place or 0),
        "winners": [seat for seat in seats if seat.place == 1 and not seat.forfeited],
        "result": result_of(match) if may_see_rounds(PUBLIC, match) else None,
        "seed_hash": commitment(match.random_seed) if match.dealt else None,
        "random_seed": revealed_seed(match),
    }
    return {
        "masthead": render_to_string("public/parts/match_title.html", context),
        "live": render_to_string("public/parts/match.html", context),
    }
