import pytest

from tests.factories import Event, fresh, make_organiser, player, refused
from tournaments.services.base.actors import PUBLIC
from tournaments.services.base.errors import Invalid
from tournaments.services.base.records import record_of
from tournaments.services.matches.confirmation import confirm
from tournaments.services.matches.rounds import correct_round, preview_round, submit_round, take_back_round

FIRST, RIVAL = {"scores": [9, 9, 5, 2]}, {"scores": [1, 2, 3, 4]}


@pytest.fixture
def event():
    return Event(8, options={"rounds": 2})


@pytest.fixture
def match(event):
    return submit_round(actor=player(first := event.seat()[0]), match=first, number=1, data=FIRST)


def finish(match):
    return submit_round(actor=player(match), match=match, number=2, data={"scores": [0, 0, 0, 0]})


def test_sending_a_round_again_changes_nothing_even_with_a_stale_version(match):
    again = submit_round(actor=player(match, 2), match=match, number=1, data=FIRST, version=1)
    assert (again.version, match.rounds.count()) == (match.version, 1)


def test_a_rival_round_is_a_conflict_that_shows_both(match):
    with refused("round_differs", 409) as error:
        submit_round(actor=player(match, 2), match=match, number=1, data=RIVAL)
    assert (error.value.details["stored"], error.value.details["submitted"]) == (FIRST, RIVAL)


@pytest.mark.parametrize("number", [1, 2])
def test_an_illegal_round_is_refused_by_the_engine_and_changes_nothing(match, number):
    with pytest.raises(Invalid) as error:
        submit_round(actor=player(match), match=match, number=number, data={"scores": [1]})
    assert error.value.details["round"] == number
    assert fresh(match).version == match.version


def test_rounds_come_in_order(event):
    match = event.seat()[0]
    with refused("round_out_of_turn", 409):
        submit_round(actor=player(match), match=match, number=2, data=FIRST)


def test_only_the_table_and_the_clubs_organisers_may_write(event, match):
    for outsider in (PUBLIC, make_organiser(), player(event.matches(1)[1])):
        with refused("not_at_table", 403):
            submit_round(actor=outsider, match=match, number=2, data=FIRST)
    assert submit_round(actor=event.organiser, match=match, number=2, data=FIRST).finished


def test_a_draft_takes_no_rounds_and_its_players_do_not_learn_of_it(event):
    match = event.seat(publish=False)[0]
    with refused("not_found", 404):
        submit_round(actor=player(match), match=match, number=1, data=FIRST)
    with refused("heat_is_draft", 409):
        submit_round(actor=event.organiser, match=match, number=1, data=FIRST)


def test_taking_back_the_round_that_ended_the_match_reopens_it(match):
    assert finish(match).status == "finished"
    match = take_back_round(actor=player(match), match=match, number=2, reason="Misread")
    assert (match.status, [seat.place for seat in match.seats.all()]) == ("playing", [None] * 4)
    finish(match)
    versions = match.rounds.filter(number=2).values_list("version", "withdrawn_because")
    assert list(versions) == [(1, "Misread"), (2, "")]


def test_a_delayed_phone_cannot_bring_back_a_round_that_was_taken_back(match):
    take_back_round(actor=player(match), match=match, number=1)
    with refused("stale_version", 409):
        submit_round(actor=player(match), match=match, number=1, data=FIRST, version=1)


def test_once_confirmed_only_an_organiser_changes_it_and_that_clears_the_confirmation(event, match):
    confirm(actor=player(match, 2), match=finish(match))
    assert sorted(event.points().values())[-4:] == [1, 3, 6, 6]
    with refused("match_confirmed", 403):
        take_back_round(actor=player(match), match=match, number=2)
    with refused("not_organiser", 403):
        correct_round(actor=player(match), match=match, number=1, data=RIVAL)
    match = correct_round(actor=event.organiser, match=match, number=1, data=RIVAL, reason="Upside down")
    assert (match.status, [seat.place for seat in match.seats.all()]) == ("finished", [4, 3, 2, 1])
    assert not any(event.points().values())
    assert match.audit_entries.first().reason == "Upside down"


def test_a_preview_stores_nothing(match):
    assert preview_round(match=match, number=2, data=RIVAL).places == (2, 1, 3, 4)
    assert record_of(match).rounds == (FIRST,)


def test_the_revision_moves_with_results_and_not_with_rounds(event, match):
    before = event.standings().revision
    finish(match)
    assert event.standings().revision == before
    confirm(actor=event.organiser, match=match)
    assert event.standings().revision == before + 1


def test_a_correction_that_would_end_the_match_sooner_says_what_to_do_with_the_later_rounds():
    event = Event(2, options={"until": 10, "rounds": 9})
    (match,) = event.seat()
    for number in (1, 2, 3):
        submit_round(actor=event.organiser, match=match, number=number, data={"scores": [number, 0]})
    with refused("match_over", 400) as refusal:
        correct_round(actor=event.organiser, match=match, number=1, data={"scores": [10, 0]})
    assert "would end with round 1. Nothing was saved, and rounds 2 to 3 still stand" in refusal.value.message
    assert fresh(match).rounds_played == 3
