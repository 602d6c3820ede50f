import pytest

from tests.factories import Event, fresh, names, player, refused
from tournaments.models import LateRound
from tournaments.services.archives.loading import import_archive
from tournaments.services.archives.saving import export_archive
from tournaments.services.base.errors import Invalid
from tournaments.services.base.records import record_of
from tournaments.services.heats.absences import replace_entrant
from tournaments.services.heats.seats import swap_entrants
from tournaments.services.matches.confirmation import confirm, confirm_all, dispute
from tournaments.services.matches.late_rounds import (
    Seen,
    accept_late_rounds,
    deliver_round,
    deliver_turns,
    lineup_stamp,
    set_late_rounds_aside,
    times_taken_back,
)
from tournaments.services.matches.moves import enter_throw
from tournaments.services.matches.rounds import submit_round, take_back_round
from tournaments.services.matches.rulings import call_time, withdraw_ruling
from tournaments.services.reports.next_step import next_step

pytestmark = pytest.mark.django_db

CHIPS = ["yellow"] * 7 + ["green"] * 6 + ["red"]
LAID = [{"plus": ["1", "4"], "minus": "9"}, {"plus": ["25", "30"], "minus": "35"}]


class Phone:
    """Saves rounds as the table stood when the phone last heard of it."""

    def __init__(self, match, seat=1):
        self.match, self.actor = fresh(match), player(match, seat)
        self.lineup, self.taken_back = lineup_stamp(self.match), times_taken_back(self.match)

    def send(self, number, data, **more):
        seen = Seen(self.match.version, self.lineup, self.taken_back[number])
        data = {"scores": list(data)} if isinstance(data, tuple) else data
        return deliver_round(
            actor=self.actor, match=fresh(self.match), number=number, data=data, seen=seen, **more
        )


@pytest.fixture
def event():
    return Event(2, {"format": "swiss", "table_size": 2, "heats": 1}, options={"rounds": 3})


@pytest.fixture
def match(event):
    return event.seat()[0]


def late(match):
    return list(match.late_rounds.values_list("number", "status"))


def places(match):
    return [seat.place for seat in fresh(match).seats.all()]


def test_only_a_take_back_of_that_round_makes_a_phone_look_again(match):
    phone = Phone(match)
    dispute(actor=player(match, 2), match=match, reason="Cold")
    phone.send(1, (1, 2))
    take_back_round(actor=player(match, 2), match=match, number=1)
    with refused("stale_version", 409):
        phone.send(1, (1, 2))
    with refused("round_out_of_turn", 409):
        phone.send(2, (3, 4))
    Phone(match, 2).send(1, (2, 2))
    assert phone.send(2, (3, 4)).rounds_played == 2


def test_the_round_before_over_again_needs_a_second_word(match):
    phone = Phone(match)
    phone.send(1, (1, 2))
    with refused("same_as_before", 409):
        phone.send(2, ("1.0", "2"))
    assert phone.send(2, (1, 2), again=True).rounds_played == 2


def test_late_rounds_wait_hold_up_confirmation_and_change_the_winner_when_accepted(event, match):
    phone = Phone(match)
    phone.send(1, (5, 1))
    call_time(actor=event.organiser, match=match)
    for _ in range(2):
        phone.send(2, (0, 30))
    with refused("late_round_differs", 409):
        Phone(match, 2).send(2, (0, 31))
    with refused("round_out_of_turn", 409):
        phone.send(4, (3, 1))
    assert (late(match), places(match)) == ([(2, "waiting")], [1, 2])
    assert (next_step(event.tournament).code, next_step(event.tournament).match) == ("late_round", match)
    with refused("late_round_waits", 409):
        confirm(actor=player(match, 1), match=match)
    assert confirm_all(actor=event.organiser, heat=match.heat) == []
    with refused("not_organiser", 403):
        accept_late_rounds(actor=player(match, 2), match=match)
    with refused("stale_version", 409):
        accept_late_rounds(actor=event.organiser, match=match, version=match.version)

    accept_late_rounds(actor=event.organiser, match=match)
    phone.send(2, (0, 30))
    assert (late(match), places(match)) == ([(2, "accepted")], [2, 1])
    assert (match.rounds.get(number=2).entrant, record_of(fresh(match)).ending.time_called) == (
        phone.actor.entrant,
        True,
    )
    with refused("no_late_round", 409):
        accept_late_rounds(actor=event.organiser, match=match)


