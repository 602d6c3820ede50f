"""Hands the web server an answer in one piece.

Granian sends a list at once. Anything else it streams, passing each part between two threads.
"""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.http import HttpResponse


def with_whole_answers(application: WSGIApplication) -> WSGIApplication:
    def joined(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        response = application(environ, start_response)
        if not isinstance(response, HttpResponse):
            return response
        # The server would have done this, and it is what tells Django that the request is over.
        response.close()
        return [response.content]

    return joined
