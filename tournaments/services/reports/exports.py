"""Standings and results for a spreadsheet.

    download = export_table(actor=actor, tournament=tournament, table="standings", format="xlsx")
    download.filename, download.content_type, download.content

`TABLES` and `FORMATS` hold the choices.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from scoring.points import read_scale
from scoring.tiebreaks import TIEBREAKS
from tournaments.models import Match, Seat, SitOut, Tournament
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.errors import NotFound
from tournaments.services.base.locks import reread, snapshot
from tournaments.services.ranking.standings import standings_of
from tournaments.services.reports.spreadsheets import FORMATS as FORMATS
from tournaments.services.reports.spreadsheets import Row


@dataclass(frozen=True)
class Download:
    filename: str
    content_type: str
    content: bytes


def export_table(*, actor: Actor, tournament: Tournament, table: str, format: str) -> Download:
    require_organiser(actor, tournament.club_id)
    if table not in TABLES or format not in FORMATS:
        raise NotFound(
            "unknown_export", f"The exports are {' and '.join(TABLES)}, as {' or '.join(FORMATS)}."
        )
    with snapshot():
        rows = list(TABLES[table](reread(tournament)))
    content_type, write = FORMATS[format]
    return Download(f"{tournament.slug}-{table}.{format}", content_type, write(rows))


def _standings(tournament: Tournament) -> Iterator[Row]:
    tiebreaks = [TIEBREAKS[name].label for name in tournament.tiebreaks]
    yield ["Rank", "Name", "Points", "Played", *tiebreaks, "Decided by", "Stage", "Status"]
    for row in standings_of(tournament).rows:
        figures = [row.tiebreaks.get(name) for name in tournament.tiebreaks]
        yield [row.rank, row.name, row.points, row.played, *figures, row.decided_by, row.stage, row.status]


def _results(tournament: Tournament) -> Iterator[Row]:
    """A row for each seat and each bye. As in the standings, only a confirmed match has places."""
    yield ["Stage", "Heat", "Table", "Seat", "Name", "Place", "Points", "Status", "Evidence"]
    scale = read_scale(tournament.scale)
    for heat in tournament.heats.shown().select_related("stage"):
        where = [heat.stage.number, heat.number]
        seats = (
            Seat.objects.filter(heat=heat)
            .select_related("match", "entrant")
            .order_by("match__table", "number")
        )
        for match, group in groupby(seats, lambda seat: seat.match):
            table = list(group)
            counts = match.status == Match.Status.CONFIRMED
            points = scale.table_points([seat.place or 0 for seat in table]) if counts else ()
            for index, seat in enumerate(table):
                who: Row = [*where, match.table, seat.number, seat.name]
                if not counts:
                    yield [*who, None, None, match.status, None]
                elif seat.forfeited:
                    yield [*who, seat.place, scale.forfeit, "forfeit", match.evidence]
                else:
                    yield [*who, seat.place, points[index], match.status, match.evidence]
        for kind, name in heat.sit_outs.values_list("kind", "entrant__name"):
            earned = scale.bye_points(heat.stage.table_size) if kind == SitOut.Kind.BYE else scale.forfeit
            yield [*where, None, None, name, None, earned, kind, None]


TABLES = {"standings": _standings, "results": _results}
