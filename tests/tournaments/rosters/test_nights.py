import io
from datetime import date

import pytest
import xlsxwriter

from tournaments.rosters import RosterError
from tournaments.rosters.results.dates import read_dates
from tournaments.rosters.results.nights import read_nights

MARCH_6, MARCH_13 = date(2025, 3, 6), date(2025, 3, 13)
FIRST, SECOND = [(1, 1, "Ann", 5), (1, 1, "Bo", 3)], [(1, 1, "Bo", 4), (1, 1, "Cy", 2)]


def read(source):
    return [
        (night.label, night.date, [(row.heat, row.table, row.name, row.score) for row in night.rows])
        for night in read_nights(source).nights
    ]


@pytest.mark.parametrize(
    "sheet",
    [
        "date,heat,table,name,score\n2025-03-13,1,1,Bo,4\n2025-03-13,1,1,Cy,2\n"
        "2025-03-06,1,1,Ann,5\n2025-03-06,1,1,Bo,3",
        "League 2025\nDatum;Name;Punkte\n6.3.25;Ann;5\n;Bo;3\n13.3.25;Bo;4\n;Cy;2\nTotal;;14",
        "Date,Player 1,Score 1,Player 2,Score 2\n3/6/2025,Ann,5,Bo,3\n3/13/2025,Bo,4,Cy,2",
        "Date\tAnn\tBo\tCy\nThu 6 Mar 2025\t5\t3\t\n13 mars 2025\t\t4\t2",
        "Night,Game,Player,Score\n2025-03-06,1,Ann,5\n2025-03-06,1,Bo,3\n2025-03-13,1,Bo,4\n2025-03-13,1,Cy,2",
        "date,name,score\n45722,Ann,5\n45722,Bo,3\n45729.8,Bo,4\n45729.8,Cy,2",
        "date,name,score\n2025-03-06\n,Ann,5\n,Bo,3\n2025-03-13\ndate,name,score\n,Bo,4\n,Cy,2",
    ],
)
def test_a_column_of_dates_parts_a_sheet_of_any_layout(sheet):
    assert read(sheet) == [("", MARCH_6, FIRST), ("", MARCH_13, SECOND)]


def test_nights_go_by_their_numbers_and_take_their_dates():
    sheet = "Week no,Date,Name,Score\n10,,Bo,4\n10,,Cy,2\n9,2025-03-06,Ann,5\n9,,Bo,3"
    assert read(sheet) == [("9", MARCH_6, FIRST), ("10", None, SECOND)]


def test_a_large_number_is_a_date_only_under_a_header_that_says_so():
    assert read("event,name,score\n45722,Ann,5\n45722,Bo,3") == [("45722", None, FIRST)]


@pytest.mark.parametrize("game", ["Game", "Jeu"])
def test_each_game_of_a_night_is_a_table_of_its_own(game):
    sheet = f"Night,{game},Name,Score\n1,Azul,A,5\n,,B,3\n,Catan,C,10\n,catan,D,7\n,Hive,E,1\n,Hive,A,0"
    [(_, _, rows)] = read(sheet)
    assert [f"{heat}.{table} {name}" for heat, table, name, _ in rows] == [
        *("1.1 A", "1.1 B", "1.2 C", "1.2 D", "2.1 E", "2.1 A")
    ]


def test_a_workbooks_dates_are_read():
    saved = io.BytesIO()
    with xlsxwriter.Workbook(saved, {"default_date_format": "dd/mm/yy"}) as workbook:
        workbook.add_worksheet("Notes").write_row(0, 0, ["Bring", "more", "chairs"])
        sheet = workbook.add_worksheet("Games")
        for number, row in enumerate([("Date", "Name", "Score"), (MARCH_6, "Ann", 5), (MARCH_6, "Bo", 3)]):
            sheet.write_row(number, 0, row)
    assert read(saved.getvalue()) == [("", MARCH_6, FIRST)]


def test_with_no_heats_a_name_that_comes_again_begins_another():
    [(_, _, rows)] = read("night,name,score\n1,Ann,5\n1,Bo,3\n1,Bo,1\n1,Ann,2")
    assert [row[0] for row in rows] == [1, 1, 2, 2]


def test_a_date_that_reads_either_way_is_day_first_and_says_so():
    notes = []
    assert read_dates(["3/4/25"], notes) == {"3/4/25": date(2025, 4, 3)}
    assert "day first" in notes[0]


@pytest.mark.parametrize(
    ("sheet", "fault"),
    [
        ("heat,name,score\n1,Ann,5\n1,Bo,3", "Add one headed “night” or “date”"),
        ("date,name,score\n2025-03-06,Ann,5\n2025-02-30,Bo,3", "Row 3: “2025-02-30” is not a date"),
        ("night,name,score\n,Ann,5\n1,Bo,3", "Row 2: there is no night or date for “Ann”"),
        ("night,name,score\n1,Ann,5\n1,Bo,3\n2,Ann,x\n2,Bo,1", "Row 4"),
        ("night,name,score", "no results"),
    ],
)
def test_a_fault_is_named_with_its_row(sheet, fault):
    with pytest.raises(RosterError, match=fault):
        read_nights(sheet)


def test_an_empty_cell_under_a_players_name_is_an_absence_and_needs_no_note():
    sheet = "date,Ann,Bo,Cy\n2025-03-06,5,3,\n2025-03-13,,4,2"
    assert read(sheet) == [("", MARCH_6, FIRST), ("", MARCH_13, SECOND)]
    assert not any("not used" in note for note in read_nights(sheet).notes)


@pytest.mark.parametrize("night", ["6/4/25,3,4,9\n6/4/25,3,4,DNF", "30/3/25,3,4,9\n6/4/25,3,4,DNF"])
@pytest.mark.parametrize("numbered", ["", "table", "heat"])
def test_a_bad_score_on_a_short_night_is_refused_and_drops_no_player(night, numbered):
    lines = f"date,Ann,Bo,Cy\n{night}\n20/4/25,1,2,3".splitlines()
    if numbered:
        lines = [f"{line},{number or numbered}" for number, line in enumerate(lines)]
    with pytest.raises(RosterError, match="Row 3: the score “DNF” is not a number"):
        read_nights("\n".join(lines))
