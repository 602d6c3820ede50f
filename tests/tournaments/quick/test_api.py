"""Quick matches, as an outside script meets them."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.replay import verify
from tests.factories import Event, player, run_tasks
from tests.support.api import Api
from tests.support.quick import TOURNAMENT_WORDS, play_online, quick_table
from tournaments.models import (
    AuditEntry,
    Club,
    Match,
    News,
    Player,
    QuickStart,
    QuickTable,
    Round,
    Tournament,
)
from tournaments.services.base import queue
from tournaments.services.progression.sweep import resend_owed_work
from tournaments.services.reports import backups
from tournaments.site import celery_app

pytestmark = pytest.mark.django_db

SHEET = {"game": "score-sheet", "seats": [{"name": "Ann"}, {"name": "Bo"}, {"name": "Cy"}]}
ONLINE = {
    "game": "bag-of-chips",
    "online": True,
    "seats": [{"bot": "random"}, {"name": "Ann"}, {"name": "Bo"}],
}


def start(body=SHEET, **more):
    started = Api().create("quick/", body | more)
    return started, Api(started["token"]), f"matches/{started['match']}/"


def token_in(link):
    return link.split("/")[-2]


def test_a_match_counts_at_once_and_its_keeper_can_put_it_right():
    started, keeper, path = start()
    assert started["link"].endswith(f"/quick/{started['token']}/")
    assert started["invitations"] == []
    assert keeper.put(f"{path}rounds/1/", {"scores": [1, 3, 2]})["status"] == "confirmed"
    corrected = keeper.post(f"{path}rounds/1/correct/", {"round": {"scores": [3, 1, 2]}})
    assert [seat["place"] for seat in corrected["seats"]] == [1, 3, 2]
    assert verify(keeper.get(f"{path}record/"))["places"] == [1, 3, 2]
    assert keeper.post(f"{path}rounds/1/take-back/")["status"] == "playing"


def test_a_match_that_was_ended_early_keeps_no_late_round():
    _, keeper, path = start(options={"rounds": 3})
    keeper.put(f"{path}rounds/1/", {"scores": [1, 3, 2]})
    assert keeper.post(f"{path}call-time/", {"finish_round": False})["finished"]
    for route in ("rounds", "late-rounds"):
        refusal = keeper.refused(409, "PUT", f"{path}{route}/2/", {"scores": [1, 1, 1]})
        assert "ended early" in refusal["detail"]
    assert not keeper.post(f"{path}withdraw-ruling/")["finished"]


@pytest.mark.parametrize(
    ("change", "code", "attr"),
    [
        ({"game": "chess"}, "unknown_game", "game"),
        ({"options": {"rounds": 0}}, "bad_option", "options"),
        ({"seats": []}, "table_size", "seats"),
        ({"seats": [{"name": "Ann"}] * 9}, "table_size", "seats"),
        ({"seats": [{"name": "Ann"}, {}]}, "required", "seats.1.name"),
        ({"seats": [{"name": "Ann"}, {"name": "B" * 101}]}, "too_long", "seats.1.name"),
        ({"seats": [{"name": "Ann"}, {"bot": "expert"}]}, "no_bots", "seats.1.bot"),
        ({"game": "swap", "seats": [{"bot": "remote"}, {"name": "Ann"}]}, "unknown_bot", "seats.0.bot"),
        ({"online": True}, "no_online_play", "online"),
    ],
)
def test_a_refusal_names_its_cause_and_stores_nothing(change, code, attr):
    refusal = Api().refused(400, "POST", "quick/", SHEET | change)
    assert (refusal["code"], refusal["attr"]) == (code, attr)
    assert not TOURNAMENT_WORDS.search(refusal["detail"])
    assert (Club.backstage.count(), QuickStart.objects.count()) == (0, 0)


def test_namesakes_are_told_apart():
    _, keeper, path = start(game="swap", seats=[{"name": "Ann"}, {"name": "ann"}, *[{"bot": "random"}] * 2])
    assert len({seat["display_name"] for seat in keeper.get(path)["seats"]}) == 4


def test_online_each_token_sees_and_plays_only_its_own_hand():
    started, ann, path = start(ONLINE)
    (invitation,) = started["invitations"]
    bo, follower = Api(invitation["token"]), Api(token_in(started["follow"]))
    hers, his, watched = (each.get(f"{path}play/")["in_play"] for each in (ann, bo, follower))
    assert (invitation["seat"], len(hers["hand"]), len(his["hand"]), watched["hand"]) == (3, 6, 6, None)
    assert not set(hers["hand"]) & set(his["hand"])
    assert ann.get(path)["random_seed"] is None

    move = {"move": his["moves"][0]["move"], "seat": 3}
    assert ann.refused(403, "POST", f"{path}rounds/1/moves/", move)["code"] == "not_your_seat"
    assert follower.refused(403, "POST", f"{path}rounds/1/moves/", move)["code"] == "not_at_table"
    for route in ("call-time", "rounds/1/take-back"):
        assert ann.refused(403, "POST", f"{path}{route}/")["code"] == "not_scorekeeper"
    bo.post(f"{path}rounds/1/moves/", move)

    play_online(QuickTable.objects.get())
    record = follower.get(f"{path}record/")
    assert record["random_seed"]
    assert verify(record)["valid"]
    assert bo.get(f"{path}review/")["total"]
    assert bo.create(f"{path}again/")["invitations"] == []


def test_playing_again_moves_the_first_seat_on_and_keeps_a_tally():
    started, keeper, path = start()
    assert keeper.refused(409, "POST", f"{path}again/")["code"] == "not_finished"
    keeper.put(f"{path}rounds/1/", {"scores": [3, 3, 1]})
    Api(token_in(started["follow"])).refused(403, "POST", f"{path}again/")
    second = keeper.create(f"{path}again/")
    assert keeper.create(f"{path}again/") == second
    assert second["token"] == started["token"]
    assert keeper.refused(409, "POST", f"{path}rounds/1/take-back/")["code"] == "played_again"
    keeper.put(f"{path}rounds/1/", {"scores": [3, 3, 1]})

    path = f"matches/{second['match']}/"
    played = keeper.put(f"{path}rounds/1/", {"scores": [3, 2, 1]})
    assert [seat["name"] for seat in played["seats"]] == ["Bo", "Cy", "Ann"]
    tally = keeper.create(f"{path}again/")["tally"]
    assert [(row["name"], row["wins"]) for row in tally] == [("Bo", 2), ("Ann", 1), ("Cy", 0)]
    assert len(set(Match.objects.values_list("random_seed", flat=True))) == 3


def test_a_tournament_match_is_not_played_again_or_deleted():
    event = Event(4)
    (match,) = event.seat()
    for actor in (event.organiser, player(match)):
        for route in ("again", "delete"):
            assert Api.of(actor).refused(409, "POST", f"matches/{match.pk}/{route}/")["code"] == "not_quick"


def test_the_keeper_is_no_organiser_of_anything_else():
    (match,) = Event(4, slug="cup").seat()
    _, keeper, path = start()
    keeper.refused(404, "POST", f"matches/{match.pk}/call-time/")
    keeper.refused(401, "POST", "tournaments/cup/heats/")
    keeper.refused(401, "GET", "me/")
    assert keeper.refused(409, "POST", f"{path}take-away/")["code"] == "quick_match"
    assert keeper.refused(409, "POST", f"{path}dispute/", {"reason": "No"})["code"] == "quick_match"


def test_each_address_may_start_only_so_many_an_hour(settings):
    settings.QUICK_PER_HOUR = 2
    _, keeper, path = start()
    keeper.put(f"{path}rounds/1/", {"scores": [3, 2, 1]})
    start()
    QuickStart.objects.update(at=timezone.now() - timedelta(minutes=50))
    refused = Api().send("POST", "quick/", SHEET)
    assert (refused.status_code, int(refused["Retry-After"]) in range(590, 601)) == (429, True)
    assert "10 minutes" in keeper.refused(429, "POST", f"{path}again/")["detail"]
    quick_table("Ann", "Bo", address="192.0.2.9")
    QuickStart.objects.update(at=timezone.now() - timedelta(minutes=61))
    start()
    assert QuickStart.objects.count() == 1


def test_a_block_of_ipv6_addresses_counts_as_one():
    for address in ("2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "::ffff:192.0.2.1", "192.0.2.1"):
        quick_table("Ann", "Bo", address=address)
    assert len(set(QuickStart.objects.values_list("address", flat=True))) == 3


def test_the_setting_turns_it_all_off(settings, client):
    started, keeper, path = start()
    assert "/quick/" in client.get("/").text
    settings.QUICK_MATCHES = False
    Api().refused(404, "POST", "quick/", SHEET)
    keeper.refused(401, "GET", path)
    assert [client.get(url).status_code for url in ("/quick/", f"/quick/{started['token']}/")] == [404, 404]
    assert "/quick/" not in client.get("/").text


def nothing_is_left():
    return not any(
        rows.exists()
        for rows in (Club.backstage, *(each.objects for each in (Tournament, Player, Round, AuditEntry)))
    )


def test_it_expires_and_the_sweep_leaves_nothing(monkeypatch, sent_tasks, django_capture_on_commit_callbacks):
    _, keeper, path = start()
    keeper.put(f"{path}rounds/1/", {"scores": [3, 2, 1]})
    began = timezone.now()

    def sweep_on_day(day):
        monkeypatch.setattr(timezone, "now", lambda: began + timedelta(days=day))
        with django_capture_on_commit_callbacks(execute=True):
            resend_owed_work()
        while sent_tasks:
            with django_capture_on_commit_callbacks(execute=True):
                run_tasks(sent_tasks)

    sweep_on_day(29)
    keeper.create(f"{path}again/")
    sweep_on_day(58)
    keeper.get(path)
    monkeypatch.setattr(timezone, "now", lambda: began + timedelta(days=60))
    keeper.refused(401, "GET", path)
    sweep_on_day(60)
    assert nothing_is_left()


def test_only_its_starter_deletes_it():
    started, ann, path = start(ONLINE)
    Api(started["invitations"][0]["token"]).refused(403, "POST", f"{path}delete/")
    ann.call("POST", f"{path}delete/", expect=204)
    assert nothing_is_left()


def test_its_bots_have_a_queue_of_their_own(monkeypatch, django_capture_on_commit_callbacks):
    (event,) = Event(2, {"format": "swiss", "online": True}, game="swap").seat()
    quick = [
        quick_table(first, "bot:random", game="swap", online=True).latest for first in ("A", "bot:random")
    ]
    queues = {}
    monkeypatch.setattr(celery_app, "send_task", lambda name, args, queue: queues.update({args[0]: queue}))
    with django_capture_on_commit_callbacks(execute=True):
        queue.send_to_bots([match.pk for match in (*quick, event)])
    assert queues == {event.pk: None, quick[0].pk: "quick", quick[1].pk: "quick"}
    assert "quick" in celery_app.amqp.queues


def test_bots_alone_play_to_the_end():
    _, starter, path = start(game="swap", seats=[{"bot": "greedy"}] * 2)
    play_online(QuickTable.objects.get())
    assert starter.get(path)["finished"]
    starter.create(f"{path}again/")


def test_nothing_is_left_for_webhooks_or_mail(settings):
    settings.MAIL_IS_SET = True
    play_online(quick_table("Ann", "bot:random", game="swap", options={"round_limit": 2}, online=True))
    assert not News.objects.exists()


def test_automatic_backups_see_no_event():
    before = backups.progress()
    _, keeper, path = start()
    keeper.put(f"{path}rounds/1/", {"scores": [3, 2, 1]})
    keeper.create(f"{path}again/")
    resend_owed_work()
    assert (backups.progress(), backups.is_play_going_on()) == (before, False)
