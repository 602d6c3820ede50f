"""Who is asking: their address behind a proxy, and a line in the log."""

import logging
import time
from contextlib import suppress
from ipaddress import ip_address

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponseBase
from django.utils.encoding import escape_uri_path

from tournaments.http.middleware import Handler

logger = logging.getLogger("tournaments.requests")


def forwarded_address(get_response: Handler) -> Handler:
    """Take the address that our outermost proxy saw. Entries before it are the visitor's own claims."""
    if not settings.PROXIES:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponseBase:
        hops = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")
        with suppress(IndexError, ValueError):
            request.META["REMOTE_ADDR"] = str(ip_address(hops[-settings.PROXIES].strip()))
        return get_response(request)

    return middleware


def request_log(get_response: Handler) -> Handler:
    if not logger.isEnabledFor(logging.INFO):
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponseBase:
        start = time.perf_counter()
        response = get_response(request)
        logger.info(
            "%s %s %s %d %.0f ms",
            request.META.get("REMOTE_ADDR"),
            request.method,
            escape_uri_path(request.path),
            response.status_code,
            (time.perf_counter() - start) * 1000,
        )
        return response

    return middleware
