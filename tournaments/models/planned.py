"""Running a frequent query so that PostgreSQL plans it once for each connection.

Planning a few joins takes it several times as long as reading their rows.
"""

from collections.abc import Sequence
from typing import Any
from weakref import WeakKeyDictionary

from django.db import connection

_pooled: WeakKeyDictionary[Any, bool] = WeakKeyDictionary()


def rows_of(sql: str, parameters: Sequence[Any]) -> list[tuple[Any, ...]]:
    """For a statement whose text never changes."""
    with connection.cursor() as cursor:
        database: Any = cursor.db
        own = database.connection
        # Django's log of queries cannot read the text of a prepared one.
        if database.vendor != "postgresql" or database.queries_logged or _is_pooled(own):
            cursor.execute(sql, parameters)
            return list(cursor.fetchall())
        from django.db.backends.postgresql.base import ServerBindingCursor  # type: ignore[attr-defined]

        # Django's own cursor writes the parameters into the text, which leaves nothing to prepare.
        cursor.cursor = ServerBindingCursor(own)
        usual, own.prepare_threshold = own.prepare_threshold, 0
        try:
            cursor.execute(sql, parameters)
        finally:
            own.prepare_threshold = usual
        return list(cursor.fetchall())


def _is_pooled(own: Any) -> bool:
    """A pooler may send the next query to a server that lacks the plan. It reports a made-up process id."""
    if own not in _pooled:
        _pooled[own] = own.execute("SELECT pg_backend_pid()").fetchone()[0] != own.info.backend_pid
    return _pooled[own]
