import pytest

from tests.factories import SWISS, Event, refused
from tests.tournaments.services.imports.test_results import asked, bring
from tournaments.services.imports.results import import_results
from tournaments.services.reports.replay_audit import audit_tournament

pytestmark = pytest.mark.django_db


def sheet(*games, header="game"):
    """Two players a table, with the game named in its first row only."""
    rows = (f"1,{n},P{2 * n - 1},4,{game}\n1,{n},P{2 * n},2,\n" for n, game in enumerate(games, 1))
    return f"heat,table,name,score,{header}\n" + "".join(rows)


def played(event):
    return [match.playing for match in event.tournament.matches.order_by("table")]


def test_each_table_plays_the_game_that_its_rows_name():
    event = Event(8, SWISS, game="score-sheet")
    golf = event.tournament.rules.read_options({"title": "Golf", "lowest_wins": True})
    event.tournament.club.sheets.create(title="Golf", options=golf)
    source = sheet("7 Wonders", "bag of chips", "GOLF", "")
    assert bring(event, source) == ["new"] * 4
    assert [each.name for each in played(event)] == ["7 Wonders", "Bag of Chips", "Golf", "Score sheet"]
    assert event.tournament.matches.get(table=3).seats.get(place=1).name == "P6"
    assert bring(event, source) == ["same"] * 4
    assert not audit_tournament(event.tournament).differences


def test_an_unknown_name_leaves_a_titled_sheet_its_checks_and_is_pointed_out_once():
    event = Event(4, SWISS, game="score-sheet", options={"title": "Catan"})
    report = import_results(**asked(event, sheet("Seafarers", "Seafarers")))
    assert [each.name for each in played(event)] == ["Catan"] * 2
    assert report.notes == [
        "Tables of “Seafarers” in the sheet are taken as Catan, the game that they have here."
    ]


def test_pairings_under_match_are_not_titles():
    event = Event(2, SWISS, game="score-sheet")
    bring(event, sheet("Ann v Bo", header="match"))
    assert played(event)[0].name == "Score sheet"


def test_a_table_has_one_game():
    event = Event(2, SWISS, game="score-sheet")
    with refused("two_games", 400):
        bring(event, "heat,table,name,score,game\n1,1,P1,4,Azul\n1,1,P2,2,Swap\n")


def test_totals_meet_the_checks_of_a_sheet_with_categories():
    categories = [{"name": "Roads"}, {"name": "Towns"}]
    options = {"categories": categories, "sum": 6, "winner_at_least": 5}
    event = Event(2, SWISS, game="score-sheet", options=options)
    with refused("wrong_sum", 400):
        bring(event, "heat,table,name,score\n1,1,P1,4\n1,1,P2,3\n")
    (note,) = import_results(**asked(event, sheet(""))).notes
    assert "nobody has enough to win" in note
