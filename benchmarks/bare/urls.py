from functools import cache
from pathlib import Path

from django.http import HttpRequest, HttpResponse
from django.urls import path

from tournaments.models import Revision
from tournaments.site import urls


@cache
def _body() -> bytes:
    return Path("standings.json").read_bytes()


def bare(request: HttpRequest, pk: int) -> HttpResponse:
    Revision.objects.get(pk=pk)
    return HttpResponse(_body(), "application/json", headers={"Content-Length": len(_body())})


urlpatterns = [path("bare/<int:pk>/", bare), *urls.urlpatterns]
