"""A table's call for an organiser, through the API, the panel and a player's pages."""

from django.test import Client

from tests.factories import Event, fresh, history, player
from tests.support.api import Api
from tests.tournaments.panel.desk import signed_in
from tournaments.services.base.tokens import entrant_path
from tournaments.services.heats.publishing import take_back_heat
from tournaments.services.matches.calls import call_organiser, close_call, open_calls
from tournaments.services.reports.watching import look, read_topics


def test_calls_are_listed_in_order_and_a_second_tap_keeps_the_place(db):
    event = Event(12, slug="cup")
    first, second, third = event.seat()
    desk = Api.of(event.organiser)
    for match, seat in ((third, 1), (first, 1), (third, 2), (second, 1)):
        assert Api.of(player(match, seat)).post(f"matches/{match.pk}/call/")["called_at"]
    assert [each["table"] for each in desk.get("tournaments/cup/calls/")["results"]] == [3, 1, 2]

    desk.delete(f"matches/{third.pk}/call/")
    desk.delete(f"matches/{third.pk}/call/")
    Api.of(player(second, 2)).delete(f"matches/{second.pk}/call/")
    assert list(open_calls(event.tournament)) == [first]
    assert [line.rpartition(": ")[2] for line in history(third)] == [
        "answered the table’s call",
        "called the organiser",
    ]


def test_a_call_holds_nothing_up_and_outlasts_the_result(db):
    event = Event(8)
    match, _ = event.seat()
    assert call_organiser(actor=player(match), match=match).version == match.version
    assert event.score(match).status == "confirmed"
    assert list(open_calls(event.tournament)) == [match]

    tables = read_topics("tables")
    before = look(event.tournament.pk, tables).marks[tables[0]]
    close_call(actor=event.organiser, match=match)
    assert look(event.tournament.pk, tables).marks[tables[0]] != before


def test_taking_the_heat_back_ends_its_calls(db):
    event = Event(4)
    (match,) = event.seat()
    call_organiser(actor=player(match), match=match)
    take_back_heat(actor=event.organiser, heat=match.heat)
    assert not open_calls(event.tournament)


def test_the_panel_answers_only_the_call_that_it_showed(db):
    event = Event(4, slug="cup")
    (match,) = event.seat()
    desk, path = signed_in(event.organiser.user), f"/admin/t/cup/matches/{match.pk}/answer-call/"
    shown = call_organiser(actor=player(match), match=match).called_at
    assert path in desk.get("/admin/t/cup/live/").text
    close_call(actor=player(match), match=match)
    later = call_organiser(actor=player(match), match=match).called_at
    desk.post(path, {"called_at": shown.isoformat()})
    assert fresh(match).called_at == later
    desk.post(path, {"called_at": later.isoformat()})
    assert fresh(match).called_at is None


def test_only_the_tables_own_phones_call_and_read_its_news(db):
    event = Event(8)
    match, other = event.seat()
    phone, own = Client(), player(match).entrant
    phone.post(entrant_path(own))
    assert phone.post(f"/play/m/{other.pk}/call/").status_code == 403
    assert phone.post(f"/play/m/{match.pk}/call/").status_code == 200
    assert "Cancel the call" in phone.get("/play/").text
    assert "Table 1, seat 1" in phone.get(f"/play/as/{own.pk}/news/").text
    assert phone.get(f"/play/as/{player(other).entrant.pk}/news/").status_code == 404
