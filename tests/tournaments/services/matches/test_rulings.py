from datetime import timedelta

from games.replay import verify
from tests.factories import Event, fresh, names, player, refused
from tournaments.services.base.locks import organising
from tournaments.services.base.records import published_record
from tournaments.services.heats.absences import forfeit, replace_entrant
from tournaments.services.heats.clock import add_time, pause_clock, resume_clock, start_clock
from tournaments.services.heats.seats import seat_entrant, swap_entrants
from tournaments.services.matches import rulings
from tournaments.services.matches.confirmation import confirm
from tournaments.services.matches.rounds import correct_round, submit_round, take_back_round
from tournaments.services.matches.rulings import call_time, declare_result, withdraw_ruling


def begun(**settings):
    event = Event(4, options={"rounds": 3}, **settings)
    (match,) = event.seat()
    return event, submit_round(actor=player(match), match=match, number=1, data={"scores": [4, 3, 2, 1]})


def places(match):
    """As stored, once it is seen that the record alone gives the same."""
    stored = [seat.place for seat in fresh(match).seats.all()]
    assert verify(published_record(fresh(match)).to_json())["places"] == stored
    return stored


def test_time_called_mid_match_gives_the_places_as_they_stand():
    event, match = begun()
    match = call_time(actor=event.organiser, match=match)
    assert (places(match), match.rounds_played, match.ending["time_called"]) == ([1, 2, 3, 4], 1, True)
    with refused("match_stopped", 409):
        submit_round(actor=player(match), match=match, number=2, data={"scores": [0, 0, 0, 9]})
    assert withdraw_ruling(actor=event.organiser, match=match).status == "playing"


def test_the_round_in_play_may_be_finished_after_time_is_called():
    event, match = begun()
    call_time(actor=event.organiser, match=match, finish_round=True)
    last = {"scores": [0, 0, 0, 9]}
    match = submit_round(actor=player(match), match=match, number=2, data=last, version=match.version)
    assert (places(match), match.ending["time_called"]) == ([2, 3, 4, 1], True)


def test_declared_places_are_marked_and_must_be_a_ranking():
    event, match = begun()
    with refused("bad_places", 400):
        declare_result(actor=event.organiser, match=match, places=[1, 1, 2, 3], reason="Spilt tea")
    match = declare_result(actor=event.organiser, match=match, places=[4, 1, 1, 3], reason="Spilt tea")
    assert (places(match), match.evidence) == ([4, 1, 1, 3], "declared")


def test_one_of_four_leaves_and_the_organiser_ends_the_match():
    event, match = begun()
    confirm(actor=event.organiser, match=forfeit(actor=event.organiser, match=match, seat=1))
    assert places(match) == [4, 1, 2, 3]
    assert [event.points()[name] for name in names(match)] == [0, 7, 5, 3]


def test_one_of_four_leaves_and_a_house_bot_takes_the_seat():
    event = Event(4, game="swap", scale={"forfeit": -1})
    (match,) = event.seat()
    leaver = names(match)[1]
    submit_round(actor=player(match), match=match, number=1, data={"dice": [1, 2, 3, 4], "trades": []})
    match = replace_entrant(actor=event.organiser, match=match, seat=2)
    seat = match.seats.all()[1]
    assert (seat.entrant, seat.bot, match.rounds_played) == (None, event.tournament.rules.bot_levels[-1], 1)
    assert event.points()[leaver] == -1


def test_a_no_show_forfeits_and_the_others_play_on_until_they_turn_up():
    event = Event(4, scale={"forfeit": -1})
    (match,) = event.seat()
    late = names(match)[0]
    match = forfeit(actor=event.organiser, match=match, seat=1)
    assert (len(names(match)), match.status, event.points()[late]) == (3, "playing", -1)
    seat_entrant(actor=event.organiser, match=match, entrant=event[late])
    assert (len(names(match)), event.points()[late]) == (4, 0)


def test_a_substitute_takes_over_a_seed_in_a_bracket():
    event = Event(4, {"format": "knockout", "table_size": 2})
    first, second = event.seat()
    seat = names(first).index("P4") + 1
    replace_entrant(actor=event.organiser, match=first, seat=seat, substitute=event.enter("Sub"))
    event.score(first, "Sub")
    event.score(second)
    event.play_heat("Sub")
    assert (event.order()[0], event.order()[-1]) == ("Sub", "P4")


