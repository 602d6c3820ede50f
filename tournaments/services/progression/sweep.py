"""Brokers lose work. The database says what is still owed, and this sends it again."""

from django.db.models import Exists, F, OuterRef, Q
from django.utils import timezone

from tournaments.models import Match, Tournament
from tournaments.services.base import backstage, queue
from tournaments.services.base.due import has_come
from tournaments.services.progression.lineups import RESEND_AFTER
from tournaments.services.progression.progress import move_on
from tournaments.services.ranking.final_ranks import ids_behind
from tournaments.services.ranking.rating_steps import clubs_behind


def resend_owed_work() -> None:
    on_the_move_clock = Q(move_deadline=F("bots_due_at"))
    due = Match.objects.filter(has_come("bots_due_at", RESEND_AFTER, further_for=on_the_move_clock))
    owed = list(due.filter(bots_due_at__isnull=False).order_by("pk").values_list("pk", flat=True))
    # One at a time, so as never to hold two matches' locks.
    for pk in owed:
        due.filter(pk=pk).update(bots_due_at=timezone.now() + RESEND_AFTER)
    queue.send_to_bots(owed)

    unconfirmed = Match.objects.filter(tournament=OuterRef("pk")).unconfirmed()
    behind = Tournament.objects.filter(~Exists(unconfirmed), revision__settled__lt=F("revision__standings"))
    for pk in behind.filter(expires_at=None).values_list("pk", flat=True):
        move_on(pk)
    backstage.clear_abandoned()
    queue.send("rate_club", clubs_behind(), patient=True)
    queue.send("store_ranks", ids_behind(), patient=True)
