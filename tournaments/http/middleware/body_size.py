"""Refuses a body that is too large by its stated length, before any of it is read, or is cut short."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse, UnreadablePostError
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournaments.http.limits import JSON_BODY, limit_for, most_bytes
from tournaments.http.problems import problem

NOT_ARRIVED = gettext_lazy("That did not arrive")
INCOMPLETE: dict[str, Any] = {
    "status": 408,
    "code": "body_incomplete",
    "heading": NOT_ARRIVED,
    "detail": gettext_lazy(
        "The connection dropped part of the way through. Nothing was saved; send it again."
    ),
}


class BodySizeMiddleware(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: Callable[..., object], *args: object
    ) -> HttpResponse | None:
        length = request.META.get("CONTENT_LENGTH")
        if not length:
            return _length_required(request) if "HTTP_TRANSFER_ENCODING" in request.META else None
        kind = request.content_type or ""
        if str(length).isdecimal() and int(length) > most_bytes(view, kind):
            detail = _("%(sentence)s Nothing was saved.") % {"sentence": limit_for(view, kind).sentence}
            return problem(
                request, status=413, code="too_large", heading=_("That is too large"), detail=detail
            )
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return problem(request, **INCOMPLETE) if isinstance(error, UnreadablePostError) else None


def _length_required(request: HttpRequest) -> HttpResponse:
    detail = JSON_BODY._replace(subject=_("A body with no Content-Length header")).sentence
    return problem(request, status=411, code="length_required", heading=NOT_ARRIVED, detail=detail)
