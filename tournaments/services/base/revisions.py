"""Reading the revisions that `changes` advances, to learn in one query whether anything has changed."""

from typing import Any

from django.db import connection
from django.db.models import BigIntegerField

from tournaments.models import Revision


def standings_revision(tournament_id: int) -> int:
    for revision in Revision.objects.of_tournament(tournament_id):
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
