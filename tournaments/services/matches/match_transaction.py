"""The frame round every change to a match: its lock, who may make it, and what follows from it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _

from tournaments.models import Heat, Match
from tournaments.services.base.actors import Actor
from tournaments.services.base.changes import acting
from tournaments.services.base.errors import Conflict, Forbidden, NotFound
from tournaments.services.base.locks import lock_match, lock_tournament
from tournaments.services.progression.progress import move_on
from tournaments.services.progression.reseating import follow_corrections


@contextmanager
def changing(actor: Actor, match: Match) -> Iterator[Match]:
    """One transaction with a published match locked and read again, for one of its players or an organiser.

    In a closed heat a change can reach later seatings, so the tournament is locked first as well.
    """
    with_tournament = match.heat.status == Heat.Status.CLOSED
    while True:
        with acting():
            tournament = lock_tournament(match.tournament_id) if with_tournament else None
            match = lock_match(match.pk)
            if match.heat.status == Heat.Status.CLOSED and tournament is None:
                with_tournament = True
                continue
            require_access(actor, match)
            version, counted = match.version, match.status == Match.Status.CONFIRMED
            yield match
            if match.tournament.is_quick:
                if match.version != version and match.heat.status == Heat.Status.CLOSED:
                    raise Conflict("played_again", _("The next match has begun, so this one stays as it is."))
                return
            counts = match.status == Match.Status.CONFIRMED
            if match.version == version or not (counted or counts):
                return
            if tournament is not None:
                follow_corrections(actor, tournament)
        if counts:
            move_on(match.tournament_id)
        return


def require_version(match: Match, version: int | None) -> None:
    if version is not None and version != match.version:
        message = _("The match has changed since you saw it. Look at it again.")
        raise Conflict("stale_version", message, version=match.version)


def require_unconfirmed(actor: Actor, match: Match) -> None:
    """Refuse a player's change to a confirmed match. An organiser may change any match."""
    if match.status == Match.Status.CONFIRMED and actor.seat_at(match) is not None and not actor.quick:
        raise Forbidden("match_confirmed", _("The result is confirmed. Only an organiser can change it now."))


def require_access(actor: Actor, match: Match) -> None:
    plays = actor.seat_at(match) is not None
    organises = not plays and actor.organises(match.tournament.club_id)
    if match.heat.status == Heat.Status.DRAFT:
        if organises:
            raise Conflict(
                "heat_is_draft", _("%(heat)s is a draft. Publish it first.") % {"heat": match.heat}
            )
        raise NotFound("not_found", _("That match no longer exists. Its heat may have been taken back."))
    if not plays and actor.quick:
        raise Forbidden("not_at_table", _("This link is for following the match, not for playing in it."))
    if not (plays or organises):
        raise Forbidden("not_at_table", _("Only this table's players and the club's organisers can do this."))
