"""Who is asking: their address behind a proxy, and a line in the log."""

import logging
import time
from collections.abc import Mapping
from contextlib import suppress
from ipaddress import ip_address
from typing import Any

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponseBase
from django.utils.encoding import escape_uri_path

from tournaments.http.middleware import Handler

logger = logging.getLogger("tournaments.requests")

# Set on a request that came through the front, which logs it along with those that Django never sees.
LOGGED_BY_FRONT = "roundkeeper.logged"


def address_in(meta: Mapping[str, Any]) -> str:
    """The address that our outermost proxy saw. Entries before it are the visitor's own claims."""
    if settings.PROXIES:
        hops = meta.get("HTTP_X_FORWARDED_FOR", "").split(",")
        with suppress(IndexError, ValueError):
            return str(ip_address(hops[-settings.PROXIES].strip()))
    return str(meta.get("REMOTE_ADDR", ""))


def log(address: str, method: str, path: str, status: int, start: float) -> None:
    milliseconds = (time.perf_counter() - start) * 1000
    logger.info("%s %s %s %d %.0f ms", address, method, escape_uri_path(path), status, milliseconds)


def forwarded_address(get_response: Handler) -> Handler:
    if not settings.PROXIES:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponseBase:
        request.META["REMOTE_ADDR"] = address_in(request.META)
        return get_response(request)

    return middleware


def request_log(get_response: Handler) -> Handler:
    if not logger.isEnabledFor(logging.INFO):
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponseBase:
        start = time.perf_counter()
        response = get_response(request)
        if LOGGED_BY_FRONT not in request.META:
            log(address_in(request.META), request.method or "", request.path, response.status_code, start)
        return response

    return middleware
