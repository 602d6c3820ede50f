"""Webhooks and mail: whatever has been done meanwhile, the news can be worded, and tells no secret."""

import json
from unittest import mock

from django.core import mail
from django.test import override_settings

from tests.stateful.actions.privacy import names_withheld
from tests.stateful.hall import action, pick
from tests.support.receivers import send_everything
from tournaments.models import Delivery, Letter, News
from tournaments.services.base.tokens import entrant_link
from tournaments.services.clubs.players import update_player
from tournaments.services.mail.links import mail_links
from tournaments.services.webhooks import managing, posting


@action(weight=2)
def add_a_webhook(hall, chance):
    format, private = chance.choice(["standard", "discord"]), chance.random() < 0.3
    url = f"https://{format}.invalid/{'private' * private}"
    hall.attempt(managing.add_webhook, club=hall.tournament.club, url=url, format=format, private=private)


@action
def pause_or_resume_a_webhook(hall, chance):
    webhook = pick(chance, hall.tournament.club.webhooks.all())
    hall.must(managing.resume_webhook if webhook.paused else managing.pause_webhook, webhook=webhook)


@action(weight=2)
def deliver(hall, chance):
    with mock.patch.object(posting, "post", return_value=posting.Reply(204, {})) as post:
        send_everything()
    assert not News.objects.exists()
    assert not Delivery.objects.waiting().filter(webhook__paused="").exists()
    withheld = names_withheld(hall)
    for url, body, _ in (call.args for call in post.call_args_list):
        told = json.loads(body)
        if "/private" not in url and hall.tournament.slug in body.decode():
            assert not [name for name in withheld if name in body.decode()]
            if any(short in body.decode() for short in withheld.values()):
                hall.reached("a_webhook_is_told_short_names")
        assert len(told.get("content", "")) <= 2000
        assert b"example.org" not in body
        if told.get("type") == "match.confirmed":
            assert None not in [seat["place"] for seat in told["data"]["seats"]]


@action
@override_settings(MAIL_IS_SET=True)
def email_the_links(hall, chance):
    entrant = pick(chance, hall.entrants(bot="", player__anonymised=False, status="present"))
    address = f"{hall.new_name().split()[0].lower()}@example.org"
    hall.must(update_player, player=entrant.player, name=entrant.player.name, email=address)
    with mock.patch.object(posting, "post", return_value=posting.Reply(204, {})):
        for _ in range(2):
            hall.must(mail_links, tournament=hall.tournament)
            send_everything()
    (email,) = (each for each in mail.outbox if each.to == [address] and entrant_link(entrant) in each.body)
    assert "List-Unsubscribe" in email.extra_headers
    assert not Letter.objects.waiting().exists()
    mail.outbox.clear()
