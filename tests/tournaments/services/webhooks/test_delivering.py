import time
from contextlib import suppress
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from standardwebhooks import Webhook as Verifier

from tests.factories import Event, history, refused
from tests.support.api import Api
from tests.support.receivers import read_all_news, send_everything
from tournaments.models import Delivery, News, Webhook
from tournaments.services.archives import export_archive, import_archive
from tournaments.services.clubs.anonymising import anonymise_player
from tournaments.services.clubs.players import update_player
from tournaments.services.clubs.privacy import set_club_privacy
from tournaments.services.clubs.setup import delete_tournament, update_tournament
from tournaments.services.heats.publishing import take_back_heat
from tournaments.services.heats.seats import swap_entrants
from tournaments.services.imports.results import import_results, preview_results, read_results_upload
from tournaments.services.outbox.owed import forget_old_messages
from tournaments.services.webhooks import delivering, discord, managing, posting

pytestmark = pytest.mark.django_db

ONE_HEAT = {"format": "swiss", "table_size": 4, "heats": 1}


def hooked(receiver, players=4, stage=ONE_HEAT, hook=None, **settings):
    event = Event(players, stage, **settings)
    event.desk = {"actor": event.organiser}
    event.webhook = managing.add_webhook(
        **event.desk, club=event.tournament.club, url=receiver.url, **hook or {}
    )
    return event


def stored():
    return Webhook.objects.get()


def skip_the_wait():
    Webhook.objects.update(retry_at=None)
    send_everything()


def test_a_tournament_is_told_in_order_and_signed(receiver):
    event = Event(4, ONE_HEAT, slug="cup")
    api, path = Api.of(event.organiser), f"clubs/{event.tournament.club_id}/webhooks/"
    made = api.create(path, {"url": receiver.url})
    event.play_heat("P3")
    send_everything()
    send_everything()

    assert receiver.types == ["heat.published", "match.confirmed", "tournament.finished"]
    seated, played, final = (
        Verifier(made["secret"]).verify(e.body, e.headers)["data"] for e in receiver.heard
    )
    assert {seat["name"] for seat in seated["tables"][0]["seats"]} == {"P1", "P2", "P3", "P4"}
    assert {seat["name"]: seat["place"] for seat in played["seats"]} == {"P3": 1, "P1": 2, "P2": 3, "P4": 4}
    assert (final["tournament"]["slug"], final["standings"][0]["name"]) == ("cup", "P3")
    log = api.get(f"{path}{made['id']}/deliveries/")["results"]
    assert [(each["status"], each["http_status"]) for each in log] == [("delivered", 204)] * 3
    elsewhere = [api.get(path), api.get(f"{path}{made['id']}/"), history(event.tournament.club)]
    assert made["secret"] not in str(elsewhere)
    assert not News.objects.exists()


def test_a_club_with_no_subscriber_pays_no_query(receiver):
    hooked(receiver)
    event = Event(8, confirmation="none")
    match = event.seat()[0]
    with CaptureQueriesContext(connection) as queries:
        event.score(match, confirmed=False)
    about = [q["sql"] for q in queries if any(w in q["sql"] for w in ("webhook", "_news", "_revision"))]
    assert [sql.split()[0] for sql in about] == ["UPDATE"]
    assert not News.objects.exists()


def test_a_failure_holds_the_rest_back_and_is_tried_again_under_the_same_id(receiver):
    receiver.answers = [500, (307, {"Location": "/elsewhere"})]
    hooked(receiver).play_heat()
    send_everything()
    send_everything()
    assert len(receiver.heard) == 1
    assert stored().retry_at < timezone.now() + timedelta(seconds=10)
    skip_the_wait()
    assert Delivery.objects.last().problem == "redirect"
    skip_the_wait()
    assert receiver.types == ["heat.published"] * 3 + ["match.confirmed", "tournament.finished"]
    assert len({each.headers["webhook-id"] for each in receiver.heard}) == 3
    assert ({each.path for each in receiver.heard}, stored().failures) == ({"/hook"}, 0)


def test_lasting_failure_pauses_it_and_resuming_sends_what_waited(receiver):
    receiver.answers = [503] * (len(delivering.BACK_OFF) + 1)
    event = hooked(receiver)
    (match,) = event.seat()
    for _ in range(len(receiver.answers) + 2):
        skip_the_wait()
    assert (stored().paused, len(receiver.heard)) == ("failing", len(delivering.BACK_OFF) + 1)
    event.score(match)
    receiver.heard.clear()
    managing.send_test(**event.desk, webhook=event.webhook)
    send_everything()
    managing.resume_webhook(**event.desk, webhook=event.webhook)
    send_everything()
    assert receiver.types == ["webhook.test", "heat.published"]


