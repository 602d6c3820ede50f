"""The product's addresses, and a few small views that show what the middleware does to any view."""

import sqlite3

from django.db import OperationalError, connection
from django.http import HttpResponse
from django.urls import path
from django.views import View
from django.views.decorators.clickjacking import xframe_options_exempt

from tournaments.http.limits import MB, body_limit
from tournaments.site import urls


def address(request):
    return HttpResponse(request.META["REMOTE_ADDR"])


@body_limit(6 * MB, "An archive")
class Archive(View):
    def post(self, request):
        return HttpResponse()


def locked(request):
    error = sqlite3.OperationalError("database is locked")
    error.sqlite_errorname = "SQLITE_BUSY"
    raise OperationalError(*error.args) from error


def faulty(request, token=None):
    with connection.cursor() as cursor:
        cursor.execute("SELECT * FROM nowhere")


urlpatterns = [
    path("plain/", address),
    path("api/plain/", address),
    path("framed/", xframe_options_exempt(address)),
    path("archive/", Archive.as_view()),
    path("locked/", locked),
    path("faulty/", faulty),
    path("p/<token>/faulty/", faulty),
    *urls.urlpatterns,
]
