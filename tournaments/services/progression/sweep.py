"""Brokers lose work. The database says what is still owed, and this sends it again."""

from django.db.models import Exists, F, OuterRef, Q
from django.utils import timezone

from tournaments.models import Match, Tournament
from tournaments.services.base import backstage, queue
from tournaments.services.progression.lineups import RESEND_AFTER
from tournaments.services.progression.progress import move_on
from tournaments.services.ranking.final_ranks import ids_behind
from tournaments.services.ranking.rating_steps import clubs_behind


def resend_owed_work() -> None:
    now = timezone.now()
    # Only a move's deadline is ever set this far ahead. Anything else means that the clock has been put back.
    put_back = Q(bots_due_at__gt=now + 2 * RESEND_AFTER) & ~Q(move_deadline=F("bots_due_at"))
    due = Match.objects.filter(Q(bots_due_at__lte=now) | put_back)
    owed = list(due.filter(bots_due_at__isnull=False).order_by("pk").values_list("pk", flat=True))
    # One at a time, so as never to hold two matches' locks.
    for pk in owed:
        due.filter(pk=pk).update(bots_due_at=now + RESEND_AFTER)
    queue.send_to_bots(owed)

    unconfirmed = Match.objects.filter(tournament=OuterRef("pk")).unconfirmed()
    behind = Tournament.objects.filter(~Exists(unconfirmed), revision__settled__lt=F("revision__standings"))
    for pk in behind.filter(expires_at=None).values_list("pk", flat=True):
        move_on(pk)
    backstage.clear_abandoned()
    queue.send("rate_club", clubs_behind(), patient=True)
    queue.send("store_ranks", ids_behind(), patient=True)
