"""Answers 503 when a view finds the database away."""

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from tournaments.http.outage import is_outage, unavailable


class OutageMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return unavailable(request, error) if is_outage(error) else None
