"""Refuses a body that is too large by its stated length, before any of it is read, or is cut short."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, UnreadablePostError
from django.utils.deprecation import MiddlewareMixin

from tournaments.http.limits import JSON_BODY, KB, UPLOAD, BodyLimit
from tournaments.http.problems import problem

# A file of exactly the limit arrives with the form's other fields round it.
FORM_ALLOWANCE = 16 * KB
NOT_ARRIVED = "That did not arrive"


class BodySizeMiddleware(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: Callable[..., object], *_: object
    ) -> HttpResponse | None:
        length = request.META.get("CONTENT_LENGTH")
        if not length:
            return _length_required(request) if "HTTP_TRANSFER_ENCODING" in request.META else None
        limit = _limit(request, view)
        allowance = FORM_ALLOWANCE if request.content_type == "multipart/form-data" else 0
        if str(length).isdecimal() and int(length) > limit.size + allowance:
            detail = f"{limit.sentence} Nothing was saved."
            return problem(request, status=413, code="too_large", heading="That is too large", detail=detail)
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, UnreadablePostError):
            return None
        detail = "The connection dropped part of the way through. Nothing was saved; send it again."
        return problem(request, status=408, code="body_incomplete", heading=NOT_ARRIVED, detail=detail)


def _limit(request: HttpRequest, view: Callable[..., object]) -> BodyLimit:
    # Django keeps a view's class as `view_class`, and a REST framework viewset as `cls`.
    for owner in (view, getattr(view, "view_class", None), getattr(view, "cls", None)):
        if isinstance(own := getattr(owner, "body_limit", None), BodyLimit):
            return own
    return JSON_BODY if (request.content_type or "json").endswith("json") else UPLOAD


def _length_required(request: HttpRequest) -> HttpResponse:
    detail = JSON_BODY._replace(subject="A body with no Content-Length header").sentence
    return problem(request, status=411, code="length_required", heading=NOT_ARRIVED, detail=detail)
