"""Where a tournament is while it is being imported or deleted, which takes too long for one transaction.

It belongs meanwhile to a backstage club: one with no organisers, which `Club.objects` leaves out. It is
private and has an address that nobody knows, so no reader can reach it. One transaction moves it in or out.

Whoever is working on a backstage club keeps putting off its `clear_after`. If they are killed that time
passes, and the sweep has the club and all that it holds cleared away.

A quick match lives backstage too, in a club whose `clear_after` is when it expires.
"""

import secrets
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import Any

from django.db import Error as DatabaseError
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from tournaments.models import AuditEntry, Club, Entrant, Heat, Match, Player, Revision, Stage, Tournament
from tournaments.services.base import queue
from tournaments.services.base.due import has_come
from tournaments.services.base.errors import Conflict
from tournaments.services.base.locks import lock_matches
from tournaments.services.base.steps import short_step

# Longer than the longest pause in an import, which is while its standings are checked.
LEASE = timedelta(minutes=2)
# Enough for an ordinary tournament to be gone before its request is answered.
STEPS_AT_FIRST = 20
# Few enough for a worker to be back with the bots in about half a second.
STEPS_IN_A_TASK = 4
STEP_SECONDS = 0.05


def new_backstage_club() -> Club:
    return Club.objects.create(name="Backstage", clear_after=timezone.now() + LEASE)


def hidden_settings() -> dict[str, Any]:
    return {"slug": secrets.token_hex(24), "public": False}


@contextmanager
def building() -> Iterator[Club]:
    """A backstage club to fill. Whatever is still in it at the end is cleared away."""
    club = new_backstage_club()
    try:
        yield club
    finally:
        # If the database has gone, so that this fails too, the sweep will see to it.
        with suppress(DatabaseError):
            clear_away(club.pk)


@contextmanager
def building_step(club: Club) -> Iterator[None]:
    """One short transaction, which is refused if the sweep has given the club up for dead."""
    with short_step():
        until = timezone.now() + LEASE
        if not Club.backstage.filter(pk=club.pk, clear_after=club.clear_after).update(clear_after=until):
            raise Conflict(
                "interrupted", _("The server stood still for too long. Nothing was saved. Try again.")
            )
        yield
    club.clear_after = until


def withdraw(tournament: Tournament) -> Club:
    """Move a locked tournament backstage, for `clear_away` once the transaction is over."""
    club = new_backstage_club()
    # A new uid ends its private links.
    Tournament.objects.filter(pk=tournament.pk).update(
        club=club, uid=uuid.uuid4(), auto_seat=False, state=Tournament.State.OPEN, **hidden_settings()
    )
    # Its entrants let go of the club's players. An entrant who is no player has to be a bot.
    tournament.entrants.filter(bot="").update(player=None, bot="deleted")
    tournament.matches.filter(bots_due_at__isnull=False).update(bots_due_at=None)
    Revision.objects.filter(pk=tournament.pk).delete()
    return club


def clear_away(club_id: int, *, in_a_task: bool = False) -> None:
    """Delete what a backstage club holds, and then the club. After a few steps a worker takes over."""
    club = Club.backstage.filter(pk=club_id)
    if not club.update(clear_after=timezone.now() + LEASE):
        return
    steps = STEPS_IN_A_TASK if in_a_task else STEPS_AT_FIRST
    for rows, count in _contents(club_id):
        while ids := list(rows.order_by().values_list("pk", flat=True)[:count]):
            with short_step():
                began = time.monotonic()
                if rows.model is Match:
                    # A save that began before the tournament was withdrawn may be adding to one.
                    lock_matches(Match.objects.filter(pk__in=ids))
                rows.model._base_manager.filter(pk__in=ids).delete()
            if not (steps := steps - 1):
                queue.send("clear_away", [club_id], patient=True)
                return
            # A match may have three rounds or two hundred, and machines differ.
            count = min(count * 2, 900) if time.monotonic() - began < STEP_SECONDS else max(count // 2, 1)
    club.delete()


def clear_abandoned() -> None:
    """For the sweep: have the backstage clubs cleared away whose lease has run out."""
    quick = Tournament.objects.filter(expires_at__isnull=False).values("club")
    abandoned = Club.backstage.filter(has_come("clear_after", LEASE, further_for=Q(pk__in=quick)))
    for pk in abandoned.values_list("pk", flat=True):
        if abandoned.filter(pk=pk).update(clear_after=timezone.now() + LEASE):
            queue.send("clear_away", [pk], patient=True)


def _contents(club_id: int) -> Iterator[tuple[QuerySet[Any], int]]:
    """Rows in the order of deleting, each with how many to try at first. Each takes its dependants along."""
    for pk in Tournament.objects.filter(club=club_id).values_list("pk", flat=True):
        yield AuditEntry.objects.filter(tournament=pk), 900
        yield Match.objects.filter(tournament=pk), 50
        yield Heat.objects.filter(tournament=pk), 2
        yield Stage.objects.filter(tournament=pk), 1
        yield Entrant.objects.filter(tournament=pk), 100
        yield Tournament.objects.filter(pk=pk), 1
    yield Player.objects.filter(club=club_id), 200
