from datetime import timedelta
from unittest import mock

import pytest
from django.utils import timezone

from games.replay import verify
from tests.factories import Event, fresh, names, player, refused
from tournaments.models import Match
from tournaments.services.base.actors import PUBLIC
from tournaments.services.base.errors import Invalid
from tournaments.services.base.records import published_record, record_of
from tournaments.services.heats.absences import forfeit, replace_entrant
from tournaments.services.heats.clock import pause_clock, resume_clock, start_clock
from tournaments.services.heats.publishing import take_back_heat
from tournaments.services.heats.seats import swap_entrants
from tournaments.services.matches.bots import play_for_bots
from tournaments.services.matches.moves import (
    enter_throw,
    make_move,
    review_seat,
    round_in_play,
    take_back_move,
    take_back_throw,
)
from tournaments.services.matches.rounds import correct_round, preview_round, submit_round, take_back_round

WITH_BOTS = {"format": "swiss", "table_size": 3, "heats": 1, "fill": "bots", "bot_level": "greedy"}
ONLINE = WITH_BOTS | {"online": True}
PASS = {"give": [], "take": []}
THROW = {"dice": [6, 1, 1, 1]}
CHIPS = ["green"] * 4 + ["red"] * 3 + ["orange"] * 2 + ["purple"] + ["yellow"] * 4


def people(match):
    return [seat.number for seat in fresh(match).seats.all() if not seat.bot]


def move(match, seat):
    """Make the seat's first legal move, if it has one."""
    actor = player(match, seat)
    view = round_in_play(actor=actor, match=fresh(match))
    if not (view and view["moves"]):
        return None
    chosen = {"number": view["round"], "turn": view["turn"], "move": view["moves"][0]["move"]}
    make_move(actor=actor, match=match, **chosen)
    return chosen


@pytest.mark.parametrize(("game", "options"), [("bag-of-chips", {}), ("swap", {"round_limit": 3})])
def test_an_online_match_plays_out_and_its_seed_vouches_for_it(game, options):
    (match,) = Event(2, ONLINE, game=game, options=options).seat()
    with refused("not_finished", 409):
        review_seat(actor=player(match, people(match)[0]), match=match)
    while not fresh(match).finished:
        play_for_bots(match.pk)
        for seat in people(match):
            move(match, seat)
    match = fresh(match)
    verdict = verify(published_record(match).to_json())
    assert (match.status, match.bots_due_at) == ("confirmed", None)
    assert verdict["seeded_rounds"] == list(range(1, match.rounds_played + 1))
    assert review_seat(actor=player(match, people(match)[0]), match=match)["total"] > 0


def test_a_move_may_be_sent_again_but_not_changed_nor_made_for_another():
    event = Event(2, ONLINE, game="bag-of-chips")
    (match,) = event.seat()
    own, other = people(match)
    actor = player(match, own)
    choices = round_in_play(actor=actor, match=match)["moves"]
    sent = move(match, own)
    assert make_move(actor=actor, match=match, **sent).version == match.version + 1
    with refused("move_differs", 409):
        make_move(actor=actor, match=match, **sent | {"move": choices[1]["move"]})
    for outsider in (actor, event.organiser):
        with refused("not_your_seat", 403):
            make_move(actor=outsider, match=match, seat=other, **sent)
    with refused("match_is_dealt", 409):
        submit_round(actor=actor, match=match, number=1, data={"scores": [1, 2, 3]})


def test_a_hand_is_shown_to_its_seat_alone():
    event = Event(2, ONLINE, game="bag-of-chips")
    (match,) = event.seat()
    first, second = (round_in_play(actor=player(match, seat), match=match)["hand"] for seat in people(match))
    assert first != second
    for outsider in (PUBLIC, event.organiser):
        assert not round_in_play(actor=outsider, match=match)["hand"]


