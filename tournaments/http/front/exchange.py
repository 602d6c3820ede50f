"""A request as the WSGI environment that Django will get, and an answer as ASGI sends it."""

import sys
from collections.abc import Awaitable, Callable, Iterable, Mapping
from functools import lru_cache
from io import BytesIO
from typing import Any, NamedTuple
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIEnvironment

from django.core.handlers.wsgi import WSGIRequest
from django.http import HttpResponse
from django.urls import Resolver404, ResolverMatch, resolve
from django.utils.translation import get_language_from_request, override
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from tournaments.http.charsets import without_charset
from tournaments.http.middleware.own_answers import OWN_HEADER, OWN_VALUE
from tournaments.http.problems import problem

Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Headers = list[tuple[bytes, bytes]]

UNPREFIXED = ("CONTENT_LENGTH", "CONTENT_TYPE")


class Answer(NamedTuple):
    """A whole HTTP response, with the names of its headers in lower case."""

    status: int
    headers: Headers
    body: bytes = b""

    @classmethod
    def of(cls, response: HttpResponse) -> "Answer":
        """Convert a response that the front made itself. It meets no middleware, so it is marked here."""
        response[OWN_HEADER] = OWN_VALUE
        return cls(response.status_code, encoded(response.items()), response.content)

    def header(self, wanted: bytes) -> str:
        return next((value.decode("latin-1") for name, value in self.headers if name == wanted), "")

    def headers_without(self, *unwanted: bytes) -> Headers:
        return [header for header in self.headers if header[0] not in unwanted]

    async def send_to(self, send: Send) -> None:
        await send({"type": "http.response.start", "status": self.status, "headers": self.headers})
        await send({"type": "http.response.body", "body": self.body})


def encoded(headers: Iterable[tuple[str, str]]) -> Headers:
    return [(name.lower().encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers]


def environ_of(scope: Message) -> WSGIEnvironment:
    """The request with no body yet."""
    host, port = scope.get("server") or ("localhost", 80)
    environ: WSGIEnvironment = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": (scope.get("client") or [""])[0],
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": BytesIO(),
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }
    for name, raw in scope["headers"]:
        if key := _variable_for(name):
            value = raw.decode("latin-1")
            if key in environ and key not in UNPREFIXED:
                value = f"{environ[key]}{'; ' if key == 'HTTP_COOKIE' else ','}{value}"
            environ[key] = value
    return environ


@lru_cache(maxsize=256)
def _variable_for(header: bytes) -> str | None:
    # X_Forwarded_For would otherwise pass for the X-Forwarded-For that a proxy vouches for.
    if b"_" in header:
        return None
    name = header.decode("latin-1").upper().replace("-", "_")
    return name if name in UNPREFIXED else f"HTTP_{name}"


def route_of(environ: WSGIEnvironment) -> ResolverMatch | None:
    """Resolve the path as Django will, so that the front can read the marks on its view."""
    path = environ["PATH_INFO"]
    return _resolve(path) if len(path) < 200 else None


@lru_cache(maxsize=8192)
def _resolve(path: str) -> ResolverMatch | None:
    try:
        return resolve(path)
    except Resolver404:
        return None


def refusal(
    environ: WSGIEnvironment,
    *,
    status: int,
    code: str,
    heading: StrOrPromise,
    detail: StrOrPromise,
    retry_after: int = 0,
) -> Answer:
    """JSON in the API's shape, or a page, made without a thread or the database."""
    request = WSGIRequest(environ | {"CONTENT_TYPE": without_charset(environ.get("CONTENT_TYPE", ""))})
    with override(get_language_from_request(request)):
        response = problem(request, status=status, code=code, heading=heading, detail=detail)
    if retry_after:
        response["Retry-After"] = retry_after
    return Answer.of(response)


def too_busy(environ: WSGIEnvironment) -> Answer:
    detail = _("The server has more to do than it can manage. Nothing was saved. Try again in a few seconds.")
    return refusal(
        environ, status=503, code="busy", heading=_("Back in a moment"), detail=detail, retry_after=5
    )
