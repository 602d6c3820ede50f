import json
import re
from html import unescape

import pytest
from django.test import Client

from tests.factories import Event, player
from tournaments.services.base.tokens import entrant_path
from tournaments.services.clubs.players import update_player
from tournaments.services.matches.moves import make_move, round_in_play

pytestmark = pytest.mark.django_db

ONLINE = {"format": "swiss", "table_size": 2, "heats": 1, "online": True}


def browser_of(actor):
    client = Client()
    client.post(entrant_path(actor.entrant))
    return client


def cards_shown(client, match):
    pages = [client.get(f"/play/m/{match.pk}/online/{part}").text for part in ("", "table/")]
    assert match.random_seed not in "".join(pages)
    return set(re.findall(r'aria-label="Card (\w+):', "".join(pages)))


def test_each_page_holds_its_own_hand_and_no_other():
    event = Event(2, ONLINE, game="bag-of-chips")
    (match,) = event.seat()
    for seat in (1, 2):
        actor = player(match, seat)
        assert cards_shown(browser_of(actor), match) == set(round_in_play(actor=actor, match=match)["hand"])
    organiser = Client()
    organiser.force_login(event.organiser.user)
    assert cards_shown(Client(), match) == cards_shown(organiser, match) == set()


def test_the_pads_routes_do_not_give_away_anothers_move():
    (match,) = Event(2, ONLINE, game="bag-of-chips").seat()
    move = round_in_play(actor=player(match, 1), match=match)["moves"][0]["move"]
    assert make_move(actor=player(match, 1), match=match, number=1, move=move).steps
    answer = browser_of(player(match, 2)).post(
        f"/play/m/{match.pk}/confirm/", {"version": 0}, content_type="application/json"
    )
    [table] = re.findall(r'data-table="(.*?)"', answer.json()["html"])
    assert json.loads(unescape(table))["steps"] == []


def test_an_open_table_follows_a_change_of_name(client):
    event = Event(2, ONLINE, game="swap")
    (match,) = event.seat()
    url = f"/play/m/{match.pk}/online/table/"
    seen = {"If-None-Match": client.get(url)["ETag"]}
    update_player(actor=event.organiser, player=event["P1"].player, name="Ada Quill", email="")
    assert "Ada Quill" in client.get(url, headers=seen).text


def test_a_duplicate_table_shows_the_other_tables_nothing():
    first, second = Event(4, ONLINE | {"duplicate": True}, game="swap").seat()
    page = browser_of(player(second)).get(f"/play/m/{first.pk}/online/").text
    assert "Hidden for now" in page
    assert "Die showing" not in page


@pytest.mark.parametrize("move", ["", "{", "[" * 400, "NaN", '{"discard": ["\\ud800", 1e999]}', "\x00"])
def test_a_move_that_makes_no_sense_is_refused_in_words(move):
    (match,) = Event(2, ONLINE, game="bag-of-chips").seat()
    answer = browser_of(player(match)).post(
        f"/play/m/{match.pk}/online/move/", {"round": 1, "turn": 0, "move": move}
    )
    assert answer.status_code == 400
    assert answer.json()["message"]


def test_a_spectator_cannot_move(client):
    (match,) = Event(2, ONLINE, game="swap").seat()
    sent = {"round": 1, "turn": 0, "move": '{"give": [], "take": []}'}
    assert client.post(f"/play/m/{match.pk}/online/move/", sent).status_code == 403
