"""Real transactions at the same moment. SQLite queues them all; only PostgreSQL can show a missing lock."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

import pytest
from django.db import connection

from tests.factories import Event, fresh, names, player
from tournaments.models import Heat, Tournament
from tournaments.services.base.errors import ServiceError
from tournaments.services.clubs.setup import delete_tournament, update_tournament
from tournaments.services.entrants.attendance import check_in, drop
from tournaments.services.entrants.sign_up import sign_up
from tournaments.services.heats.publishing import seat_heat, take_back_heat
from tournaments.services.matches.confirmation import confirm, confirm_all
from tournaments.services.matches.rounds import correct_round, submit_round, take_back_round

pytestmark = pytest.mark.django_db(transaction=True)


def race(*calls):
    """Each call's outcome: "ok", or the code of its refusal.

    The first to reach its commit waits for the others. Only a lock can keep them from getting there too, on
    what they read before it, so a missing lock shows every time and not just by luck.
    """
    start, end = threading.Barrier(len(calls)), threading.Barrier(len(calls))

    def commit_together(commit):
        with suppress(threading.BrokenBarrierError):
            end.wait(0.4 if connection.vendor == "postgresql" else 0)
        end.abort()
        commit()

    def run(call):
        try:
            connection.ensure_connection()
            connection.commit = partial(commit_together, connection.commit)
            start.wait()
            call()
        except ServiceError as error:
            return error.code
        finally:
            connection.close()
        return "ok"

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def close_behind(first, second):
    """A race in which the second begins only when the first has done all but commit."""
    committing = threading.Event()

    def lead():
        commit = connection.commit
        connection.commit = lambda: (committing.set(), commit())
        first()

    def follow():
        assert committing.wait(30)
        second()

    return race(lead, follow)


def order_of(event, *actions):
    return list(
        event.tournament.audit_entries.filter(action__in=actions)
        .order_by("pk")
        .values_list("action", flat=True)
    )


def submitting(match, seat, scores):
    return partial(submit_round, actor=player(match, seat), match=match, number=1, data={"scores": scores})


def test_two_phones_send_one_round_and_a_third_sends_a_rival():
    for match in Event(12).seat():
        same, rival = [1, 2, 3, 4], [4, 3, 2, 1]
        outcomes = race(submitting(match, 1, same), submitting(match, 2, same), submitting(match, 3, rival))
        stored = match.rounds.get().data["scores"]
        assert outcomes == ["ok" if sent == stored else "round_differs" for sent in (same, same, rival)]


def test_confirming_against_correcting_never_confirms_the_unseen_result():
    event = Event(12)
    for match in event.seat():
        match = submitting(match, 1, [1, 2, 3, 4])()
        outcomes = race(
            partial(confirm, actor=player(match, 2), match=match, version=match.version),
            partial(
                correct_round, actor=event.organiser, match=match, number=1, data={"scores": [4, 3, 2, 1]}
            ),
        )
        assert outcomes in (["ok", "ok"], ["stale_version", "ok"])
        assert fresh(match).version == match.version + outcomes.count("ok")
        assert (fresh(match).status, fresh(match).seats.all()[0].place) == ("finished", 1)
    assert not any(event.points().values())


def test_confirming_a_whole_heat_against_a_correction():
    event = Event(4)
    match = event.score(event.seat()[0], confirmed=False)
    race(
        partial(confirm_all, actor=event.organiser, heat=match.heat, versions={match.pk: match.version}),
        partial(correct_round, actor=event.organiser, match=match, number=1, data={"scores": [9, 9, 9, 9]}),
    )
    changes = order_of(event, "match.confirmed", "round.corrected")
    assert (fresh(match).status, fresh(match).version) == ("finished", match.version + len(changes))


def test_two_organisers_seat_the_same_heat():
    event = Event(8)
    seat = partial(seat_heat, actor=event.organiser, tournament=event.tournament, publish=True)
    assert sorted(race(seat, seat)) == ["ok", "results_open"]
    assert Heat.objects.get().matches.count() == 2


def test_a_drop_during_seating_falls_wholly_before_or_after_it():
    event = Event(9)
    outcomes = race(
        partial(seat_heat, actor=event.organiser, tournament=event.tournament, publish=True),
        partial(drop, actor=event.organiser, entrant=event["P5"]),
    )
    actions = event.tournament.audit_entries.filter(action__in=("heat.published", "entrant.dropped"))
    dropped_last = actions.first().action == "entrant.dropped"
    assert outcomes == ["ok", "ok"]
    assert sorted(len(names(match)) for match in event.matches(1)) == ([3, 3, 3] if dropped_last else [4, 4])


def test_checking_in_during_seating_falls_wholly_before_or_after_it():
    event = Event(9)
    drop(actor=event.organiser, entrant=event["P5"])
    race(
        partial(seat_heat, actor=event.organiser, tournament=event.tournament, publish=True),
        partial(check_in, actor=event.organiser, entrant=event["P5"]),
    )
    came_first = order_of(event, "heat.published", "entrant.present")[0] == "entrant.present"
    assert event["P5"].seats.exists() == came_first


def test_a_round_against_taking_back_the_heat():
    event = Event(4)
    (match,) = event.seat()
    outcomes = race(
        submitting(match, 1, [1, 2, 3, 4]), partial(take_back_heat, actor=event.organiser, heat=match.heat)
    )
    assert outcomes in (["ok", "heat_begun"], ["not_found", "ok"])


def test_reopening_a_match_against_seating_the_next_heat():
    event = Event(4, {"format": "knockout", "table_size": 2})
    semi = event.play_heat()[0]
    outcomes = race(
        partial(take_back_round, actor=event.organiser, match=semi, number=1),
        partial(seat_heat, actor=event.organiser, tournament=event.tournament, publish=True),
    )
    assert (outcomes, Heat.objects.count()) in ((["ok", "ok"], 2), (["ok", "results_open"], 1))
    assert fresh(semi).status == "playing"
    assert order_of(event, "heat.closed", "round.taken_back")[-1] == "round.taken_back"


def test_correcting_both_semi_finals_at_once_seats_both_new_winners_in_the_final():
    event = Event(4, {"format": "knockout", "table_size": 2})
    semis = event.play_heat()
    event.seat()
    corrected = [event.score(match, "P3", "P4", confirmed=False) for match in semis]
    assert race(*(partial(confirm, actor=event.organiser, match=match) for match in corrected)) == ["ok"] * 2
    assert sorted(names(event.matches(2)[0])) == ["P3", "P4"]


def test_the_last_confirmations_at_once_finish_the_tournament():
    event = Event(16, {"format": "swiss", "table_size": 4, "heats": 1})
    matches = [event.score(match, confirmed=False) for match in event.seat()]
    before = event.standings().revision
    assert set(race(*(partial(confirm, actor=event.organiser, match=match) for match in matches))) == {"ok"}
    # One revision for each result, and one that makes the standings final.
    after = event.standings()
    assert (after.revision, after.final, Tournament.objects.get().state) == (before + 5, True, "finished")


def test_the_last_place_goes_to_one_person():
    event = Event(0, sign_up=True, cap=1)
    race(*(partial(sign_up, tournament=event.tournament, name=name) for name in "ABC"))
    assert list(event.tournament.entrants.values_list("status", flat=True)) == [
        "present",
        "waiting",
        "waiting",
    ]


def test_a_new_address_waits_for_a_confirmation_that_is_under_way():
    event = Event(8)
    match = event.score(event.seat()[0], confirmed=False)
    readdress = partial(update_tournament, actor=event.organiser, tournament=event.tournament, slug="moved")
    assert close_behind(partial(confirm, actor=event.organiser, match=match), readdress) == ["ok", "ok"]


def test_deleting_a_tournament_waits_for_the_correction_of_a_confirmed_result():
    event = Event(8)
    match, desk = event.score(event.seat()[0]), {"actor": event.organiser}
    correct = partial(correct_round, **desk, match=match, number=1, data={"scores": [9, 9, 9, 9]})
    delete = partial(delete_tournament, **desk, tournament=event.tournament)
    assert close_behind(correct, delete) == ["ok", "ok"]
    assert not Tournament.objects.exists()
