import csv

import pytest

from tests.factories import Event, make_organiser, refused
from tests.support.api import Api
from tests.tournaments.panel.desk import Desk
from tournaments.services.archives import export_archive, import_archive
from tournaments.services.entrants.attendance import check_in, drop
from tournaments.services.entrants.voiding import restore_matches, void_matches
from tournaments.services.ranking.standings import standings_of
from tournaments.services.reports.exports import export_table


def after_the_leader_left(players, size, heats, format="rotation"):
    event = Event(players, {"format": format, "table_size": size, "heats": heats})
    event.play_heat()
    drop(actor=event.organiser, entrant=event["P1"])
    return event


def test_a_round_robin_comes_out_as_if_the_leaver_had_never_come():
    event = after_the_leader_left(4, 2, 3)
    void_matches(actor=event.organiser, entrant=event["P1"])
    event.play_to_the_end()
    assert event.points() == {"P2": 7 + 7 + 4, "P3": 7 + 1 + 4, "P4": 1 + 1 + 4, "P1": 0}
    assert [row.played for row in event.standings().rows] == [2, 2, 2, 0]


def test_at_a_larger_table_the_places_close_up_until_the_matches_are_restored():
    event = after_the_leader_left(4, 4, 2)
    Api.of(event.organiser).post(f"entrants/{event['P1'].pk}/void/")
    assert event.points() == {"P2": 7, "P3": 4, "P4": 1, "P1": 0}
    assert "P1 left" in event.standings().notes[0]
    with refused("matches_voided", 409):
        check_in(actor=event.organiser, entrant=event["P1"])
    restore_matches(actor=event.organiser, entrant=event["P1"])
    assert (event.points(), event.standings().notes) == ({"P1": 7, "P2": 5, "P3": 3, "P4": 1}, [])


def test_the_export_and_the_archive_follow():
    event = after_the_leader_left(2, 2, 2)
    desk = Desk(event)
    assert "Void their matches" in desk.read("entrant", event["P1"])
    assert "Restore their matches" in desk.post("void_matches", event["P1"])
    export = export_table(actor=event.organiser, tournament=event.tournament, table="results", format="csv")
    rows = csv.DictReader(export.content.decode("utf-8-sig").splitlines())
    assert sorted((row["Name"], row["Status"], row["Toward total"]) for row in rows) == [
        ("P1", "void", ""),
        ("P2", "void", "4"),
    ]
    other, data = make_organiser(), export_archive(actor=event.organiser, tournament=event.tournament).content
    copy = import_archive(actor=other, club=other.user.clubs.first(), data=data)
    assert [(row.name, row.points) for row in standings_of(copy).rows] == [("P2", 4), ("P1", 0)]


@pytest.mark.parametrize(
    ("format", "name", "code"), [("swiss", "P1", "not_rotation"), ("rotation", "P2", "not_dropped")]
)
def test_only_a_leavers_matches_in_a_rotation_can_be_voided(format, name, code):
    event = after_the_leader_left(4, 2, 3, format)
    with refused(code, 409):
        void_matches(actor=event.organiser, entrant=event[name])