def test_two_players_turn_out_to_have_sat_in_each_others_seats():
    event = Event(8)
    first, second = event.play_heat()
    winner, loser = (
        next(s.entrant for s in m.seats.all() if s.place == p) for m, p in ((first, 1), (second, 4))
    )
    swap_entrants(actor=event.organiser, heat=first.heat, first=winner, second=loser)
    assert [fresh(match).status for match in (first, second)] == ["finished", "finished"]
    for match in (first, second):
        confirm(actor=event.organiser, match=match)
    assert (event.points()[winner.name], event.points()[loser.name]) == (1, 7)


def test_a_swap_is_all_or_nothing():
    event = Event(8)
    first, second = event.seat()
    declare_result(actor=event.organiser, match=second, places=[1, 2, 3, 4], reason="Agreed")
    before = names(first), names(second)
    with refused("ruling_stands", 409):
        swap_entrants(
            actor=event.organiser, heat=first.heat, first=event[before[0][0]], second=event[before[1][0]]
        )
    assert (names(first), names(second)) == before


def test_one_table_needs_five_more_minutes():
    event = Event(8)
    first, second = event.seat()
    heat = start_clock(actor=event.organiser, heat=first.heat, minutes=20)
    add_time(actor=event.organiser, match=first, minutes=5)
    assert (fresh(first).deadline, fresh(second).deadline) == (
        heat.deadline + timedelta(minutes=5),
        heat.deadline,
    )
    assert fresh(first).version == first.version
    pause_clock(actor=event.organiser, heat=heat)
    assert resume_clock(actor=event.organiser, heat=heat).deadline > heat.deadline


def test_a_player_cannot_take_back_a_round_from_under_a_ruling():
    event, match = begun()
    call_time(actor=event.organiser, match=match, finish_round=True)
    submit_round(actor=player(match), match=match, number=2, data={"scores": [0, 0, 0, 9]})
    forfeit(actor=event.organiser, match=match, seat=2)
    with refused("match_stopped", 403):
        take_back_round(actor=player(match), match=match, number=2)


def test_called_time_still_ends_a_match_whose_winning_round_is_corrected():
    event = Event(2, {"format": "swiss", "table_size": 2}, game="bag-of-chips")
    (match,) = event.seat()
    call_time(actor=event.organiser, match=match, finish_round=True)
    submit_round(actor=player(match), match=match, number=1, data={"scores": [9, 1], "sudden_win": 1})
    match = correct_round(actor=event.organiser, match=match, number=1, data={"scores": [9, 1]})
    assert (places(match), match.ending["time_called"]) == ([1, 2], True)


def test_a_seat_handed_to_a_house_bot_by_mistake_can_be_handed_back():
    event = Event(4, game="swap", scale={"forfeit": -1})
    (match,) = event.seat()
    before = names(match)
    submit_round(actor=player(match), match=match, number=1, data={"dice": [1, 2, 3, 4], "trades": []})
    for seat in (2, 3):
        replace_entrant(actor=event.organiser, match=match, seat=seat)
    match = seat_entrant(actor=event.organiser, match=match, entrant=event[before[2]])
    assert (names(match)[1:3], match.rounds_played) == (["House bot 2", before[2]], 1)
    assert [event.points()[name] for name in before[1:3]] == [-1, 0]
    with refused("match_begun", 409):
        seat_entrant(actor=event.organiser, match=match, entrant=event.enter("Late"))


def test_time_called_on_a_heat_counts_a_round_that_came_in_while_it_was_being_worked_out(monkeypatch):
    def round_comes_first(actor, tournament):
        submit_round(actor=actor, match=first, number=1, data={"scores": [1, 2, 3, 4]})
        return organising(actor, tournament)

    event = Event(8, options={"rounds": 3})
    first, second = event.seat()
    monkeypatch.setattr(rulings, "organising", round_comes_first)
    rulings.call_time_on_heat(actor=event.organiser, heat=first.heat, finish_round=False)
    assert [[seat.place for seat in fresh(match).seats.all()] for match in (first, second)] == [
        [4, 3, 2, 1],
        [1] * 4,
    ]
    assert [fresh(match).status for match in (first, second)] == ["finished"] * 2
