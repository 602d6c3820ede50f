"""Brokers lose work. The database says what is still owed, and this sends it again."""

from django.db.models import Exists, F, OuterRef
from django.utils import timezone

from tournaments.models import Match, Tournament
from tournaments.services.base import queue
from tournaments.services.progression.lineups import RESEND_AFTER
from tournaments.services.progression.progress import move_on


def resend_owed_work() -> None:
    now = timezone.now()
    owed = list(Match.objects.filter(bots_due_at__lte=now).order_by("pk").values_list("pk", flat=True))
    # One at a time, so as never to hold two matches' locks.
    for pk in owed:
        Match.objects.filter(pk=pk, bots_due_at__lte=now).update(bots_due_at=now + RESEND_AFTER)
    queue.send("play_match", owed)

    unconfirmed = Match.objects.filter(tournament=OuterRef("pk")).unconfirmed()
    behind = Tournament.objects.filter(~Exists(unconfirmed), revision__settled__lt=F("revision__standings"))
    for pk in behind.values_list("pk", flat=True):
        move_on(pk)