def test_when_the_clock_runs_out_a_bot_makes_that_one_move_and_the_record_says_so():
    (match,) = Event(1, ONLINE, game="bag-of-chips").seat()
    (seat,) = people(match)
    play_for_bots(match.pk)
    assert fresh(match).bots_due_at == fresh(match).move_deadline > timezone.now()
    Match.objects.update(move_deadline=timezone.now())
    play_for_bots(match.pk)
    assert round_in_play(actor=player(match, seat), match=fresh(match))["turn"] == 1
    for _ in range(2):
        move(match, seat)
        play_for_bots(match.pk)
    assert record_of(match).rounds[0]["seats"][seat - 1]["bot_moves"] == [1]


@pytest.mark.parametrize("go_on", [resume_clock, start_clock])
def test_move_clocks_stand_still_while_the_heat_is_paused(go_on):
    event = Event(2, ONLINE | {"table_size": 2, "move_seconds": 60}, game="swap")
    (match,) = event.seat()
    began = timezone.now()

    def at(seconds):
        return mock.patch("django.utils.timezone.now", return_value=began + timedelta(seconds=seconds))

    with at(0):
        start_clock(actor=event.organiser, heat=match.heat)
        play_for_bots(match.pk)
    with at(20):
        pause_clock(actor=event.organiser, heat=match.heat)
    with at(600):
        play_for_bots(match.pk)
        assert (fresh(match).steps, fresh(match).bots_due_at) == ([], None)
        go_on(actor=event.organiser, heat=match.heat)
        assert fresh(match).bots_due_at == fresh(match).move_deadline == began + timedelta(seconds=640)

        # A move that is made during a pause leaves the next player a whole clock.
        pause_clock(actor=event.organiser, heat=match.heat)
    with at(700):
        move(match, round_in_play(actor=PUBLIC, match=fresh(match))["waiting"][0])
    with at(900):
        go_on(actor=event.organiser, heat=match.heat)
    assert fresh(match).move_deadline == began + timedelta(seconds=960)


def test_duplicate_tables_get_the_same_deal_and_stay_sealed_from_each_other():
    first, second = Event(6, ONLINE | {"duplicate": True}, game="bag-of-chips").seat()
    views = [round_in_play(actor=player(match, 2), match=match) for match in (first, second)]
    assert views[0] == views[1]
    assert round_in_play(actor=player(second), match=first) is None


@pytest.fixture
def swap_table():
    """Seat 1 throws, and so moves last. The bot has seat 3."""
    event = Event(3, WITH_BOTS, game="swap")
    return event, replace_entrant(actor=event.organiser, match=event.seat()[0], seat=3)


def test_the_server_decides_and_stores_a_bots_trade_at_a_physical_table(swap_table):
    event, match = swap_table
    phone = {"actor": player(match), "match": match}
    for _ in range(2):
        enter_throw(**phone, number=1, throw=THROW)
    with refused("throw_differs", 409):
        enter_throw(**phone, number=1, throw={"dice": [1, 1, 1, 1]})
    assert make_move(**phone, number=1, seat=2, move=PASS).steps[-1]["move"]["give"] == ["grey"]
    with refused("bots_seat", 403):
        make_move(**phone, number=1, seat=3, move=PASS)
    with refused("bots_at_table", 403):
        take_back_move(**phone)
    with refused("not_organiser", 403):
        take_back_throw(**phone)
    match = make_move(**phone, number=1, seat=1, move=PASS)
    assert [trade["seat"] for trade in record_of(match).rounds[0]["trades"]] == [3]
    with refused("bots_at_table", 403):
        take_back_round(**phone, number=1)
    assert take_back_round(actor=event.organiser, match=match, number=1).rounds_played == 0


def test_whole_rounds_and_short_forms_are_refused_where_a_bot_takes_turns(swap_table):
    _, match = swap_table
    with refused("turns_only", 400):
        submit_round(actor=player(match), match=match, number=1, data=THROW | {"trades": []})
    with refused("short_form_with_bot", 400):
        submit_round(actor=player(match), match=match, number=1, data={"stocks": []})