def test_they_reach_a_finished_tournament_and_may_bring_the_match_to_its_own_end(event, match):
    phone = Phone(match)
    call_time(actor=event.organiser, match=match, finish_round=True)
    phone.send(1, (5, 1))
    confirm(actor=event.organiser, match=match)
    phone.send(2, (0, 9))
    phone.send(3, (1, 9))
    with refused("match_over", 400):
        phone.send(4, (2, 9))
    assert (event.order(), next_step(event.tournament).code) == (names(match), "late_round")

    assert accept_late_rounds(actor=event.organiser, match=match).ending is None
    confirm(actor=event.organiser, match=match)
    assert (event.order(), next_step(event.tournament).code) == (names(match)[::-1], "finished")


def test_one_that_was_set_aside_does_not_come_back_by_itself(event, match):
    phone = Phone(match)
    call_time(actor=event.organiser, match=match)
    phone.send(1, (0, 9))
    set_late_rounds_aside(actor=event.organiser, match=match)
    phone.send(1, (0, 9))
    assert (late(match), confirm(actor=player(match), match=match).rounds_played) == ([(1, "set_aside")], 0)


@pytest.mark.parametrize("same", [True, False])
def test_a_round_that_was_entered_by_hand_meanwhile_is_neither_doubled_nor_replaced(event, match, same):
    phone = Phone(match)
    call_time(actor=event.organiser, match=match)
    phone.send(1, (0, 9))
    withdraw_ruling(actor=event.organiser, match=match)
    submit_round(actor=event.organiser, match=match, number=1, data={"scores": [0, 9 if same else 8]})
    if same:
        accept_late_rounds(actor=event.organiser, match=match)
    else:
        with refused("round_differs", 409):
            accept_late_rounds(actor=event.organiser, match=match)
    assert match.rounds.count() == 1


def test_a_round_is_not_credited_to_other_people_unasked(event, match):
    phone = Phone(match)
    swap_entrants(actor=event.organiser, heat=match.heat, first=event["P1"], second=event["P2"])
    assert (phone.send(1, (0, 9)).rounds_played, late(match)) == (0, [(1, "waiting")])


def test_a_leavers_phone_hands_in_the_cards_of_a_seat_that_is_now_a_bots():
    event = Event(2, {"format": "swiss", "table_size": 3, "fill": "bots"}, game="bag-of-chips")
    [match] = event.seat()
    first, leaver = (seat.number for seat in match.seats.all() if not seat.bot)
    phone, laid = Phone(match, leaver), dict(zip((first, leaver), LAID, strict=True))
    replace_entrant(actor=event.organiser, match=match, seat=leaver)
    phone.send(1, {"chips": CHIPS, "seats": [laid.get(seat) for seat in (1, 2, 3)]})
    assert fresh(match).rounds_played == 0
    accept_late_rounds(actor=event.organiser, match=match)
    assert record_of(match).rounds[0]["seats"][leaver - 1]["minus"] == "35"


def test_turns_beside_a_bot_wait_as_a_round_if_they_finish_it_and_the_bots_move_is_the_servers():
    event = Event(2, {"format": "swiss", "table_size": 3, "fill": "bots", "bot_level": "greedy"}, game="swap")
    [match] = event.seat()
    throw, bots = enter_throw(actor=player(match), match=match, number=1, throw={"dice": [6, 3, 2, 1]}).steps
    passes = [{"seat": seat, "move": {"give": [], "take": []}} for seat in (2, 3, 1)]

    def send(*steps):
        deliver_turns(actor=player(match), match=match, number=1, steps=list(steps))

    with refused("stale_version", 409):
        send(throw, *passes)
    call_time(actor=event.organiser, match=match)
    with refused("round_unfinished", 409):
        send(throw, bots, passes[1])
    for junk in (None, {"seat": []}, passes[2]):
        with pytest.raises(Invalid):
            send(throw, junk)
    send(throw, *passes)
    send(throw, bots, *passes[1:])
    assert (late(match), fresh(match).rounds_played) == ([(1, "waiting")], 0)

    accept_late_rounds(actor=event.organiser, match=match)
    assert record_of(match).rounds == ({"dice": [6, 3, 2, 1], "trades": [{"seat": 2, **bots["move"]}]},)


def test_late_rounds_and_disputes_go_through_an_archive(event, match):
    call_time(actor=event.organiser, match=match)
    Phone(match).send(1, (0, 9))
    for seat in (1, 2):
        dispute(actor=player(match, seat), match=match, reason=f"Seat {seat} objects")
    data = export_archive(actor=event.organiser, tournament=event.tournament).content
    copy = import_archive(actor=event.organiser, club=event.tournament.club, data=data).matches.get()

    assert [each.reason for each in copy.disputes.open()] == ["Seat 1 objects", "Seat 2 objects"]
    assert LateRound.objects.get(match=copy).entrant.name == names(match)[0]
    accept_late_rounds(actor=event.organiser, match=copy)
    assert places(copy) == [2, 1]
