"""Keeps a page and its scripts of one build, across an upgrade.

Browsers keep static files for hours, so a page names its files under `/static/BUILD/`. Every answer names the
build too, and static/site/js/live.js reloads a page that was left open from another.
"""

from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils.cache import add_never_cache_headers
from django_htmx.http import HttpResponseClientRefresh

from tournaments.http.middleware import Handler

BUILD_HEADER = "X-Roundkeeper-Build"


def is_poll_of_first_release(environ: Mapping[str, Any]) -> bool:
    """The pages of 0.1.0 name no build and compare none, but reload when they are told to.

    Only a browser sends a Referer, and only htmx itself says the current URL.
    """
    return (
        "HTTP_HX_REQUEST" in environ
        and "HTTP_REFERER" in environ
        and "HTTP_X_ROUNDKEEPER_BUILD" not in environ
        and "HTTP_HX_CURRENT_URL" not in environ
        and environ["REQUEST_METHOD"] == "GET"
    )


def builds(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        if is_poll_of_first_release(request.META):
            refresh = HttpResponseClientRefresh()
            add_never_cache_headers(refresh)
            return refresh
        # WhiteNoise knows each file by its plain address. Another build's files are not found.
        if request.path_info.startswith(settings.STATIC_URL):
            name = request.path_info.removeprefix(settings.STATIC_URL)
            request.path_info = settings.WHITENOISE_STATIC_PREFIX + name
        response = get_response(request)
        response[BUILD_HEADER] = settings.BUILD
        return response

    return middleware
