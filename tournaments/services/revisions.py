"""Telling readers that something changed, and building what they read once for each change."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from django.db import connection
from django.db.models import BigIntegerField, F

from tournaments.models import Revision
from tournaments.services.prepared import Prepared

T = TypeVar("T")

_revision = Prepared(lambda pk: Revision.objects.filter(pk=pk))


def revise(tournament_id: int, *, standings: bool = False, seating: bool = False) -> None:
    """Advance the counters. This takes the last lock in the order, so lock no match after it."""
    Revision.objects.filter(pk=tournament_id).update(
        standings=F("standings") + int(standings), seating=F("seating") + int(seating)
    )


def standings_revision(tournament_id: int) -> int:
    for revision in _revision(tournament_id):
        return revision.standings
    raise Revision.DoesNotExist


def revisions_at(slug: str) -> tuple[Any, ...]:
    """The uid, standings revision and seating revision of the tournament at an address, if there is one."""
    return _one_row(
        "SELECT t.uid, r.standings, r.seating FROM tournaments_tournament t"
        " JOIN tournaments_revision r ON r.tournament_id = t.id WHERE t.slug = %s",
        slug.lower(),
    )


def match_revision(match_id: int) -> tuple[Any, ...]:
    """Changes with the match's version, and with its clock, its heat's status and the names at it."""
    return _one_row(
        "SELECT t.uid, m.version, r.seating FROM tournaments_match m"
        " JOIN tournaments_tournament t ON t.id = m.tournament_id"
        " JOIN tournaments_revision r ON r.tournament_id = t.id WHERE m.id = %s",
        match_id,
    )


def entrant_revision(entrant_id: int) -> tuple[Any, ...]:
    """Changes with an entrant's own matches and status. The last part is the standings revision."""
    return _one_row(
        "SELECT t.uid, t.state, e.status, r.seating, (SELECT SUM(m.version) FROM tournaments_seat s"
        " JOIN tournaments_match m ON m.id = s.match_id WHERE s.entrant_id = e.id), r.standings"
        " FROM tournaments_entrant e JOIN tournaments_tournament t ON t.id = e.tournament_id"
        " JOIN tournaments_revision r ON r.tournament_id = t.id WHERE e.id = %s",
        entrant_id,
    )


def _one_row(sql: str, key: int | str) -> tuple[Any, ...]:
    if isinstance(key, int) and key > BigIntegerField.MAX_BIGINT:
        return ()
    # Every poll runs this, and the ORM takes far longer to write the query than the database to answer it.
    with connection.cursor() as cursor:
        cursor.execute(sql, [key])
        return tuple(cursor.fetchone() or ())


@dataclass
class _Slot:
    lock: threading.Lock = field(default_factory=threading.Lock)
    built: tuple[Hashable, Any] | None = None


class BuiltOnce(Generic[T]):
    """Keeps the latest value for each key in this process. One thread rebuilds while the others wait.

    Read the revision from the database before building, and a value is never older than its label.
    Not for use inside a write transaction, whose revision may yet be rolled back.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        self._slots: OrderedDict[Hashable, _Slot] = OrderedDict()
        self._lock = threading.Lock()

    def peek(self, key: Hashable, revision: Hashable) -> T | None:
        """The value if it is built already. Never waits."""
        slot = self._slots.get(key)
        built = slot.built if slot else None
        return built[1] if built and built[0] == revision else None

    def get(self, key: Hashable, revision: Hashable, build: Callable[[], T]) -> T:
        with self._lock:
            slot = self._slots.get(key) or self._slots.setdefault(key, _Slot())
            self._slots.move_to_end(key)
            if len(self._slots) > self._size:
                self._slots.popitem(last=False)
        with slot.lock:
            if slot.built is None or slot.built[0] != revision:
                slot.built = (revision, build())
            value: T = slot.built[1]
            return value