def test_a_message_that_is_refused_for_itself_lets_the_rest_go_and_can_be_sent_again(receiver):
    receiver.answers = [413] * 3
    event = hooked(receiver)
    event.play_heat()
    for _ in range(4):
        skip_the_wait()
    assert [each.status for each in Delivery.objects.all()] == ["delivered", "delivered", "failed"]
    managing.send_again(**event.desk, delivery=Delivery.objects.last())
    send_everything()
    assert receiver.heard[-1].headers["webhook-id"] == receiver.heard[0].headers["webhook-id"]


@pytest.mark.parametrize(("format", "status"), [("standard", 410), ("discord", 404)])
def test_an_address_that_is_gone_is_paused_at_once(receiver, format, status):
    receiver.answers = [status]
    hooked(receiver, hook={"format": format}).play_heat()
    skip_the_wait()
    skip_the_wait()
    assert (stored().paused, len(receiver.heard)) == ("gone", 1)


def test_a_receiver_that_answers_a_byte_at_a_time_is_cut_off(receiver, monkeypatch):
    def dribble(handler):
        with suppress(OSError):
            for _ in range(200):
                handler.wfile.write(b"H")
                time.sleep(0.02)

    monkeypatch.setattr(posting, "SECONDS", 0.2)
    receiver.answers, began = [dribble], time.monotonic()
    with pytest.raises(posting.NoReply) as failure:
        posting.post(receiver.url, b"{}", {})
    assert (failure.value.problem, time.monotonic() - began < 3) == ("timeout", True)


def test_an_address_that_is_no_longer_allowed_gets_nothing(receiver, settings):
    hooked(receiver).seat()
    settings.WEBHOOK_HOSTS = []
    send_everything()
    assert (receiver.heard, Delivery.objects.get().problem) == ([], "refused_address")


def test_one_worker_at_a_time_and_a_dead_ones_hold_runs_out(receiver):
    event = hooked(receiver)
    event.seat()
    read_all_news()
    for ahead, sent in ((10, 0), (-1, 1)):
        Webhook.objects.update(held_until=timezone.now() + timedelta(seconds=ahead))
        delivering.deliver(event.webhook.pk)
        assert len(receiver.heard) == sent


@pytest.mark.parametrize("private", [False, True])
def test_only_an_organisers_choice_sends_what_the_public_may_not_see(receiver, private):
    event = hooked(receiver, hook={"private": private}, standings_hidden=True)
    event.play_heat()
    send_everything()
    assert bool(receiver.heard[-1].json["data"]["standings"]) == private
    receiver.heard.clear()
    Event(4, ONE_HEAT, organiser=event.organiser, public=False).seat()
    hidden_since = Event(4, ONE_HEAT, organiser=event.organiser)
    hidden_since.seat()
    read_all_news()
    update_tournament(**event.desk, tournament=hidden_since.tournament, public=False)
    send_everything()
    assert len(receiver.heard) == 2 * private


def test_a_draft_is_never_told_but_changes_to_a_published_heat_are(receiver):
    event = hooked(receiver, 8)

    def swap():
        first, second = (match.seats.all()[0].entrant for match in event.matches(1))
        swap_entrants(**event.desk, heat=event.tournament.heats.get(), first=first, second=second)

    event.seat(publish=False)
    swap()
    event.seat()
    swap()
    send_everything()
    swap()
    take_back_heat(**event.desk, heat=event.tournament.heats.get())
    send_everything()
    assert receiver.types == ["heat.published", "heat.reseated", "heat.taken_back"]


def test_a_correction_reopens_and_confirms_again(receiver):
    event = hooked(receiver, 8, hook={"types": ["match.confirmed", "match.reopened"]})
    match = event.score(event.seat()[0])
    send_everything()
    event.score(match, match.seats.all()[3].name, match.seats.all()[2].name)
    send_everything()
    assert receiver.types == ["match.confirmed", "match.reopened", "match.confirmed"]


def test_an_anonymised_name_is_in_no_message_that_was_waiting(receiver):
    event = hooked(receiver, hook={"private": True})
    event.play_heat()
    player = update_player(**event.desk, player=event["P1"].player, name="Ottoline", email="")
    read_all_news()
    assert "Ottoline" not in str(list(Delivery.objects.values()))
    anonymise_player(**event.desk, player=player)
    send_everything()
    assert [b"Ottoline" in each.body for each in receiver.heard] == [False] * 3


