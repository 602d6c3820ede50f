"""Who is here: checking in, dropping, coming back, and the waiting list.

A change counts from the next heat. A seat in a published heat is dealt with in `absences`.
"""

from django.db import transaction

from tournaments.models import Entrant, Tournament
from tournaments.services.base.actors import Actor
from tournaments.services.base.audit import log
from tournaments.services.base.errors import Forbidden
from tournaments.services.base.locks import lock_tournament, organising, reread
from tournaments.services.base.revisions import revise
from tournaments.services.progression.progress import move_on

Status = Entrant.Status


def check_in(*, actor: Actor, entrant: Entrant) -> Entrant:
    """Mark an entrant present. An organiser may also do so for one who dropped or is waiting."""
    with transaction.atomic():
        tournament = lock_tournament(entrant.tournament_id)
        entrant = reread(entrant)
        in_person = actor.entrant == entrant and may_check_in(tournament, entrant)
        if not (in_person or actor.organises(tournament.club_id)):
            raise Forbidden("check_in_at_desk", "Ask the organiser to check you in.")
        verb = "Brought back" if entrant.status == Status.DROPPED else "Checked in"
        set_status(actor, tournament, entrant, Status.PRESENT, f"{verb} {entrant}")
    move_on(tournament.pk)
    return entrant


def may_check_in(tournament: Tournament, entrant: Entrant) -> bool:
    """Whether an entrant may check themselves in."""
    return tournament.self_check_in and entrant.status in (Status.EXPECTED, Status.PRESENT)


def check_in_everyone(*, actor: Actor, tournament: Tournament) -> int:
    with organising(actor, tournament.pk) as tournament:
        count = tournament.entrants.filter(status=Status.EXPECTED).update(status=Status.PRESENT)
        if count:
            log(actor, tournament, "entrant.present", f"Checked in everyone expected ({count})")
            revise(tournament.pk, standings=True)
    return count


def drop(*, actor: Actor, entrant: Entrant, reason: str = "") -> Entrant:
    """Leave an entrant out of the heats to come. Their results stand."""
    with organising(actor, entrant.tournament_id) as tournament:
        entrant = reread(entrant)
        set_status(actor, tournament, entrant, Status.DROPPED, f"Dropped {entrant}", reason)
        fill_from_waiting_list(actor, tournament)
    move_on(tournament.pk)
    return entrant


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
    status = Status.EXPECTED if tournament.check_in else Status.PRESENT
    for entrant in tournament.entrants.filter(status=Status.WAITING).order_by("pk")[
        : places_left(tournament)
    ]:
        set_status(actor, tournament, entrant, status, f"Moved {entrant} off the waiting list")


def set_status(
    actor: Actor, tournament: Tournament, entrant: Entrant, status: str, summary: str, reason: str = ""
) -> None:
    """The caller holds the tournament's lock."""
    if entrant.status != status:
        entrant.status = status
        entrant.save(update_fields=["status"])
        log(actor, tournament, f"entrant.{status}", summary, reason=reason)
        revise(tournament.pk, standings=True)
