"""Results from a spreadsheet."""

from tests.stateful.hall import action, pick, stored_rows
from tournaments.models.readers import whole_names
from tournaments.services.imports.results import import_results, preview_results, read_results_upload
from tournaments.services.reports.exports import export_table


def _import(hall, chance, heat, tables):
    """`tables` has the names at each."""
    lines = [
        f"{heat},{number},{name},{chance.randint(0, 4)}"
        for number, names in enumerate(tables, 1)
        for name in names
    ]
    rows = read_results_upload(source="\n".join(["heat,table,name,score", *lines])).rows
    before = stored_rows()
    preview = hall.attempt(preview_results, tournament=hall.tournament, rows=rows)
    assert stored_rows() == before
    assert hall.must(import_results, tournament=hall.tournament, rows=rows, replace=True) == preview


@action
def import_a_table(hall, chance):
    match = pick(chance, hall.published_matches())
    with whole_names():
        names = [seat.name for seat in match.seats.all()]
    _import(hall, chance, match.heat.number, [names])


@action
def import_the_next_heat(hall, chance):
    names = [entrant.whole_name for entrant in hall.entrants(status="present")]
    chance.shuffle(names)
    tables = list(zip(names[::2], names[1::2], strict=False))
    pick(chance, tables)
    _import(hall, chance, hall.tournament.heats.shown().count() + 1, tables)


@action(weight=2)
def import_the_export(hall, chance):
    """It says nothing that the tournament does not know, so nothing changes."""
    pick(chance, hall.published_matches(status="confirmed"))
    sheet = hall.must(
        export_table, tournament=hall.tournament, table="results", format=chance.choice(["csv", "xlsx"])
    )
    rows = read_results_upload(source=sheet.content).rows
    report = hall.must(import_results, tournament=hall.tournament, rows=rows)
    assert report.entered == []
    assert {table.verdict for table in report.tables} <= {"same", "unplayed"}
