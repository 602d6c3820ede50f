"""Quick matches, as a browser without scripts meets them."""

import json
import re

import pytest
from django.test import Client

from games.play import play_match
from games.replay import verify
from tests.factories import names
from tests.support.quick import TOURNAMENT_WORDS, holder, phone_of, play_online, quick_table, words_of
from tests.tournaments.services.matches.test_moves import THROW
from tournaments.models import QuickTable
from tournaments.services.base.tokens import entrant_token
from tournaments.services.matches.moves import round_in_play
from tournaments.services.matches.rounds import submit_round

pytestmark = pytest.mark.django_db

SHEET = {"game": "score-sheet", "score-sheet-rounds": 1, "name1": "Ann", "name3": "<b>Bo</b>"}


def send(client, match, action, **body):
    body = json.dumps({"version": match.version, **body})
    return client.post(f"/play/m/{match.pk}/{action}/", body, "application/json").json()


def read(client, url):
    """A page of a quick match, which must be private and say nothing of tournaments."""
    page = client.get(url, follow=True)
    assert page.status_code == 200, url
    assert 'name="robots" content="noindex"' in page.text, url
    assert TOURNAMENT_WORDS.findall(words_of(page.text)) == [], url
    return page.text


def test_from_the_form_to_playing_again(client):
    read(client, "/quick/")
    sent = SHEET | {"receipt": "0123456789abcdef"}
    pad = client.post("/quick/", sent).url
    assert Client().post("/quick/", sent).url == pad
    table = QuickTable.objects.get()
    match = table.latest
    assert (pad, names(match)) == (f"/play/m/{match.pk}/", ["Ann", "<b>Bo</b>"])
    assert "<b>Bo" not in read(client, pad)

    assert "Play again" in send(client, match, "save", number=1, round={"scores": [2, 1]})["html"]
    for url in (pad, f"{pad}?round=1", *(f"/quick/m/{match.pk}/{page}" for page in ("", "share/"))):
        read(client, url)
    assert verify(client.get(f"/quick/m/{match.pk}/record.json").json())["places"] == [1, 2]

    second = client.post(f"/quick/m/{match.pk}/again/").url
    assert client.post(f"/quick/m/{match.pk}/again/").url == second != pad
    assert f'href="{second}"' in read(client, pad)
    assert "Wins so far" in read(client, second)
    start = read(client, "/quick/")
    assert f'href="{second}"' in start
    assert '<option value="Ann">' in start


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"name3": ""}, "seats 2 to 8 players"),
        ({"game": ""}, "Choose a game"),
        ({"bot3": "expert"}, "has no bots"),
        ({"score-sheet-rounds": 0}, "options needs changing"),
        ({"score-sheet-sum": '["many"]'}, "many"),
    ],
)
def test_a_refused_form_keeps_the_names(client, change, message):
    page = client.post("/quick/", SHEET | change).text
    assert message in page
    assert 'value="Ann"' in page
    assert not QuickTable.objects.exists()


@pytest.mark.parametrize("game", ["bag-of-chips", "swap"])
def test_one_tap_plays_against_the_bots_with_the_rules_on_show(client, game):
    url = client.post("/quick/", {"against_bots": game}).url
    table = QuickTable.objects.get()
    match = table.latest
    assert [seat.bot for seat in match.seats.all()] == ["", "greedy", "greedy", "greedy"]
    assert match.options == match.rules.read_options(None)
    assert "How to play" in read(client, url)


def test_a_finished_online_table_leads_to_all_that_follows():
    table = quick_table("Ann", "Bo", "bot:random", game="swap", options={"round_limit": 2}, online=True)
    match, phone = play_online(table), phone_of(table.host)
    page = read(phone, f"/play/m/{match.pk}/")
    assert match.random_seed in page
    assert "Play again" in page
    assert "Play again" not in read(phone_of(table.follower), f"/play/m/{match.pk}/")
    assert re.search(r"· <bdi>Bo</bdi>", read(phone, f"/play/m/{match.pk}/review/?seat=2"))
    assert 'id="replay"' in read(phone, f"/quick/m/{match.pk}/")


