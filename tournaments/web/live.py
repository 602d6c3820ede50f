"""The server's side of a live region. The browser's side is static/site/js/live.js."""

from collections.abc import Callable
from hashlib import blake2s

from django.http import HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response
from django.utils.translation import get_language


def digest(*versions: object) -> str:
    return blake2s(repr(versions).encode(), digest_size=12).hexdigest()


def etag_for(*versions: object) -> str:
    """An ETag that changes whenever the language or one of `versions` does, and gives none of them away."""
    return f'"{digest(get_language(), versions)}"'


def fragment(request: HttpRequest, etag: str, build: Callable[[], str]) -> HttpResponse:
    """Answer 304 if the page already shows `etag`. Only otherwise is `build` called."""
    response = get_conditional_response(request, etag=etag) or HttpResponse(build())
    response["ETag"] = etag
    response["Cache-Control"] = "private, no-cache"
    return response
