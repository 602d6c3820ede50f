"""Choosing a language, and the catalogue that scripts read."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponseBase
from django.urls import path
from django.utils import translation
from django.views.decorators.cache import cache_control
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import conditional_page, require_POST, require_safe
from django.views.i18n import JavaScriptCatalog, set_language

from tournaments.models import Tournament


def speak_for(tournament: Tournament) -> None:
    """Answer this request in the tournament's language, because a whole room will read it."""
    translation.activate(tournament.language)


@require_safe
@cache_control(public=True, max_age=60, stale_while_revalidate=21600)
@conditional_page
def catalogue(request: HttpRequest, language: str) -> HttpResponseBase:
    if language not in dict(settings.LANGUAGES):
        raise Http404
    translation.activate(language)
    return JavaScriptCatalog.as_view(packages=["tournaments"])(request)


urlpatterns = [
    # It changes nothing that is stored, and a token would put a cookie on every public page.
    path("language/", csrf_exempt(require_POST(set_language)), name="language"),
    path("words/<slug:language>.js", catalogue, name="words"),
]
