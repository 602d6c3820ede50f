"""A draft that sits while people come and go, or the set-up changes."""

import pytest

from tests.factories import Event, names, refused
from tournaments.services.clubs.setup import update_tournament
from tournaments.services.entrants.attendance import check_in, drop
from tournaments.services.entrants.seeds import reorder_seeds
from tournaments.services.heats.publishing import discard_draft, publish_heat
from tournaments.services.ranking.standings import rank_entrants
from tournaments.services.reports.next_step import next_step

TWOS = {"format": "knockout", "table_size": 2}
QUALIFIER = {"format": "swiss", "table_size": 6, "heats": 1}


def draft_of(event):
    return event.seat(publish=False)[0].heat


def tables(matches):
    return sorted(sorted(names(match)) for match in matches)


def test_a_finalist_who_leaves_while_the_final_is_a_draft_gives_a_walkover():
    event = Event(4, TWOS)
    event.play_heat()
    draft_of(event)
    drop(actor=event.organiser, entrant=event["P1"])
    assert (event.order()[0], event.standings().final) == ("P2", True)
    assert next_step(event.tournament).heading == "P2 is the champion"
    check_in(actor=event.organiser, entrant=event["P1"])
    assert next_step(event.tournament).code == "publish"


@pytest.mark.parametrize(("players", "size"), [(8, 2), (16, 4)])
def test_someone_who_comes_back_to_a_bracket_is_not_left_out_by_the_draft(players, size):
    event = Event(players, {"format": "knockout", "table_size": size})
    event.play_heat()
    drop(actor=event.organiser, entrant=event["P1"])
    draft = draft_of(event)
    check_in(actor=event.organiser, entrant=event["P1"])
    with refused("field_changed", 409):
        publish_heat(actor=event.organiser, heat=draft)
    event.standings()
    discard_draft(actor=event.organiser, heat=draft)
    assert event.standings().rows == rank_entrants(event.tournament)
    assert any("P1" in names(match) for match in event.seat())


def test_a_qualifier_who_comes_back_before_the_final_is_published_plays_it():
    event = Event(6, QUALIFIER, {"format": "swiss", "table_size": 4, "entrants": 4})
    event.play_heat()
    drop(actor=event.organiser, entrant=event["P1"])
    draft_of(event)
    check_in(actor=event.organiser, entrant=event["P1"])
    assert tables(event.seat()) == [["P1", "P2", "P3", "P4"]]


def test_a_top_seed_who_leaves_before_the_cut_is_published_makes_room():
    event = Event(6, QUALIFIER, TWOS | {"entrants": 3})
    event.play_heat()
    draft_of(event)
    drop(actor=event.organiser, entrant=event["P1"])
    assert tables(event.seat()) == [["P3", "P4"]]


def test_a_bracket_is_published_with_the_seeds_as_they_are_now():
    event = Event(4, TWOS)
    draft_of(event)
    reorder_seeds(actor=event.organiser, tournament=event.tournament, entrant_ids=[event["P4"].pk])
    assert tables(event.seat()) == [["P1", "P2"], ["P3", "P4"]]


def test_seeding_by_lot_reaches_the_standings_with_the_draft():
    event = Event(8, seeding="lot", tiebreaks=["wins"])
    event.standings()
    draft_of(event)
    assert event.standings().rows == rank_entrants(event.tournament)


@pytest.mark.parametrize("publish", [False, True])
def test_tables_that_are_seated_do_not_go_online_behind_their_players(publish):
    event = Event(4, {"format": "swiss"}, game="swap")
    event.seat(publish=publish)
    with refused("tables_seated", 409):
        update_tournament(
            actor=event.organiser, tournament=event.tournament, stages=[{"format": "swiss", "online": True}]
        )
