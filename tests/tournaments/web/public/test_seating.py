import pytest

from tests.factories import SWISS, Event, names
from tests.tournaments.web.public.reading import address, names_in, words
from tournaments.services.clubs.setup import update_tournament
from tournaments.services.entrants.attendance import drop
from tournaments.services.heats.clock import start_clock
from tournaments.web.public import projector

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("typed", ["MUNOZ", "bjorn munoz", " Muñoz "])
def test_a_search_answers_with_the_seat_whatever_the_accents(client, typed):
    event = Event(7)
    event.enter("Bjørn Muñoz")
    match = next(match for match in event.seat() if "Bjørn Muñoz" in names(match))

    response = client.get(address(event, "seating/"), {"q": typed})

    assert f"Table {match.table}, seat {names(match).index('Bjørn Muñoz') + 1}" in words(response)
    assert len(names_in(response)) == 3


def test_a_bye_is_an_answer_too(client):
    event = Event(5, {**SWISS, "fill": "byes"})
    [resting] = set(event.entrants) - set(names(event.seat()[0]))
    assert "A bye" in words(client.get(address(event, "seating/"), {"q": resting}))


def test_earlier_heats_keep_their_places_and_an_unconfirmed_result_has_none(client):
    event = Event(4)
    event.play_heat("P3")
    event.score(event.seat()[0], confirmed=False)
    assert "P3 1st" in words(client.get(address(event, "seating/?heat=1")))
    assert "1st" not in words(client.get(address(event, "seating/")))


def test_the_projector_pages_a_large_room_by_name_and_adds_the_clock(client, monkeypatch):
    monkeypatch.setattr(projector, "TABLES_A_SLIDE", 1)
    monkeypatch.setattr(projector, "NAMES_A_SLIDE", 3)
    event = Event(8)
    start_clock(actor=event.organiser, heat=event.seat()[0].heat)

    response = client.get(address(event, "projector/"))

    assert names_in(response) == list(event.entrants)
    assert "page 3 of 3" in words(response)
    assert 'id="clock"' in response.text
    assert names_in(client.get(address(event, "projector/?show=clock"))) == []


def test_the_search_knows_entrants_who_have_no_seat_and_says_why(client):
    event = Event(
        6, SWISS | {"heats": 1, "table_size": 3}, {"format": "knockout", "table_size": 2, "entrants": 4}
    )
    event.play_heat()
    *_, dropped, cut = event.order()
    drop(actor=event.organiser, entrant=event[dropped])
    event.play_heat()
    (final,) = event.seat()
    beaten = next(name for name in event.order()[:4] if name not in names(final))

    def found(name):
        return words(client.get(address(event, f"seating/?q={name}")))

    assert f"{cut} Did not make the cut" in found(cut)
    assert f"{dropped} Has left the tournament" in found(dropped)
    assert f"{beaten} Has no seat in this heat" in found(beaten)
    assert "No name matches" not in found(cut)
    assert "No name matches" in found("Zed")
    update_tournament(actor=event.organiser, tournament=event.tournament, standings_hidden=True)
    assert f"{cut} Has no seat in this heat" in found(cut)