def test_imports_previews_and_deleting_flood_nobody(receiver):
    event = hooked(receiver, stage={"format": "swiss", "table_size": 2, "heats": 2})
    whole = event.desk | {"tournament": event.tournament}
    sheet = "1,1,P1,3,P2,1\n1,2,P3,3,P4,1\n2,1,P1,3,P3,1\n2,2,P2,3,P4,1"
    rows = read_results_upload(source=sheet).rows
    preview_results(**whole, rows=rows)
    assert not News.objects.exists()
    import_results(**whole, rows=rows)
    send_everything()
    assert receiver.types == ["results.imported", "tournament.finished"]
    copy = import_archive(**event.desk, club=event.tournament.club, data=export_archive(**whole).content)
    assert not News.objects.exists()

    delete_tournament(**event.desk, tournament=copy)
    doomed = Event(4, ONE_HEAT, organiser=event.organiser)
    (match,) = doomed.seat()
    read_all_news()
    doomed.score(match)
    delete_tournament(**event.desk, tournament=doomed.tournament)
    send_everything()
    assert len(receiver.heard) == 2

    Delivery.objects.filter(type="results.imported").update(at=timezone.now() - timedelta(days=31))
    forget_old_messages()
    assert Delivery.objects.count() == 1


def test_adding_twice_and_unknown_types_are_refused(receiver):
    event = hooked(receiver)
    with refused("webhook_exists", 409):
        managing.add_webhook(**event.desk, club=event.tournament.club, url=receiver.url)
    with refused("unknown_type", 400):
        managing.change_webhook(**event.desk, webhook=event.webhook, types=["turn"])


def test_in_discord_a_name_stays_text_and_a_long_seating_is_split_and_resumed(receiver):
    event = hooked(receiver, 0, hook={"format": "discord"}, name="*Cup*")
    for number in range(24):
        event.enter(f"{number}@everyone<@1>[x](http://a.invalid)||{'🎲_' * 25}")
    limited = (429, {}, b'{"retry_after": 64.5}')
    receiver.answers = [(200, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "20.5"}), limited]
    event.seat()
    for heard, seconds in ((1, 20.5), (2, 64.5)):
        skip_the_wait()
        send_everything()
        assert len(receiver.heard) == heard
        assert seconds - 5 < (stored().retry_at - timezone.now()).total_seconds() <= seconds
    skip_the_wait()

    assert receiver.heard.pop(1).body == receiver.heard[1].body
    for each in receiver.heard:
        assert len(each.json["content"].encode("utf-16-le")) <= 4000
        assert (each.path, each.json["allowed_mentions"]) == ("/hook?wait=true", {"parse": []})
    text = "\n".join(each.json["content"] for each in receiver.heard)
    assert text.startswith("**\\*Cup\\*** · Heat 1 is seated.")
    assert [line.partition(":")[0] for line in text.splitlines()[1:-1]] == [f"Table {n}" for n in range(1, 7)]
    assert not any(markup in text for markup in ("@everyone", "<@1>", "](", "||", "http://a"))
    assert Delivery.objects.get().status == "delivered"


def test_every_type_has_words_for_discord(receiver):
    event = hooked(receiver, 5, hook={"format": "discord"})
    event.seat()
    take_back_heat(**event.desk, heat=event.tournament.heats.get())
    match = event.play_heat("P2")[0]
    send_everything()
    event.score(match, "P5", "P4", "P3", confirmed=False)
    managing.send_test(**event.desk, webhook=event.webhook)
    send_everything()
    text = "\n".join(each.json["content"] for each in receiver.heard)
    for words in ("taken back", "1\\. P2 (5)", "is finished", "open again", "no longer final", "a test"):
        assert words in text
    assert len(discord.next_message(["x" * 2100])[0]["content"]) == 2000


@pytest.mark.parametrize(("private", "names"), [(False, ["Ottoline Q."]), (True, ["Ottoline Quist"] * 2)])
def test_short_names_and_unlisted_tournaments_stay_so(receiver, private, names):
    first = hooked(receiver, hook={"private": private})
    set_club_privacy(**first.desk, club=first.tournament.club, shown_as="initial")
    for listed in (True, False):
        event = Event(3, ONE_HEAT, organiser=first.organiser, listed=listed)
        event.enter("Ottoline Quist")
        event.seat()
    send_everything()
    seats = (seat for each in receiver.heard for seat in each.json["data"]["tables"][0]["seats"])
    assert [seat["name"] for seat in seats if seat["name"].startswith("O")] == names
