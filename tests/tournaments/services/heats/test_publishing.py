from decimal import Decimal
from itertools import combinations

import pytest

from tests.factories import Event, names, player, refused
from tournaments.models import Match
from tournaments.services.entrants.adjustments import adjust_points, withdraw_adjustment
from tournaments.services.entrants.attendance import check_in, drop
from tournaments.services.entrants.seeds import reorder_seeds
from tournaments.services.heats.publishing import publish_heat, seat_heat, take_back_heat
from tournaments.services.heats.seating_requests import keep_apart, pin
from tournaments.services.matches.rounds import submit_round


def meetings(matches):
    return [pair for match in matches for pair in combinations(sorted(names(match)), 2)]


def test_the_next_heat_waits_for_results():
    event = Event(8)
    event.score(event.seat()[0])
    with refused("results_open", 409) as error:
        event.seat()
    assert "heat 1, table 2" in error.value.message


def test_a_second_click_does_not_seat_a_second_heat():
    event = Event(8)
    event.play_heat()
    with refused("not_next_heat", 409):
        seat_heat(actor=event.organiser, tournament=event.tournament, number=1)


def test_final_is_true_from_the_last_confirmation_and_nothing_follows():
    event = Event(4, {"format": "swiss", "heats": 1})
    match = event.score(event.seat()[0], confirmed=False)
    assert not event.standings().final
    event.score(match)
    assert event.standings().final
    with refused("tournament_over", 409):
        event.seat()


def test_seat_penalise_and_seat_again_keeps_the_penalty_and_leaves_no_empty_table():
    event = Event(8)
    event.play_heat()
    event.seat(publish=False)
    penalty = adjust_points(actor=event.organiser, entrant=event["P1"], points=Decimal("-6.5"), reason="Late")
    assert [len(names(match)) for match in event.seat(publish=False)] == [4, 4]
    assert Match.objects.count() == 4
    assert (event.points()["P1"], event.order()[-1]) == (0.5, "P1")
    withdraw_adjustment(actor=event.organiser, adjustment=penalty)
    assert event.points()["P1"] == 7


def test_a_draft_is_not_published_once_the_field_has_changed():
    event = Event(8)
    draft = event.seat(publish=False)[0].heat
    drop(actor=event.organiser, entrant=event["P8"])
    with refused("field_changed", 409):
        publish_heat(actor=event.organiser, heat=draft)
    assert sorted(len(names(match)) for match in event.seat()) == [3, 4]


def test_a_bye_counts_only_while_its_heat_is_published():
    event = Event(5, {"format": "swiss", "table_size": 4, "fill": "byes"})
    heat = event.seat(publish=False)[0].heat
    assert sum(event.points().values()) == 0
    publish_heat(actor=event.organiser, heat=heat)
    assert sum(event.points().values()) == 4
    take_back_heat(actor=event.organiser, heat=heat)
    assert sum(event.points().values()) == 0


def test_a_heat_cannot_be_taken_back_once_someone_has_played():
    event = Event(4)
    match = event.seat()[0]
    submit_round(actor=player(match), match=match, number=1, data={"scores": [1, 2, 3, 4]})
    with refused("heat_begun", 409):
        take_back_heat(actor=event.organiser, heat=match.heat)


def test_a_rotation_follows_its_plan_so_that_nobody_meets_twice():
    event = Event(16, {"format": "rotation", "table_size": 4})
    event.play_to_the_end()
    met = meetings(event.tournament.matches.all())
    assert len(met) == len(set(met)) == 120


def test_four_people_join_a_rotation_planned_for_twenty():
    event = Event(20, {"format": "rotation", "table_size": 4, "heats": 4})
    event.play_heat()
    for number in range(21, 25):
        event.enter(f"P{number}")
    event.play_to_the_end()
    met = meetings(event.tournament.matches.all())
    assert len(met) == len(set(met)) == 6 * (5 + 3 * 6)


def test_a_player_who_drops_misses_a_heat_and_can_come_back():
    event = Event(8)
    drop(actor=event.organiser, entrant=event["P3"])
    assert not any("P3" in names(match) for match in event.play_heat())
    check_in(actor=event.organiser, entrant=event["P3"])
    assert any("P3" in names(match) for match in event.play_heat())


@pytest.mark.parametrize("format", ["swiss", "rotation", "knockout"])
def test_a_player_who_cannot_move_is_at_one_table_in_every_heat(format):
    event = Event(16, {"format": format, "table_size": 4, "heats": 3})
    pin(actor=event.organiser, entrant=event["P1"], table=3)
    event.play_to_the_end()
    assert list(event["P1"].seats.values_list("match__table", flat=True)) == [3, 3, 3]


def test_a_pair_kept_apart_never_meets_even_where_others_must_meet_again():
    event = Event(8)
    keep_apart(actor=event.organiser, first=event["P2"], second=event["P1"])
    event.play_to_the_end()
    assert ("P1", "P2") not in meetings(event.tournament.matches.all())


def seeds(event):
    return list(event.tournament.entrants.values_list("name", flat=True))


def test_seeds_by_order_by_lot_and_by_rating():
    first = Event(4, {"format": "swiss", "heats": 1})
    reorder_seeds(actor=first.organiser, tournament=first.tournament, entrant_ids=[first["P3"].pk])
    assert seeds(first) == ["P3", "P1", "P2", "P4"]
    first.play_heat("P4", "P2", "P3")

    by_rating = Event(4, organiser=first.organiser, seeding="rating")
    by_rating.seat()
    assert seeds(by_rating) == ["P4", "P2", "P3", "P1"]

    by_lot = Event(8, seeding="lot")
    by_lot.seat()
    assert (
        seeds(by_lot) == sorted(by_lot.entrants, key=lambda name: by_lot[name].lot) != list(by_lot.entrants)
    )


@pytest.mark.parametrize(("players", "advances"), [(8, False), (9, True)])
def test_publishing_advances_the_standings_only_if_it_changes_them(players, advances):
    event = Event(players, {"format": "swiss", "table_size": 4, "fill": "byes"})
    before = event.standings()
    event.seat()
    after = event.standings()
    assert (after.revision > before.revision, after.rows != before.rows) == (advances, advances)
