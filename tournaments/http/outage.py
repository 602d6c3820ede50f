"""What a visitor is told while the database is away."""

import logging
import sqlite3
import sys

import psycopg
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views import defaults

from tournaments.http.problems import problem

logger = logging.getLogger(__name__)

RETRY_SECONDS = 5
SQLITE_OUTAGES = ("SQLITE_BUSY", "SQLITE_CANTOPEN", "SQLITE_FULL", "SQLITE_IOERR")
# The classes of SQLSTATE for a lost connection, a lack of resources and a shutdown.
POSTGRESQL_OUTAGES = ("08", "53", "57")


def is_outage(error: BaseException | None) -> bool:
    """Tell a database that cannot be reached from a fault in a query, which must stay a loud error."""
    if not isinstance(error, OperationalError | InterfaceError):
        return False
    cause = error.__cause__
    if isinstance(cause, sqlite3.Error):
        return getattr(cause, "sqlite_errorname", "").startswith(SQLITE_OUTAGES)
    return isinstance(cause, psycopg.Error) and (cause.sqlstate or "08").startswith(POSTGRESQL_OUTAGES)


def unavailable(request: HttpRequest, error: BaseException | None) -> HttpResponse:
    logger.error("The database is not answering: %s", first_line(error))
    response = problem(
        request,
        status=503,
        code="database_unavailable",
        heading=_("Back in a moment"),
        detail=_("The database is not answering. What was saved before is safe. Try again in a few seconds."),
    )
    response["Retry-After"] = RETRY_SECONDS
    if request.method == "GET":
        response["Refresh"] = RETRY_SECONDS
    return response


def server_error(request: HttpRequest) -> HttpResponse:
    """The 500 handler. It answers 503 where the database failed outside a view, as in middleware."""
    error = sys.exception()
    return unavailable(request, error) if is_outage(error) else defaults.server_error(request)


def first_line(error: BaseException | None) -> str:
    return str(error).strip().partition("\n")[0]
