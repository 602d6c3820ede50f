"""How a web process learns, within moments, that another process has written to a tournament.

A notice is only a hint to look. On PostgreSQL it is a NOTIFY, sent with the commit. SQLite needs none sent,
because it counts the commits to its file, and a listener asks for that count ten times a second.
"""

import time
from collections.abc import Collection

from django.db import connection

CHANNEL = "roundkeeper"


def notify(tournament_id: int) -> None:
    """Tell other processes of a change, on PostgreSQL. Call it inside the transaction that makes it."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, str(tournament_id)])


class Listener:
    """Listens on the connection of the one thread that uses it."""

    def __init__(self) -> None:
        self._connection: object = None
        self._commits = 0

    def wait(self, tournament_ids: Collection[int], seconds: float) -> set[int]:
        """Those of the tournaments that may have changed since the last call. Waits if there are none yet."""
        connection.ensure_connection()
        if self._connection is not connection.connection:
            if connection.vendor == "postgresql":
                with connection.cursor() as cursor:
                    cursor.execute(f"LISTEN {CHANNEL}")
            self._connection = connection.connection
            # Nobody was listening until now.
            return set(tournament_ids)
        if connection.vendor == "postgresql":
            with connection.wrap_database_errors:
                heard = {
                    each.payload for each in connection.connection.notifies(timeout=seconds, stop_after=1)
                }
            return {pk for pk in tournament_ids if str(pk) in heard}
        time.sleep(seconds)
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA data_version")
            before, [self._commits] = self._commits, cursor.fetchone()
        return set(tournament_ids) if self._commits != before else set()
