"""Hands Django a request's body whole.

Left alone, it takes a body that was cut short for a complete one, and one sent in chunks for an empty one.
"""

from collections.abc import Iterable
from io import BytesIO
from wsgiref.types import InputStream, StartResponse, WSGIApplication, WSGIEnvironment

from tournaments.http.limits import JSON_BODY


def with_whole_bodies(application: WSGIApplication) -> WSGIApplication:
    def checked(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if "HTTP_TRANSFER_ENCODING" in environ and environ.get("wsgi.input_terminated"):
            _gather_chunks(environ)
        environ["wsgi.input"] = WholeInput(environ["wsgi.input"])
        return application(environ, start_response)

    return checked


def _gather_chunks(environ: WSGIEnvironment) -> None:
    """Read a chunked body and state its length. One too large gets none, so the middleware refuses it."""
    body = environ["wsgi.input"].read(JSON_BODY.size + 1)
    environ["wsgi.input"] = BytesIO(body)
    environ["CONTENT_LENGTH"] = str(len(body)) if len(body) <= JSON_BODY.size else ""


class WholeInput:
    """A request's input that takes a short read for a dropped connection.

    That is safe because Django never asks for more than the stated length.
    """

    def __init__(self, stream: InputStream) -> None:
        self.stream = stream
        self.readline = stream.readline

    def read(self, size: int) -> bytes:
        data = self.stream.read(size)
        if len(data) < size:
            raise ConnectionAbortedError("The request's body was cut short.")
        return data
