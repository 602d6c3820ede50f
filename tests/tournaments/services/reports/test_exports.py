import csv
import io

import pytest
from python_calamine import CalamineWorkbook

from tests.factories import Event, make_organiser, refused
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


def test_text_stays_text_and_numbers_stay_numbers():
    row = ["=1+1", "-2", "@a", "Zoë", -2]
    assert cells(write_xlsx([row]), "xlsx") == [row]
    assert cells(write_csv([row]), "csv") == [["'=1+1", "'-2", "'@a", "Zoë", -2]]


def test_only_the_clubs_organisers_export():
    with refused("not_organiser", 403):
        export_table(actor=make_organiser(), tournament=Event(0).tournament, table="results", format="csv")
