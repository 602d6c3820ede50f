"""Marks every answer as Roundkeeper's own.

A venue's wifi may answer in the server's place, with a sign-in page or an error of any status. Pads and live
pages treat an answer without this header as no answer at all, and try again.
"""

from django.http import HttpRequest, HttpResponseBase

from tournaments.http.middleware import Handler

OWN_HEADER, OWN_VALUE = "X-Roundkeeper", "1"


def own_answers(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        response[OWN_HEADER] = OWN_VALUE
        return response

    return middleware
