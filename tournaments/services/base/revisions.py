"""Reading the revisions that `changes` advances, to learn in one query whether anything has changed."""

from typing import Any, NamedTuple

from django.db.models import BigIntegerField

from tournaments.models import Revision
from tournaments.models.planned import rows_of


def standings_revision(tournament_id: int) -> int:
    for revision in Revision.objects.of_tournament(tournament_id):
        return revision.standings
    raise Revision.DoesNotExist


class TournamentRevision(NamedTuple):
    """What a tournament's pages depend on. All are None where there is no such tournament."""

    uid: object = None
    public: bool | None = None
    club: str | None = None
    standings: int | None = None
    seating: int | None = None


class MatchRevision(NamedTuple):
    """What a match's pages depend on. All are None where there is no such match.

    A change to its clock, its heat's status or its names shows in `seating`.
    """

    uid: object = None
    public: bool | None = None
    version: int | None = None
    bot_error: str | None = None
    # These two change without the version.
    move_deadline: object = None
    called_at: object = None
    standings: int | None = None
    seating: int | None = None


class EntrantRevision(NamedTuple):
    """What an entrant's own page depends on. All are None where there is no such entrant."""

    uid: object = None
    state: str | None = None
    status: str | None = None
    seating: int | None = None
    # These three are over all of their matches.
    versions: int | None = None
    move_deadline: object = None
    calls: int | None = None
    # Of the player's later entries, to which their link may lead on. None for most, who have none.
    later_entries: int | None = None
    standings: int | None = None


def revisions_at(slug: str) -> TournamentRevision:
    query = (
        "SELECT t.uid, t.public, c.name, r.standings, r.seating FROM tournaments_tournament t"
        " JOIN tournaments_club c ON c.id = t.club_id"
        " JOIN tournaments_revision r ON r.tournament_id = t.id WHERE t.slug = %s"
    )
    return TournamentRevision(*_one_row(query, slug.lower()))


def match_revision(match_id: int) -> MatchRevision:
    query = (
        "SELECT t.uid, t.public, m.version, m.bot_error, m.move_deadline, m.called_at, r.standings, r.seating"
        " FROM tournaments_match m JOIN tournaments_tournament t ON t.id = m.tournament_id"
        " JOIN tournaments_revision r ON r.tournament_id = t.id WHERE m.id = %s"
    )
    return MatchRevision(*_one_row(query, match_id))


def entrant_revision(entrant_id: int) -> EntrantRevision:
    query = (
        "SELECT t.uid, t.state, e.status, r.seating, SUM(m.version), MAX(m.move_deadline),"
        " SUM(CASE WHEN m.called_at IS NOT NULL THEN m.id END),"
        " (SELECT SUM(n.id + nr.seating) FROM tournaments_entrant n"
        " JOIN tournaments_revision nr ON nr.tournament_id = n.tournament_id"
        " JOIN tournaments_tournament nt ON nt.id = n.tournament_id"
        " WHERE n.player_id = e.player_id AND n.id > e.id AND nt.state <> 'finished'), r.standings"
        " FROM tournaments_entrant e JOIN tournaments_tournament t ON t.id = e.tournament_id"
        " JOIN tournaments_revision r ON r.tournament_id = t.id"
        " LEFT JOIN tournaments_seat s ON s.entrant_id = e.id"
        " LEFT JOIN tournaments_match m ON m.id = s.match_id"
        " WHERE e.id = %s GROUP BY e.id, t.id, r.tournament_id"
    )
    return EntrantRevision(*_one_row(query, entrant_id))


def _one_row(sql: str, key: int | str) -> tuple[Any, ...]:
    if isinstance(key, int) and key > BigIntegerField.MAX_BIGINT:
        return ()
    # Every poll runs this, and the ORM takes far longer to write the query than the database to answer it.
    return next(iter(rows_of(sql, [key])), ())
