from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from tests.support.receivers import send_everything
from tests.tournaments.services.mail.test_mail import with_addresses
from tournaments.services.mail.links import mail_links
from tournaments.services.webhooks.managing import add_webhook

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.slow]


def work(_):
    try:
        send_everything()
    finally:
        connection.close()


def test_workers_that_race_send_each_message_once_and_in_order(receiver, mail_server):
    event = with_addresses(16, {"format": "swiss", "table_size": 2, "heats": 1})
    add_webhook(**event.desk, club=event.tournament.club, url=receiver.url)
    matches = event.play_heat()
    mail_links(**event.whole)
    with ThreadPoolExecutor(4) as workers:
        list(workers.map(work, range(4)))
    assert [each.json["data"].get("match") for each in receiver.heard] == [
        *(None, *(match.pk for match in matches), None)
    ]
    assert len({each["To"] for each in mail_server.mail}) == len(mail_server.mail) == 16
