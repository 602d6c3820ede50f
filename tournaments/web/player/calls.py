"""A player's call for the organiser, from their home, their pad or an online table."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_POST

from tournaments.models import Match
from tournaments.services.base.errors import ServiceError
from tournaments.services.matches.calls import call_organiser, close_call
from tournaments.web.actors import match_or_404


@require_POST
def call(request: HttpRequest, match_id: int) -> HttpResponse:
    return _answer(call_organiser, request, match_id)


@require_POST
def withdraw(request: HttpRequest, match_id: int) -> HttpResponse:
    return _answer(close_call, request, match_id)


def _answer(service: Callable[..., Match], request: HttpRequest, match_id: int) -> HttpResponse:
    actor, match = match_or_404(request, match_id)
    try:
        return JsonResponse({"called_at": service(actor=actor, match=match).called_at})
    except ServiceError as error:
        return JsonResponse({"code": error.code, "message": error.message}, status=error.status)
