"""Refusals made before a view runs, or when it cannot: JSON in the API's shape, or a page."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django_stubs_ext import StrOrPromise


def problem(
    request: HttpRequest, *, status: int, code: str, heading: StrOrPromise, detail: StrOrPromise
) -> HttpResponse:
    response: HttpResponse
    if _wants_json(request):
        kind = "server_error" if status >= 500 else "client_error"
        errors = [{"code": code, "detail": detail, "attr": None}]
        response = JsonResponse({"type": kind, "errors": errors}, status=status)
    else:
        # Without the request, so that nothing on the page asks the database who is signed in.
        page = render_to_string("problem.html", {"heading": heading, "detail": detail})
        response = HttpResponse(page, status=status)
    add_never_cache_headers(response)
    return response


def _wants_json(request: HttpRequest) -> bool:
    return (
        request.path.startswith("/api/")
        or request.content_type == "application/json"
        or request.get_preferred_type(["text/html", "application/json"]) == "application/json"
    )
