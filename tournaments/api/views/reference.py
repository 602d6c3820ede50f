"""The API's description of itself, and the answer to a path that it does not have."""

from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect
from django.urls import resolve
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.utils import extend_schema
from drf_spectacular.views import SpectacularSwaggerSplitView
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.route import Route
from tournaments.http.problems import problem


@cache
def openapi_schema() -> Any:
    return SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]


@extend_schema(exclude=True)
class OpenApi(Route):
    def get(self, request: Request) -> Response:
        return Response(openapi_schema())


class Docs(SpectacularSwaggerSplitView):
    """Swagger UI from our own static files, with its script apart so that the content policy allows it."""

    url_name = "api:schema"


@csrf_exempt
def unknown(request: HttpRequest) -> HttpResponse:
    if not request.path.endswith("/") and resolve(f"{request.path_info}/").func is not unknown:
        return HttpResponsePermanentRedirect(
            request.get_full_path(force_append_slash=True), preserve_request=True
        )
    detail = _("The API has no such path. /api/docs/ lists them all.")
    return problem(request, status=404, code="not_found", heading=_("No such path"), detail=detail)
