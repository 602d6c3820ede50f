"""What is still to be sent: found again by the sweep, and forgotten when it is old."""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from tournaments.models import Delivery, Letter, News
from tournaments.services.base import queue
from tournaments.services.mail.sending import due_letters, wake
from tournaments.services.webhooks.delivering import due_webhooks

LOG_KEPT = timedelta(days=30)
# Far longer than any move may take, since a letter's row is what keeps it from being sent twice.
PASSING_LETTERS_KEPT = timedelta(days=180)
FORGOTTEN_AT_ONCE = 900


def resend_owed_messages() -> None:
    queue.send("read_outbox", News.objects.order_by().values_list("tournament", flat=True).distinct())
    queue.send("deliver", due_webhooks())
    if due_letters().exists():
        wake()


def forget_old_messages() -> None:
    now = timezone.now()
    passing = Q(kind__in=(Letter.Kind.TURN, Letter.Kind.PASSWORD))
    for old in (
        Delivery.objects.filter(at__lt=now - LOG_KEPT),
        Letter.objects.filter(passing, created_at__lt=now - PASSING_LETTERS_KEPT),
    ):
        while ids := list(old.order_by().values_list("pk", flat=True)[:FORGOTTEN_AT_ONCE]):
            old.filter(pk__in=ids).delete()


def drop_owed_messages() -> None:
    """Drop all that waits to be sent. For a restore: it has most likely been sent since the backup."""
    News.objects.all().delete()
    Delivery.objects.waiting().update(status=Delivery.Status.DROPPED)
    Letter.objects.waiting().update(status=Letter.Status.DROPPED)
