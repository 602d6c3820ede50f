import os
import random
from fractions import Fraction

import pytest

from tests.tournaments.rosters.files import SAMPLES, ods, xlsx
from tests.tournaments.rosters.test_fuzz import damaged
from tournaments.rosters import RosterError, read_results, read_roster

TABLES = [
    (1, 1, "Ada", 10, "Bruno Muñoz", 7.5),
    (1, 2, "Chloé", -3, "Dev", 1200),
    (2, 1, "Dev", 0, "Ada", 4),
    (2, 2, "Bruno Muñoz", 9, "Chloé", 9),
]
SEATS = [(heat, table, *pair) for heat, table, *both in TABLES for pair in (both[:2], both[2:])]
HEADER = "heat,table,name,score\n"


def read(source, **options):
    return [(row.heat, row.table, row.name, row.score) for row in read_results(source, **options).rows]


def seats(pattern, head=""):
    return head + "".join(pattern.format(*seat) + "\n" for seat in SEATS)


def tables(pattern, head=""):
    return head + "".join(pattern.format(*table) + "\n" for table in TABLES)


CLEAN = seats("{0},{1},{2},{3}", HEADER)
MERGED = (
    "1,1,Ada,10\n,,Bruno Muñoz,7.5\n,2,Chloé,-3\n,,Dev,1200\n2,1,Dev,0\n,,Ada,4\n,2,Bruno Muñoz,9\n,,Chloé,9"
)
FORMS = {
    "clean": CLEAN,
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "quoted decimal commas": CLEAN.replace("7.5", '"7,5"').replace("1200", "1.200"),
    "thousands": CLEAN.replace("1200", '"1,200"'),
    "as typed": CLEAN.replace("7.5", "7½").replace("-3", "−3").replace("1200", "+1 200 pts"),
    "accounting": CLEAN.replace("-3", "(3.00)").replace("1200", "1.2E+03"),
    "labels": seats("Round {0}\tTable {1}\t{2}\t{3}", "Round\tTable\tPlayer\tVP\n"),
    "short labels": seats("R{0},T{1},{2},{3}", "Rd.,Table No.,Player name,Final score\n"),
    "letters": CLEAN.replace(",1,", ",A,").replace(",2,", ",B,"),
    "named tables": CLEAN.replace(",1,", ",Window,").replace(",2,", ",Bar,"),
    "merged cells": HEADER + MERGED,
    "title and total": f"Spring open 2026,,,\nPlayed at,The Crown\n\n{CLEAN}Total,,,1236.5\nWell played",
    "repeated header": CLEAN.replace("2,1,Dev", f"\n{HEADER}2,1,Dev"),
    "other columns": seats("Catan,{3},x,{2},{1},{0},5", "Game,Score,Notes,Name,Table,Round,Points\n"),
    "games as heats": seats("{0},{1},{2},{3}", "Game,Table,Name,Points\n"),
    "labelled games as heats": seats("Game {0},{1},{2},{3}", "Game,Table,Name,Points\n"),
    "qualifiers as heats": seats("Qualifier {0},{1},{2},{3}", "Game,Table,Name,Points\n"),
    "German": seats("{0}. Runde;Tisch {1};{2};{3}", "Runde;Tisch;Spieler;Siegpunkte\n"),
    "no header": seats("{0},{1},{2},{3}"),
    "no heats": seats("{1},{2},{3}", "table,name,score\n"),
    "aligned": seats("{0:<6}{1:<7}{2:14}{3}", "Heat  Table  Name          Score\n"),
    "headings": "Round 1\nTable 1\nName,Score\nAda,10\nBruno Muñoz,7.5\nTable 2\nChloé,-3\nDev,1200\n\n"
    "Round 2 - Table 1\nName,Score\nDev,0\nAda,4\nRound 2 - Table 2\nBruno Muñoz,9\nChloé,9",
    "tables": tables("{0},{1},{2},{3},{4},{5}", "Heat,Table,Player 1,Score 1,Player 2,Score 2\n"),
    "tables, scores last": tables(
        "{0},{1},{2},{4},{3},{5},{2}", "Round,Table,P1,P2,P1 score,P2 score,Winner\n"
    ),
    "tables, out of order": tables("{4},{2},{3},{5},{1},{0}", "Player 2,Player 1,VP 1,VP 2,Table,Heat\n"),
    "tables, one header twice": tables("{0},{2},{3},{4},{5}", "Round,Name,Points,Name,Points\n"),
    "tables, winds": tables("{0},{1},{2},{3},{4},{5}", "Hanchan,Table,East,East score,South,South score\n"),
    "tables, merged header": tables("{0},{1},{2},{3},{4},{5}", "Heat,Table,Player A,,Player B,\n"),
    "tables, two header rows": tables(
        "{0},{1},{2},{3},{4},{5}", "Heat,Table,Player 1,,Player 2,\n,,Name,Score,Name,Score\n"
    ),
    "tables, empty chair": tables("{0},{1},{2},{3},{4},{5},,", "heat,table,name1,vp1,name2,vp2,name3,vp3\n"),
    "tables, score beside name": tables("{0},{1},{2} ({3}),{4} {5}", "Heat,Table,Seat 1,Seat 2\n"),
    "tables, no header": tables("{0};{1};{2};{3};{4};{5}"),
    "tables, no numbers": tables("{2},{3},{4},{5}", "Player 1,Score 1,Player 2,Score 2\n"),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_saved_form_reads_as_the_clean_sheet(form):
    assert read(FORMS[form]) == read(FORMS[form].encode("utf-16")) == SEATS


def test_the_catan_clubs_sheet():
    rows = read((SAMPLES / "catan-club-1998.csv").read_bytes())
    assert (len(rows), rows[0], rows[-1]) == (20, (1, 1, "Player A", 13), (5, 1, "Player D", 11))


def test_workbooks():
    top = ("Heat", "Table", "Name", "Score")
    assert read(xlsx(Players=[["Name"], ["Ada"]], Results=[top, *SEATS])) == SEATS
    assert read(ods([top, *[[*seat[:3], str(seat[3])] for seat in SEATS]])) == SEATS
    apart = {f"Round {heat}": [top[1:], *(s[1:] for s in SEATS if s[0] == heat)] for heat in (1, 2)}
    assert read(xlsx(Notes=[["Bring snacks"]], **apart)) == SEATS
    assert read(xlsx(**apart), sheet="round 2") == SEATS[4:]
    assert read(xlsx(One=[top, [1, 1, "Ada", 1.125], [1, 1, "Bo", 1]]))[0][3] == Fraction(9, 8)


def test_a_column_for_each_player():
    assert read("Game,Ada,Player B,Cy\n1,10,7,\n2,,8,9\nTotal,10,15,9") == [
        (1, 1, "Ada", 10),
        (1, 1, "Player B", 7),
        (2, 1, "Player B", 8),
        (2, 1, "Cy", 9),
    ]


def test_two_scores_in_one_cell():
    rows = read("Round,Board,White,Result,Black\n1,1,Ada,½-½,Bo\n1,2,Cy,0-1,Di")
    assert [row[2:] for row in rows] == [("Ada", 0.5), ("Bo", 0.5), ("Cy", 0), ("Di", 1)]


def test_names_in_parts_and_a_final():
    text = "Round,Last name,First name,Score\nI,Example,Ada,1\nII,Example,Ada,2\nFinal,Example,Ada,3"
    assert read(text) == [(heat, 1, "Ada Example", heat) for heat in (1, 2, 3)]


@pytest.mark.parametrize(
    "text",
    [
        "round,pod,player,place\n1,1,Ada,1st\n1,1,Bo,2nd\n1,1,Cy,2=",
        "round,pod,player,result\n1,1,Ada,Win\n1,1,Bo,Loss\n1,1,Cy,L",
        "Round,Table,Winner,2nd,2nd place\n1,1,Ada,Bo,Cy",
    ],
)
def test_places_without_scores(text):
    rows = read_results(text).rows
    assert [(row.name, row.place, row.score) for row in rows] == [
        ("Ada", 1, None),
        ("Bo", 2, None),
        ("Cy", 2, None),
    ]


def test_byes_forfeits_and_tables_still_to_play():
    rows = read_results(HEADER + "1,1,Ada,3\n1,1,Bo,no show\n1,,Cy,bye\n1,2,Di,\n1,2,Ed,\n1,Bye,Flo,").rows
    assert [(row.table, row.outcome) for row in rows] == [
        (1, "played"),
        (1, "forfeit"),
        (None, "bye"),
        (2, "unplayed"),
        (2, "unplayed"),
        (None, "bye"),
    ]
    assert read_results(HEADER + "1,1,Ada,\n1,1,Bo,forfeit").rows[0].place == 1
    rows = read_results("round,p1,s1 score,p2,s2 score\n1,Ada,1,Bo,0\n1,Cy,,BYE,").rows
    assert (len(rows), rows[-1].name, rows[-1].outcome) == (3, "Cy", "bye")


def test_a_number_that_reads_either_way_is_settled_or_asked_about():
    results = read_results("heat\tname\tscore\n1\tAda\t45,200\n1\tBo\t14,800")
    assert [row.score for row in results.rows] == [45200, 14800]
    assert results.notes == ("Row 2: “45,200” was read as 45200, and others like it.",)
    text = "heat;name;score\n1;Ada;1.250\n1;Bo;900"
    with pytest.raises(RosterError, match=r"Row 2: “1.250” could be .* Choose the decimal mark"):
        read(text)
    assert [read(text, decimal=mark)[0][3] for mark in ".,"] == [1.25, 1250]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN + "2,2,Eve,lots", "Row 10: the score “lots” is not a number"),
        (CLEAN + "2,2,Eve,#DIV/0!", "Row 10: the score “#DIV/0!”"),
        (CLEAN + "2,2,Eve,", "Row 10: “Eve” has no score"),
        (CLEAN + ",,Eve,", "Row 10: there is no heat for “Eve”"),
        (CLEAN + "2,2,,4", "Row 10: there is no name"),
        (CLEAN + "2,2,Eve,7,5", "Row 10: there are more cells than headers"),
        (CLEAN + "soon,2,Eve,7", "Row 10: “soon” is not a heat's number"),
        (CLEAN + "0,2,Eve,7", "Row 10: “0” is not a heat's number"),
        (CLEAN + "2,?,Eve,7", "Row 10: “\\?” is not a table's number"),
        (CLEAN.replace("1,2,Chloé", "1,,Chloé"), "Row 4: there is no table for “Chloé”"),
        ("heat,name,score,vp\n1,Ada,1,2\n1,Bo,2,3", "Row 1: columns C .* and D .* could both be the score"),
        ("name,score\nAda,1\nBo,2", "No column says who played whom"),
        ("heat,table,name\n1,1,Ada\n1,1,Bo", "no column is headed “score” or “place”"),
        ("Name,Round 1,Round 2\nAda,1,2\nBo,2,1", "no column is headed “score” or “place”"),
        ("Ada,10\nBo,7", "Row 1: it is not clear which column"),
        (HEADER + "1,1,Ada,\n1,1,Bo,", "no scores or places"),
        (HEADER, "no results"),
        ("name," * 2000 + "\n1,2" * 600, "more than 1,000,000 cells"),
        ((SAMPLES / "chess-report.trf").read_text(), "TRF"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_doubt_names_its_row_and_cause(text, message):
    with pytest.raises(RosterError, match=message):
        read(text)


def test_results_are_not_taken_for_a_list_of_players():
    with pytest.raises(RosterError, match="This is a sheet of results"):
        read_roster(CLEAN)


def test_damaged_sheets_give_storable_rows_or_a_refusal():
    chance, outcomes = random.Random(6), set()
    for _ in range(int(os.environ.get("FUZZ_RUNS", 300))):
        try:
            rows = read_results(damaged(chance.choice(list(FORMS.values())).encode(), chance)).rows
        except RosterError:
            outcomes.add("refused")
            continue
        outcomes.add("read")
        for row in rows:
            assert 0 < len(row.name) <= 100
            assert b"\0" not in row.name.encode()
            assert 0 < row.heat < 2**15
            assert 0 < row.table < 2**15
            assert row.outcome != "played" or (row.score, row.place) != (None, None)
    assert outcomes == {"read", "refused"}


def test_a_draw_may_stand_beside_a_loss_but_not_beside_a_win():
    sheet = "round,pod,player,result\n1,1,Ada,{}\n1,1,Bo,draw\n1,1,Cy,loss\n"
    assert [row.place for row in read_results(sheet.format("draw")).rows] == [1, 1, 2]
    with pytest.raises(RosterError, match="Row 3: “Bo” has a draw at a table that “Ada” won"):
        read_results(sheet.format("win"))


@pytest.mark.parametrize("titles", [("7 Wonders", "6 nimmt!"), ("Flip 7", "Flip 7"), ("Take 5", "Azul")])
@pytest.mark.parametrize(("header", "heat"), [("", ""), ("heat,", "1,")])
def test_a_number_in_a_games_title_counts_nothing(titles, header, heat):
    seated = zip((1, 1, 2, 2), "ABCD", strict=True)
    lines = "".join(f"{heat}{table},{titles[table - 1]},{name},3\n" for table, name in seated)
    rows = read_results(f"{header}table,game,name,score\n{lines}").rows
    assert [(row.heat, row.table, row.game) for row in rows[::2]] == [(1, 1, titles[0]), (1, 2, titles[1])]


@pytest.mark.parametrize("label", ["Game 2", "G2", "2nd", "Round 2", "2. Spiel", "No. 2"])
def test_a_lone_numbered_game_is_no_title(label):
    rows = read_results(f"table,game,name,score\n1,{label},A,3\n1,{label},B,2").rows
    assert {(row.heat, row.game) for row in rows} == {(2, "")}
