"""What someone sees after too many wrong passwords."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from tournaments.http.problems import problem


def locked_out(request: HttpRequest, *args: object) -> HttpResponse:
    seconds = int(settings.AXES_COOLOFF_TIME.total_seconds())
    response = problem(
        request,
        status=429,
        code="locked_out",
        heading=_("Too many wrong passwords"),
        detail=_("Signing in with this username is paused. Try again in %(seconds)s minutes.")
        % {"seconds": seconds // 60},
    )
    response["Retry-After"] = seconds
    return response
