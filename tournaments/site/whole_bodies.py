"""Django takes a body that was cut short for a whole one, and would save half of a pasted roster."""

from collections.abc import Iterable
from wsgiref.types import InputStream, StartResponse, WSGIApplication, WSGIEnvironment


def with_whole_bodies(application: WSGIApplication) -> WSGIApplication:
    def checked(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ["wsgi.input"] = WholeInput(environ["wsgi.input"])
        return application(environ, start_response)

    return checked


class WholeInput:
    """Django never asks for more than the stated length, so a short answer means a dropped connection."""

    def __init__(self, stream: InputStream) -> None:
        self.stream = stream
        self.readline = stream.readline

    def read(self, size: int) -> bytes:
        data = self.stream.read(size)
        if len(data) < size:
            raise ConnectionAbortedError("The request's body was cut short.")
        return data