def test_a_bot_that_takes_over_in_mid_round_makes_its_move(swap_table):
    event, match = swap_table
    enter_throw(actor=player(match), match=match, number=1, throw=THROW)
    replace_entrant(actor=event.organiser, match=match, seat=2)
    play_for_bots(match.pk)
    assert round_in_play(actor=player(match), match=fresh(match))["waiting"] == [1]


def test_a_bot_is_dealt_into_a_physical_round_of_chips_only_when_it_is_saved():
    event = Event(2, WITH_BOTS | {"table_size": 2}, game="bag-of-chips")
    match = replace_entrant(actor=event.organiser, match=event.seat()[0], seat=2)
    shown = {"plus": ["9", "x22"], "minus": "71"}
    entry = {"actor": player(match), "match": match, "number": 1}
    with refused("no_preview", 409):
        preview_round(match=match, number=1, data={"chips": CHIPS, "seats": [shown, None]})
    with pytest.raises(Invalid):
        submit_round(**entry, data={"chips": CHIPS, "seats": [shown, {"plus": ["1", "4"], "minus": "200"}]})
    versions = {submit_round(**entry, data={"chips": CHIPS, "seats": [shown, None]}).version for _ in "12"}
    (stored,) = record_of(match).rounds
    assert len(versions) == 1
    assert not {*stored["seats"][1]["plus"], stored["seats"][1]["minus"]} & {"9", "x22", "71"}
    reordered = {"chips": CHIPS[12::-1] + CHIPS[13:], "seats": [shown, None]}
    with refused("round_differs", 409):
        submit_round(**entry, data=reordered)
    correct_round(**entry | {"actor": event.organiser}, data=reordered)
    assert verify(published_record(fresh(match)).to_json())["valid"]
    assert record_of(match).rounds[0]["chips"] == reordered["chips"]


def test_an_online_heat_can_be_taken_back_until_a_person_has_moved():
    event = Event(1, ONLINE, game="bag-of-chips")
    (match,) = event.seat()
    play_for_bots(match.pk)
    take_back_heat(actor=event.organiser, heat=match.heat)
    assert not fresh(match).steps
    event.seat()
    move(match, *people(match))
    with refused("heat_begun", 409):
        take_back_heat(actor=event.organiser, heat=match.heat)


def test_a_no_show_does_not_end_an_online_match_in_which_only_bots_have_moved():
    event = Event(2, ONLINE, game="bag-of-chips")
    (match,) = event.seat()
    play_for_bots(match.pk)
    match = forfeit(actor=event.organiser, match=match, seat=people(match)[0])
    assert (match.status, len(match.seats.all())) == ("playing", 2)


def hands(match):
    return {
        names(match)[seat - 1]: round_in_play(actor=player(match, seat), match=fresh(match))["hand"]
        for seat in people(match)
    }


def test_nobody_is_passed_a_hand_that_another_player_has_seen():
    event = Event(3, ONLINE, game="bag-of-chips")
    (match,) = event.seat()
    first = hands(match)
    swap_entrants(actor=event.organiser, heat=match.heat, first=event["P1"], second=event["P2"])
    second = hands(match)
    forfeit(actor=event.organiser, match=match, seat=1)
    assert not any(hand in first.values() for hand in second.values())
    assert not any(hand in second.values() for hand in hands(match).values())


def test_duplicate_seats_do_not_close_up_once_their_hands_have_been_seen():
    event = Event(3, ONLINE | {"duplicate": True}, game="bag-of-chips")
    (match,) = event.seat()
    before = list(hands(match).values())
    with refused("hands_dealt", 409):
        forfeit(actor=event.organiser, match=match, seat=1)
    forfeit(actor=event.organiser, match=match, seat=3)
    assert list(hands(match).values()) == before[:2]
