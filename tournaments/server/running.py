"""Keeps a restore and a running server apart. The server would go on answering from what it remembers.

Each of the server's processes shares a lock on a file in the data folder, which a restore needs to itself.
The file is an empty SQLite database, because SQLite's locks work alike on every system and end with the
process. Processes on other machines are known by the name that they give PostgreSQL.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from hashlib import blake2s

from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection

APPLICATION_NAME = "roundkeeper-server"
RUNNING = "Roundkeeper is running on this database. Stop it, then restore again. Nothing changed."
RESTORING = "A backup is being restored into this database. Start again when that has finished."


@contextmanager
def running() -> Iterator[None]:
    """Mark this process, and those that it starts, as part of a server."""
    before = os.environ.get("PGAPPNAME", "")
    os.environ["PGAPPNAME"] = APPLICATION_NAME
    try:
        with _locked("BEGIN; SELECT * FROM sqlite_master", RESTORING):
            yield
    finally:
        os.environ["PGAPPNAME"] = before


@contextmanager
def stopped() -> Iterator[None]:
    """Refuse if a server is running on the database, and let none start from this data folder meanwhile."""
    with _locked("BEGIN EXCLUSIVE", RUNNING):
        if connection.vendor == "postgresql" and _is_connected_elsewhere():
            raise CommandError(RUNNING)
        yield


def is_running() -> bool:
    """Whether a server from this data folder is running on the database."""
    try:
        with _locked("BEGIN EXCLUSIVE", RUNNING):
            return False
    except CommandError:
        return True


@contextmanager
def _locked(statements: str, refusal: str) -> Iterator[None]:
    # One data folder may be used with several databases.
    database = repr([connection.settings_dict[key] for key in ("HOST", "PORT", "NAME")])
    path = settings.HOME / f"running-{blake2s(database.encode(), digest_size=4).hexdigest()}.lock"
    with closing(sqlite3.connect(path, timeout=0.25)) as lock:
        try:
            lock.executescript(f"PRAGMA journal_mode=OFF; {statements}")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise CommandError(refusal) from None
        yield


def _is_connected_elsewhere() -> bool:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity"
            " WHERE datname = current_database() AND application_name = %s AND pid <> pg_backend_pid()",
            [APPLICATION_NAME],
        )
        return cursor.fetchone() is not None