def test_a_phone_has_one_seat_and_only_the_starter_has_the_others_links():
    table = quick_table("Ann", "Bo", game="bag-of-chips", online=True)
    match, bo = table.latest, holder(table, "Bo")
    ann, share = phone_of(table.host), f"/quick/m/{match.pk}/share/"
    assert entrant_token(bo.entrant) in read(ann, share)
    for other in (bo.entrant, table.follower):
        assert entrant_token(table.host) not in read(phone_of(other), share)
    assert entrant_token(bo.entrant) not in read(phone_of(table.follower), share)

    page = read(ann, f"/quick/{entrant_token(bo.entrant)}/")
    assert "stays in the seat of Ann" in page
    shown = re.findall(r'name="pick" value="([^"]+)"', page)
    assert shown == round_in_play(actor=holder(table), match=match)["hand"]


def test_a_follower_watches_and_changes_nothing():
    table = quick_table("Ann", "Bo")
    match, follower = table.latest, phone_of(table.follower)
    assert follower.get(f"/play/m/{match.pk}/").url == f"/quick/m/{match.pk}/"
    live = f"/quick/m/{match.pk}/?live=1"
    seen = {"If-None-Match": follower.get(live)["ETag"]}
    assert follower.get(live, headers=seen).status_code == 304
    body = {"version": 1, "number": 1, "round": {"scores": [1, 2]}}
    assert follower.post(f"/play/m/{match.pk}/save/", body, "application/json").status_code == 403
    send(phone_of(table.host), match, "save", number=1, round={"scores": [2, 1]})
    assert "<bdi>Ann</bdi> wins" in follower.get(live, headers=seen).text
    follower.post(f"/quick/m/{match.pk}/delete/")
    assert QuickTable.objects.exists()


def test_beside_a_bot_the_keeper_takes_back_what_an_organiser_would():
    table = quick_table("Ann", "bot:greedy", game="swap")
    phone = phone_of(table.host)
    assert "refusal" not in send(phone, table.latest, "turn", number=1, chance=THROW)
    read(phone, f"/play/m/{table.latest.pk}/")
    for action, body in (("take-back-move", {}), ("turn", {"number": 1, "chance": {"dice": [1, 1, 1, 1]}})):
        assert not TOURNAMENT_WORDS.search(send(phone, table.latest, action, **body)["refusal"]["message"])
    assert "refusal" not in send(phone, table.latest, "take-back-throw")
    assert table.latest.steps == []


def test_ending_early_and_carrying_on():
    table = quick_table("Ann", "Bo", options={"rounds": 5})
    phone = phone_of(table.host)
    send(phone, table.latest, "save", number=1, round={"scores": [2, 1]})
    ended = send(phone, table.latest, "end")["html"]
    assert "<bdi>Ann</bdi> wins" in ended
    assert not TOURNAMENT_WORDS.search(words_of(ended))
    send(phone, table.latest, "resume")
    assert not table.latest.finished


def test_a_winning_score_that_is_too_low_sends_nobody_to_an_organiser():
    table = quick_table("Ann", "Bo", options={"winner_at_least": 10})
    refusal = send(phone_of(table.host), table.latest, "save", number=1, round={"scores": [9, 1]})["refusal"]
    assert refusal["code"] == "winner_short"
    assert not TOURNAMENT_WORDS.search(refusal["message"])


def test_a_deleted_match_says_so():
    table = quick_table("Ann", "Bo")
    phone, link, url = phone_of(table.host), entrant_token(table.host), f"/quick/m/{table.latest.pk}/"
    assert phone.post(f"{url}delete/").url == "/quick/"
    assert "Ann" not in read(phone, "/quick/")
    for page in (phone.get(url), phone.get(f"/quick/{link}/")):
        assert (page.status_code, "deleted after 30 days" in page.text) == (404, True)


@pytest.mark.parametrize(
    ("game", "online", "offered"),
    [("bag-of-chips", False, False), ("bag-of-chips", True, True), ("swap", False, True)],
)
def test_the_result_offers_the_review_only_where_choices_are_recorded(game, online, offered):
    table = quick_table("Ann", "Bo", game=game, online=online)
    match = play_online(table) if online else table.latest
    if not online:
        for number, played in enumerate(play_match(game, match.options, ["greedy"] * 2, "seed").rounds, 1):
            submit_round(actor=holder(table), match=match, number=number, data=played)

    page = read(phone_of(table.host), f"/quick/m/{match.pk}/")

    assert "Play again" in page
    assert ("Compare with the expert" in page) is offered
