"""What a tournament's pages share: finding it, and a live part that is built once for each revision."""

from collections.abc import Callable, Mapping
from urllib.parse import urlencode

from django.conf import settings
from django.db.models import prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.cache import patch_cache_control
from django.utils.translation import get_language

from tournaments.http import stamps
from tournaments.http.keeping import kept
from tournaments.models import Tournament
from tournaments.services.base.built_once import BuiltOnce
from tournaments.services.base.visibility import public_tournament
from tournaments.web.actors import held_tokens, tournament_or_404
from tournaments.web.live import etag_for, fragment

Context = Mapping[str, object]

_parts: BuiltOnce[str] = BuiltOnce(size=128)

# For a view whose live part is the same for every reader, and changes only with `version_of` its tournament.
shared_live_part = kept(stamps.tournament, only_with="live")


def find_tournament(request: HttpRequest, slug: str) -> Tournament:
    """One query for a public tournament. A private one opens only to its entrants and organisers."""
    return public_tournament(slug) or tournament_or_404(request, slug)[1]


def version_of(tournament: Tournament) -> tuple[object, ...]:
    revision = tournament.revision
    return tournament.uid, revision.standings, revision.seating, tournament.club.name


def part(template: str, tournament: Tournament, build: Callable[[], Context], **choices: object) -> str:
    """A piece of page that is the same for every reader. `choices` are the query string that selects it."""

    def draw() -> str:
        # Most parts look at them several times.
        prefetch_related_objects([tournament], "stages")
        query = urlencode({key: value for key, value in choices.items() if value and key != "page"})
        return render_to_string(template, {"tournament": tournament, "query": query, **build()})

    if choices.get("q"):
        # Seldom asked twice, and it would push out what everyone is reading.
        return draw()
    key = tournament.uid, template, get_language(), *choices.items()
    return _parts.get(key, version_of(tournament), draw)


def live_page(
    request: HttpRequest,
    template: str,
    versions: object,
    build: Callable[[], Context],
    context: Context,
    *,
    indexed: bool = True,
) -> HttpResponse:
    """The page, or with `?live` just its parts: `live`, and `masthead` if it has one."""
    etag = etag_for(versions)
    if "live" in request.GET:
        return fragment(request, etag, lambda: update(build()))
    query = request.GET.copy()
    query["live"] = "1"
    polling = {"etag": etag, "live_url": f"{request.path}?{query.urlencode()}"}
    return page(request, template, {**context, **polling, **build()}, indexed=indexed)


def update(parts: Context) -> str:
    return render_to_string("public/update.html", parts)


def page(request: HttpRequest, template: str, context: Context, *, indexed: bool = True) -> HttpResponse:
    """Render a public page.

    It gets `noindex` unless it is `indexed`, and always for an unlisted tournament.
    """
    about = context.get("tournament")
    noindex = not indexed or (isinstance(about, Tournament) and not about.listed)
    response = render(
        request, template, {**context, "holds_link": any(held_tokens(request)), "noindex": noindex}
    )
    if noindex:
        response["X-Robots-Tag"] = "noindex"
    # It carries the server's time, for the clocks.
    patch_cache_control(response, private=True, no_cache=True)
    return response


def address_of(tournament: Tournament) -> str:
    return f"{settings.PUBLIC_URL}{tournament.get_absolute_url()}"
