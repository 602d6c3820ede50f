import re

import pytest
from django.contrib.humanize.templatetags.humanize import ordinal

from tests.factories import Event, names
from tournaments.services.base.tokens import entrant_path, revoke_link
from tournaments.services.entrants.attendance import drop
from tournaments.services.entrants.sign_up import sign_up
from tournaments.services.heats.clock import start_clock
from tournaments.services.matches.confirmation import confirm
from tournaments.services.matches.rounds import submit_round
from tournaments.services.matches.rulings import call_time

pytestmark = pytest.mark.django_db


def answer(client):
    """The first thing that the home says."""
    section = re.search(r'<section class="answer">(.*?)</section>', client.get("/play/").text, re.S)[1]
    return " ".join(re.sub(r"<.*?>|&nbsp;", " ", section).split())


def test_the_home_follows_a_player_through_the_day(client):
    event = Event(4, {"format": "swiss", "table_size": 4, "heats": 2})
    client.post(entrant_path(event["P3"]))
    assert "You're in" in answer(client)
    [match] = event.seat()
    assert answer(client) == f"Heat 1 Table 1, seat {names(match).index('P3') + 1}"
    call_time(actor=event.organiser, match=match, finish_round=True)
    assert "round 1 is the last" in answer(client)
    event.score(match, "P1", "P3", confirmed=False)
    assert "Check and confirm the result" in client.get("/play/").text
    event.score(match, "P1", "P3")
    assert "You came 2nd" in answer(client)
    event.play_heat("P3", "P2", "P4")
    assert answer(client) == "The tournament is over You won!"


def test_a_draft_heat_and_hidden_standings_are_not_shown(client):
    event = Event(4, standings_hidden=True, public=False)
    client.post(entrant_path(event["P1"]))
    event.play_heat()
    event.seat(publish=False)
    page = client.get("/play/").text
    assert "Heat 1, table 1" in page
    assert "Heat 2" not in page
    assert "Rank" not in page


def test_a_bye_and_a_drop_are_said(client):
    event = Event(5, {"format": "swiss", "table_size": 4, "heats": 2, "fill": "byes"})
    [match] = event.seat()
    [idle] = set(event.entrants) - set(names(match))
    client.post(entrant_path(event[idle]))
    assert "You have a bye" in answer(client)
    drop(actor=event.organiser, entrant=event[idle])
    assert "dropped out" in answer(client)


def test_a_player_is_told_whether_they_are_still_in(client):
    def said_to(name):
        client.post(entrant_path(event[name]))
        return answer(client)

    stages = {"format": "swiss", "table_size": 4, "heats": 1}, {"format": "knockout", "entrants": 6}
    event = Event(8, *stages)
    event.play_heat()
    top, _, third, _, _, sixth, seventh, _ = order = event.order()
    [match] = event.seat()
    assert "You did not make the cut" in said_to(seventh)
    assert "You go straight on" in said_to(top)
    event.score(match, *order)
    assert "You go on." in said_to(third)
    assert "That was your last match." in said_to(sixth)
    event.seat()
    assert "You are out" in said_to(sixth)
    assert "Heat 3 · Final" in said_to(top)


def test_a_poll_is_cheap_until_something_changes(client, django_assert_max_num_queries):
    event = Event(4)
    client.post(entrant_path(event["P1"]))
    [match] = event.seat()
    url = f"/play/as/{event['P1'].pk}/day/"
    seen = {"If-None-Match": client.get(url)["ETag"]}
    with django_assert_max_num_queries(3):
        assert client.get(url, headers=seen).status_code == 304
    start_clock(actor=event.organiser, heat=match.heat)
    assert "data-deadline" in client.get(url, headers=seen).text

    revoke_link(actor=event.organiser, entrant=event["P1"])
    assert client.get(url)["HX-Refresh"]
    assert "Your link has been revoked" in client.get("/play/").text


def test_nobody_is_told_that_they_won_a_place_which_they_share(client):
    event = Event(3, {"format": "swiss", "table_size": 3, "heats": 2})
    client.post(entrant_path(event["P1"]))
    [match] = event.seat()
    submit_round(actor=event.organiser, match=match, number=1, data={"scores": [7, 7, 7]})
    confirm(actor=event.organiser, match=match)
    assert "You share 1st place" in answer(client)


def test_the_waiting_list_promises_nothing_once_play_has_begun(client):
    event = Event(4, cap=4, sign_up=True)
    client.post(entrant_path(sign_up(tournament=event.tournament, name="Late")))
    assert "1st in line" in answer(client)
    event.seat()
    assert "The list no longer moves by itself" in answer(client)


def test_between_heats_another_tables_result_redraws_the_rank_and_reads_little_else(
    client, django_assert_max_num_queries
):
    event = Event(8)
    own, other = event.seat()
    entrant = own.seats.get(number=2).entrant
    client.post(entrant_path(entrant))
    event.score(own, own.seats.get(number=1).name, entrant.name)
    before = client.get(f"/play/as/{entrant.pk}/day/").text
    event.score(other)
    [rank] = (row.rank for row in event.standings().rows if row.entrant == entrant.pk)

    with django_assert_max_num_queries(3):
        after = client.get(f"/play/as/{entrant.pk}/day/").text

    assert rank > 2
    assert after == before.replace("<dd>2nd ", f"<dd>{ordinal(rank)} ") != before


def test_so_does_a_result_during_their_own_match_and_an_entry_before_play(
    client, django_assert_max_num_queries
):
    def redrawn_after(change):
        client.get(path)
        change()
        event.standings()
        with django_assert_max_num_queries(3):
            return client.get(path).text

    event = Event(7, {"format": "swiss", "table_size": 4, "heats": 2})
    client.post(entrant_path(event["P1"]))
    path = f"/play/as/{event['P1'].pk}/day/"
    assert "You're in" in redrawn_after(lambda: event.enter("Latecomer"))
    event.play_heat()
    own, other = sorted(event.seat(), key=lambda match: "P1" not in names(match))

    after = redrawn_after(lambda: event.score(other))

    [rank] = (row.rank for row in event.standings().rows if row.name == "P1")
    assert f"Table&nbsp;{own.table}," in after
    assert f"<dd>{ordinal(rank)} " in after
