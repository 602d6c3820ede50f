"""Turning the outbox's rows into deliveries and letters."""

from django.db import transaction

from tournaments.models import Delivery, Letter, News, Tournament
from tournaments.services.base import queue
from tournaments.services.base.locks import snapshot
from tournaments.services.base.steps import short_step
from tournaments.services.mail.notices import letters_for
from tournaments.services.mail.sending import post
from tournaments.services.webhooks.payloads import deliveries_for

BATCH = 50


def read_outbox(tournament_id: int) -> None:
    """Turn a tournament's news into deliveries and letters.

    Each row is deleted in the transaction that stores what follows from it, so it is passed on just once.
    """
    while True:
        with snapshot():
            news = list(News.objects.filter(tournament=tournament_id)[:BATCH])
            if not news:
                return
            tournament = Tournament.objects.select_related("club").get(pk=tournament_id)
            deliveries, letters = deliveries_for(tournament, news), letters_for(tournament, news)
        _pass_on(news, deliveries, letters)


def _pass_on(news: list[News], deliveries: list[Delivery], letters: list[Letter]) -> None:
    with short_step():
        if News.objects.filter(pk__in=[each.pk for each in news]).delete()[0] < len(news):
            # Another worker got to some of them first.
            transaction.set_rollback(True)
            return
        Delivery.objects.bulk_create(deliveries)
        queue.send("deliver", {each.webhook_id for each in deliveries})
        post(letters)
