"""A season for a spreadsheet: its table as a grid, or a row for each night that someone played."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from tournaments.models import Season
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.errors import NotFound
from tournaments.services.ranking.seasons import SeasonTable, season_table
from tournaments.services.reports.exports import Download
from tournaments.services.reports.spreadsheets import FORMATS, Row


def export_season(*, actor: Actor, season: Season, table: str, format: str) -> Download:
    require_organiser(actor, season.club_id)
    if table not in TABLES or format not in FORMATS:
        choices = {"tables": ", ".join(TABLES), "formats": ", ".join(FORMATS)}
        raise NotFound(
            "unknown_export", _("The exports are %(tables)s. The formats are %(formats)s.") % choices
        )
    content_type, write = FORMATS[format]
    rows = list(TABLES[table](season_table(season, public=False)))
    return Download(f"{season.slug}-{table}.{format}", content_type, write(rows))


def _standings(table: SeasonTable) -> Iterator[Row]:
    """A row's nights, less those that are dropped, and its attendance add up to its points."""
    nights = (f"{night.number}. {night.tournament.name}" for night in table.nights)
    yield ["Rank", "Name", "Points", "Played", "Qualified", "Attendance", "Dropped", "Player", *nights]
    for row in table.rows:
        cells = row.cells
        dropped = sum(cell.points for cell in cells if cell and not cell.counted)
        yield [
            *(row.rank, row.name, row.points, row.played, _yes(row.qualified)),
            *(row.played * table.rules.attendance, dropped, row.player),
            *(cell.points if cell else None for cell in cells),
        ]


def _results(table: SeasonTable) -> Iterator[Row]:
    yield ["Night", "Tournament", "Date", "Rank", "Name", "Points", "Counts", "Attendance", "Player"]
    played = [(cell, row) for row in table.rows for cell in row.cells if cell]
    for cell, row in sorted(played, key=lambda each: (each[0].night.number, each[0].rank)):
        tournament = cell.night.tournament
        yield [
            *(cell.night.number, tournament.name, tournament.date.isoformat() if tournament.date else None),
            *(cell.rank, row.name, cell.points, _yes(cell.counted), table.rules.attendance, row.player),
        ]


def _yes(answer: bool) -> str:
    return "yes" if answer else "no"


TABLES = {"standings": _standings, "results": _results}
