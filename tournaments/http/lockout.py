"""What someone sees after too many wrong passwords."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from tournaments.http.problems import problem


def locked_out(request: HttpRequest, *_: object) -> HttpResponse:
    seconds = int(settings.AXES_COOLOFF_TIME.total_seconds())
    response = problem(
        request,
        status=429,
        code="locked_out",
        heading="Too many wrong passwords",
        detail=f"Signing in with this username is paused. Try again in {seconds // 60} minutes.",
    )
    response["Retry-After"] = seconds
    return response
