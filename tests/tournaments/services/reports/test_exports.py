import csv
import io
from decimal import Decimal

import pytest
from python_calamine import CalamineWorkbook

from tests.factories import SWISS, Event, make_organiser, refused
from tournaments.services.base.records import result_of
from tournaments.services.entrants.adjustments import adjust_points
from tournaments.services.reports.exports import export_table
from tournaments.services.reports.spreadsheets import write_csv, write_xlsx

pytestmark = pytest.mark.django_db


def cells(content, format):
    if format == "xlsx":
        return CalamineWorkbook.from_filelike(io.BytesIO(content)).get_sheet_by_index(0).to_python()
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig")), quoting=csv.QUOTE_NONNUMERIC))


def exported(event, table, format):
    download = export_table(actor=event.organiser, tournament=event.tournament, table=table, format=format)
    return cells(download.content, format)


def records(event, table):
    header, *rows = exported(event, table, "csv")
    return [dict(zip(header, row, strict=True)) for row in rows]


@pytest.mark.parametrize("format", ["csv", "xlsx"])
def test_exports_agree_with_the_standings(format):
    event = Event(9, {"format": "swiss", "table_size": 4, "heats": 3, "fill": "byes"})
    event.play_heat("P7")
    event.score(event.seat()[0], confirmed=False)
    standings = [[row.rank, row.name, row.points] for row in event.standings().rows]
    assert [row[:3] for row in exported(event, "standings", format)] == [
        ["Rank", "Name", "Points"],
        *standings,
    ]
    results = exported(event, "results", format)[1:]
    assert len(results) == 18
    assert {
        name: sum(row[6] or 0 for row in results if row[4] == name) for name in event.entrants
    } == event.points()


def test_results_have_scores_and_penalties_and_a_house_bot_has_no_points():
    event = Event(0, SWISS | {"fill": "bots", "bot_level": "greedy"}, bots=3, game="swap")
    (match,) = event.play_heat()
    adjust_points(actor=event.organiser, entrant=event["B1"], points=Decimal(-2), reason="Late")

    *seats, penalty = records(event, "results")

    assert [row["Score"] for row in seats] == list(result_of(match).scores)
    assert [row["Points"] == "" for row in seats] == [row["Name"].startswith("House bot") for row in seats]
    assert [penalty[key] for key in ("Name", "Points", "Status", "Reason")] == ["B1", -2, "penalty", "Late"]
    assert {row["Name"]: row["Penalties and bonuses"] for row in records(event, "standings")}["B1"] == -2


def test_a_finalists_swiss_figures_stand_under_that_stages_name():
    event = Event(8, SWISS | {"heats": 1}, {"format": "knockout", "entrants": 4})
    event.play_to_the_end()
    champion, *_, last = records(event, "standings")
    assert list(champion)[:12] == [
        *("Rank", "Name", "Points", "Played", "Wins", "Opponents", "Share", "Head to head", "Lot"),
        *("Decided by", "Stage", "Status"),
    ]
    keys = ("Points", "Played", "Wins", "Stage 1: Points", "Stage 1: Played", "Stage 1: Wins")
    assert [champion[key] for key in keys] == [14, 2, "", 7, 1, 1]
    assert [last[key] for key in keys] == [1, 1, 0, 1, 1, 0]


def test_text_stays_text_and_numbers_stay_numbers():
    row = ["=1+1", "-2", "@a", "Zoë", -2]
    assert cells(write_xlsx([row]), "xlsx") == [row]
    assert cells(write_csv([row]), "csv") == [["'=1+1", "'-2", "'@a", "Zoë", -2]]


def test_only_the_clubs_organisers_export():
    with refused("not_organiser", 403):
        export_table(actor=make_organiser(), tournament=Event(0).tournament, table="results", format="csv")


def test_both_exports_name_a_sheets_game_by_its_title():
    event = Event(4, options={"title": "Catan"})
    event.play_heat()
    assert {row["Game"] for table in ("standings", "results") for row in records(event, table)} == {"Catan"}
