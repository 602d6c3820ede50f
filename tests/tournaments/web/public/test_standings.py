from decimal import Decimal
from fractions import Fraction

import pytest

from tests.factories import SWISS, Event
from tests.tournaments.web.public.reading import address, names_in, words
from tournaments.services.entrants.adjustments import adjust_points, withdraw_adjustment
from tournaments.services.entrants.attendance import drop
from tournaments.services.ranking.standings import Standing
from tournaments.web.public import standings
from tournaments.web.public.ranking import Line

pytestmark = pytest.mark.django_db


def test_the_page_keeps_the_order_of_the_standings_and_explains_a_tie(client):
    event = Event(8, tiebreaks=["lot"])
    event.play_heat()
    first, second = event.standings().rows[:2]

    response = client.get(address(event))

    assert names_in(response) == event.order()
    assert f"{first.name} Ahead of {second.name} by lot" in words(response)
    assert str(first.tiebreaks["lot"]) not in words(response)
    assert f"Lot{first.tiebreaks['lot']}" in words(client.get(address(event, f"points/{first.entrant}/")))


def test_only_the_tiebreaks_that_tell_get_a_column_in_the_games_words(client):
    tiebreaks = ["wins", "score", "mean_place", "lot"]
    event = Event(8, options={"score_name": "Victory points"}, tiebreaks=tiebreaks)
    event.play_heat()
    page = words(client.get(address(event)))
    assert "Rank Name Victory points Played Points" in page
    assert "P1 Ahead of P2 on victory points, 8 to 7" in page


def test_those_who_dropped_before_playing_are_left_out(client):
    event = Event(5)
    drop(actor=event.organiser, entrant=event["P1"])
    assert "P1" not in names_in(client.get(address(event)))
    event.play_heat()
    for tab in ("", "projector/", "embed/"):
        assert names_in(client.get(address(event, tab))) == ["P2", "P3", "P4", "P5"]


def test_a_close_tiebreak_gets_the_decimals_that_part_it():
    def row(share):
        return Standing(1, 1, 1, "", "", "present", 1, Fraction(7), 1, {"share": share}, "share")

    line = Line(row(Fraction(4, 3)), row(Fraction(1333, 1000)), None, None)
    assert line.reason == "Ahead of <bdi></bdi> on margin, 1.3333 to 1.333"


def test_before_any_result_there_are_entrants_and_no_ranks(client):
    event = Event(0)
    assert "Nobody has entered yet" in words(client.get(address(event)))
    for name in ("Zed", "Émile", "ada"):
        event.enter(name)
    page = words(client.get(address(event)))
    assert "ada Émile Zed" in page
    assert "Rank" not in page


def test_drops_and_standing_penalties_show_but_not_their_reasons(client):
    event = Event(4)
    event.play_heat()
    given = {"actor": event.organiser, "reason": "Rude to the judge"}
    adjust_points(entrant=event["P1"], points=Decimal("-1.5"), **given)
    withdraw_adjustment(adjustment=adjust_points(entrant=event["P2"], points=Decimal(1), **given), **given)
    drop(entrant=event["P4"], **given)

    page = words(client.get(address(event)))

    assert "P1 Penalty −1.5" in page
    assert "P4 Dropped" in page
    assert "Bonus" not in page
    assert "Rude" not in page


def test_a_finished_tournament_names_its_champion_and_keeps_the_earlier_stage(client):
    event = Event(8, {**SWISS, "heats": 1}, {"format": "knockout", "entrants": 4})
    event.play_heat()
    qualifying = event.order()
    event.play_to_the_end(qualifying[3])

    page = words(client.get(address(event)))

    assert f"Champion {qualifying[3]}" in page
    assert "Final standings" in page
    earlier = client.get(address(event, "?stage=1"))
    assert names_in(earlier)[1:] == [name for name in qualifying if name != qualifying[3]]


def test_a_long_field_is_paged_and_can_be_searched(client, monkeypatch):
    monkeypatch.setattr(standings, "ROWS_A_PAGE", 4)
    event = Event(8, tiebreaks=[])
    event.play_heat()
    assert names_in(client.get(address(event, "?page=2"))) == event.order()[4:]
    assert names_in(client.get(address(event, "?q=p8"))) == ["P8"]
    assert "No name matches" in words(client.get(address(event, "?q=Moriarty")))


@pytest.mark.parametrize(
    ("settings", "offered"),
    [
        ({}, []),
        ({"sign_up": True}, ["Sign up"]),
        ({"sign_up": True, "cap": 2}, ["Join the waiting list"]),
        ({"check_in": True}, []),
        ({"check_in": True, "self_check_in": True}, ["Check in"]),
    ],
)
def test_visitors_are_invited_to_do_only_what_the_organiser_allows(client, settings, offered):
    page = client.get(address(Event(2, **settings))).text
    labels = ("Sign up", "Join the waiting list", "Check in")
    assert [label for label in labels if f">{label}</a>" in page] == offered


def test_only_the_embedded_standings_may_be_framed(client):
    event = Event(4, name='"Open" <b>')
    event.play_heat()

    embedded = client.get(address(event, "embed/?rows=2&theme=dark"))

    assert names_in(embedded) == event.order()[:2]
    assert 'data-theme="dark"' in embedded.text
    assert "data-transparent" not in embedded.text
    assert "data-transparent" in client.get(address(event, "embed/?background=transparent")).text
    assert "X-Frame-Options" not in embedded
    assert "frame-ancestors" not in embedded["Content-Security-Policy"]
    assert client.get(address(event))["X-Frame-Options"] == "DENY"
    snippet = f'{address(event, "embed/")}" title="Standings: &quot;Open&quot; &lt;b&gt;"'
    assert snippet in words(client.get(address(event, "share/")))


def test_a_bracket_shows_no_tiebreaks_left_over_from_the_stage_before(client):
    event = Event(8, SWISS | {"heats": 1}, {"format": "knockout", "entrants": 4}, tiebreaks=["score"])
    event.play_to_the_end()
    bracket, swiss = words(client.get(address(event))).split("Rank Name")[1:]
    assert bracket.startswith(" Played Points")
    assert swiss.startswith(" Score Played Points")
    opened = address(event, f"points/{event[event.order()[0]].pk}/")
    assert "Tiebreaks" not in client.get(opened).text
    assert "Tiebreaks" in client.get(opened + "?stage=1").text
