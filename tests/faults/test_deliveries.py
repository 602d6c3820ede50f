"""A real worker is killed while a receiver and a mail server each hold one of its messages unanswered."""

import asyncio
import threading
from collections import Counter

import pytest
from django.utils import timezone
from standardwebhooks import Webhook as Verifier

from benchmarks.stack.processes import wait_for
from tests.factories import Event
from tests.support.skips import posix_only
from tournaments.models import Delivery, Letter, News
from tournaments.services.clubs.players import update_player
from tournaments.services.mail.links import mail_links
from tournaments.services.webhooks.managing import add_webhook

pytestmark = [posix_only, pytest.mark.slow]

PLAYERS = 24


def test_no_webhook_and_no_email_is_lost_to_sigkill(deployment, receiver, mail_server):
    deployment.env |= {"ROUNDKEEPER_WEBHOOK_HOSTS": "127.0.0.1", "EMAIL_URL": mail_server.url}
    killed, mail_is_held = threading.Event(), threading.Event()

    async def hold_the_fifth():
        if len(mail_server.mail) == 4 and not killed.is_set():
            mail_is_held.set()
            await asyncio.sleep(600)

    mail_server.before_taking = hold_the_fifth
    receiver.answers = [204, 204, lambda _: killed.wait(600)]
    event = Event(PLAYERS, {"format": "swiss", "table_size": 2, "heats": 1})
    desk = {"actor": event.organiser}
    webhook = add_webhook(**desk, club=event.tournament.club, url=receiver.url)
    for name, entrant in event.entrants.items():
        update_player(**desk, player=entrant.player, name=name, email=f"{name}@example.org")
    matches = event.seat()
    for match in matches[:6]:
        event.score(match)
    mail_links(**desk, tournament=event.tournament)

    worker = deployment.worker()
    wait_for(lambda: len(receiver.heard) == 3 and mail_is_held.is_set(), "both to be in mid-delivery")
    # Neither holds up a bot.
    bots = Event(0, {"format": "swiss", "table_size": 4, "heats": 1}, game="swap", bots=4)
    bots.seat()
    wait_for(lambda: bots.tournament.matches.confirmed().exists(), "the bots to play")
    assert Delivery.objects.filter(attempts__gt=0).count() == 2
    worker.kill()
    killed.set()
    for match in matches[6:]:
        event.score(match)

    deployment.worker()
    deployment.scheduler()
    # The webhook's hold runs out in real time. The letter's is a minute, so that wait is skipped.
    Letter.objects.update(due_at=timezone.now())
    owed = (News.objects.all(), Delivery.objects.waiting(), Letter.objects.waiting())
    wait_for(lambda: not any(rows.exists() for rows in owed), "everything to be sent", seconds=90)

    heard = {
        e.headers["webhook-id"]: Verifier(webhook.secret).verify(e.body, e.headers) for e in receiver.heard
    }
    assert [(each["type"], each["data"].get("match")) for each in heard.values()] == [
        ("heat.published", None),
        *(("match.confirmed", match.pk) for match in matches),
        ("tournament.finished", None),
    ]
    # Only the one that died with the worker came twice, and then before any later one.
    assert len(receiver.heard) == len(heard) + 1
    assert receiver.heard[2].headers["webhook-id"] == receiver.heard[3].headers["webhook-id"]
    assert Counter(each["To"] for each in mail_server.mail) == {
        f"p{number}@example.org": 1 for number in range(1, PLAYERS + 1)
    }
    assert webhook.secret not in deployment.logs
