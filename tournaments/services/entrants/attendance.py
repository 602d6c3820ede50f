"""Who is here: checking in, dropping, coming back, and the waiting list.

A change counts from the next heat. A seat in a published heat is dealt with in `absences`.
"""

from typing import Final

from django.utils.translation import gettext as _

from tournaments.models import Entrant, Match, Reseating, Tournament
from tournaments.services.base.actors import Actor
from tournaments.services.base.changes import Change, acting, announce
from tournaments.services.base.changes.entrants import Dropped, MarkedExpected, MarkedPresent
from tournaments.services.base.errors import Forbidden
from tournaments.services.base.locks import lock_tournament, organising, reread
from tournaments.services.heats.absences import forfeit, replace_entrant
from tournaments.services.heats.seats import require_not_voided
from tournaments.services.progression.progress import move_on
from tournaments.services.progression.reseating import follow_corrections

Status = Entrant.Status


def check_in(*, actor: Actor, entrant: Entrant) -> Entrant:
    """Mark an entrant present. An organiser may also do so for one who dropped or is waiting."""
    with acting():
        tournament = lock_tournament(entrant.tournament_id)
        entrant = reread(entrant)
        in_person = actor.entrant == entrant and may_check_in(tournament, entrant)
        if not (in_person or actor.organises(tournament.club_id)):
            raise Forbidden("check_in_at_desk", _("Ask the organiser to check you in."))
        mark_present(actor, tournament, entrant)
    move_on(tournament.pk)
    return entrant


def may_check_in(tournament: Tournament, entrant: Entrant) -> bool:
    """Whether an entrant may check themselves in."""
    return tournament.self_check_in and entrant.status in (Status.EXPECTED, Status.PRESENT)


def check_in_everyone(*, actor: Actor, tournament: Tournament) -> int:
    with organising(actor, tournament.pk) as tournament:
        count = tournament.entrants.filter(status=Status.EXPECTED).update(status=Status.PRESENT)
        if count:
            announce(MarkedPresent(actor, tournament, None, "everyone", count))
    return count


def drop(*, actor: Actor, entrant: Entrant, reason: str = "") -> Entrant:
    """Leave an entrant out of the heats to come. Their results stand."""
    with organising(actor, entrant.tournament_id) as tournament:
        entrant = reread(entrant)
        _set_status(entrant, Status.DROPPED, Dropped(actor, tournament, entrant, reason=reason))
        fill_from_waiting_list(actor, tournament)
        if Reseating.objects.undecided(tournament).exists():
            # It may be about bringing this entrant in.
            follow_corrections(actor, tournament)
    move_on(tournament.pk)
    return entrant


def leave_seat(
    *,
    actor: Actor,
    match: Match,
    seat: int,
    replaced: bool,
    substitute: Entrant | None = None,
    dropped: bool = False,
    reason: str = "",
    version: int | None = None,
) -> Match:
    """Forfeit a seat, or have it `replaced` by a substitute or a house bot. With `dropped`, drop them too.

    It is one action, so a tournament that seats itself cannot seat them again in between.
    """
    with organising(actor, match.tournament_id):
        leaver = Entrant.objects.filter(seats__match=match, seats__number=seat).first()
        if replaced:
            match = replace_entrant(
                actor=actor, match=match, seat=seat, substitute=substitute, reason=reason, version=version
            )
        else:
            match = forfeit(actor=actor, match=match, seat=seat, reason=reason, version=version)
        if dropped and leaver:
            drop(actor=actor, entrant=leaver, reason=reason)
    return match


def places_left(tournament: Tournament) -> int | None:
    if tournament.cap is None:
        return None
    taken = tournament.entrants.filter(status__in=(Status.PRESENT, Status.EXPECTED)).count()
    return max(tournament.cap - taken, 0)


def waiting_place(entrant: Entrant) -> int:
    """How far down the waiting list an entrant is, from 1."""
    return entrant.tournament.entrants.filter(status=Status.WAITING, pk__lte=entrant.pk).count()


def fill_from_waiting_list(actor: Actor, tournament: Tournament) -> None:
    """Before the start, give free places to those who have waited longest."""
    if tournament.state != Tournament.State.OPEN:
        return
    waiting = tournament.entrants.filter(status=Status.WAITING).order_by("pk")
    for entrant in waiting[: places_left(tournament)]:
        if tournament.check_in:
            _set_status(entrant, Status.EXPECTED, MarkedExpected(actor, tournament, entrant))
        else:
            _set_status(
                entrant, Status.PRESENT, MarkedPresent(actor, tournament, entrant, "off_waiting_list")
            )


def mark_present(actor: Actor, tournament: Tournament, entrant: Entrant) -> None:
    """Check an entrant in, or bring them back. The caller holds the tournament's lock."""
    require_not_voided(entrant)
    how: Final = "brought_back" if entrant.status == Status.DROPPED else "checked_in"
    _set_status(entrant, Status.PRESENT, MarkedPresent(actor, tournament, entrant, how))


def _set_status(entrant: Entrant, status: str, change: Change) -> None:
    if entrant.status != status:
        entrant.status = status
        entrant.save(update_fields=["status"])
        announce(change)
