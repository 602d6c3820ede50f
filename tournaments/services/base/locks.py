"""The one lock order: season, club, tournament, then its matches by id, then its revision row.

An ordinary round takes only its match's lock. On SQLite a write transaction locks the whole file instead.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.db import connection, transaction
from django.db.models import Model, QuerySet
from django.utils.translation import gettext as _

from tournaments.models import Club, Match, Tournament
from tournaments.phrases import noun
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.changes import acting
from tournaments.services.base.errors import Conflict, NotFound

M = TypeVar("M", bound=Model)


def lock_club(club_id: int) -> Club:
    """Any club, a backstage one too: an archive is imported into one."""
    return Club._base_manager.select_for_update(no_key=True).get(pk=club_id)


def lock_tournament(tournament_id: int) -> Tournament:
    # `no_key` lets other transactions go on inserting rows that point at the tournament.
    tournament = Tournament.objects.select_for_update(no_key=True).filter(pk=tournament_id).first()
    if tournament is None:
        raise NotFound("not_found", _("That tournament no longer exists."))
    return tournament


def lock_tournaments(tournaments: QuerySet[Tournament]) -> list[Tournament]:
    return list(tournaments.select_for_update(no_key=True).order_by("pk"))


def lock_matches(matches: QuerySet[Match]) -> list[int]:
    return list(matches.select_for_update(no_key=True).order_by("pk").values_list("pk", flat=True))


def lock_match(match_id: int) -> Match:
    # Read after locking, not with it: a query that waited for the lock sees old versions of joined rows.
    match = Match.objects.read_whole(match_id) if Match.objects.locked(match_id) else None
    if match is None:
        raise NotFound("not_found", _("That match no longer exists. Its heat may have been seated again."))
    return match


def reread(instance: M) -> M:
    """The stored row as it is now, leaving the caller's object alone."""
    fresh = type(instance)._default_manager.filter(pk=instance.pk).first()
    if fresh is None:
        kind = noun(instance._meta.verbose_name)
        raise NotFound("not_found", _("That %(kind)s no longer exists.") % {"kind": kind})
    return fresh


@contextmanager
def organising(actor: Actor, tournament_id: int) -> Iterator[Tournament]:
    """One transaction in which an organiser holds the tournament's lock."""
    with acting():
        tournament = lock_tournament(tournament_id)
        require_organiser(actor, tournament.club_id)
        if tournament.is_quick:
            raise Conflict("quick_match", _("A quick match keeps its players and its game. Start another."))
        yield tournament


@contextmanager
def snapshot() -> Iterator[None]:
    """Let several reads see the database at one moment, without holding up writers."""
    if connection.in_atomic_block:
        yield
    elif connection.vendor == "postgresql":
        with transaction.atomic():
            with connection.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield
    else:
        # `atomic` would begin IMMEDIATE, and so take the write lock. Savepoints nest, and begin deferred.
        with connection.cursor() as cursor:
            cursor.execute("SAVEPOINT snapshot")
            try:
                yield
            finally:
                cursor.execute("RELEASE snapshot")
