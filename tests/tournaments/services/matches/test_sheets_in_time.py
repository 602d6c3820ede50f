"""A sheet whose winner needs a target, and the call of time that excuses it."""

from roundkeeper.messages import render
from tests.factories import Event, fresh, names, player, refused
from tournaments.services.base.records import record_of
from tournaments.services.matches.rounds import correct_round, preview_round, submit_round, take_back_round
from tournaments.services.matches.rulings import call_time

SHORT, WON = {"scores": [9, 8, 7, 6]}, {"scores": [10, 8, 7, 6]}


def test_a_winner_below_the_target_is_taken_only_once_time_is_called():
    event = Event(4, options={"winner_at_least": 10})
    [match] = event.seat()
    with refused("winner_short", 400):
        submit_round(actor=player(match), match=match, number=1, data=SHORT)
    call_time(actor=event.organiser, match=match, finish_round=True)
    assert preview_round(match=fresh(match), number=1, data=SHORT).finished
    for _ in range(2):
        take_back_round(
            actor=player(match),
            match=submit_round(actor=player(match), match=match, number=1, data=SHORT),
            number=1,
        )
    submit_round(actor=player(match), match=match, number=1, data=WON)
    assert record_of(fresh(match)).ending is None
    correct_round(actor=event.organiser, match=match, number=1, data=SHORT)
    assert fresh(match).finished
    assert record_of(fresh(match)).ending.time_called


def test_a_services_refusal_keeps_the_engines_message_as_data():
    [match] = Event(4, options={"categories": [{"name": "Eggs", "max": 9}]}).seat()
    with refused("bad_score", 400) as error:
        submit_round(actor=player(match), match=match, number=1, data={"sheets": [[1], [12], [3], [4]]})
    assert (
        render(error.value.message, names=names(match))
        == f"Round 1: Eggs for {names(match)[1]} can be at most 9, not 12."
    )
    with refused("impossible_setup", 400) as error:
        Event(0, {"format": "swiss"}, {"format": "knockout", "advance": 4})
    assert error.value.message.params["reason"].params == {"most": 3, "size": 4}
