"""Standings and results for a spreadsheet.

    download = export_table(actor=actor, tournament=tournament, table="standings", format="xlsx")
    download.filename, download.content_type, download.content

`TABLES` and `FORMATS` hold the choices.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from operator import itemgetter

from django.utils.translation import gettext as _

from roundkeeper.messages import Term
from scoring.tiebreaks import Value
from tournaments.models import Match, Seat, Tournament
from tournaments.models.readers import whole_names
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.errors import NotFound
from tournaments.services.base.games import games_in
from tournaments.services.base.locks import reread, snapshot
from tournaments.services.ranking.accounts import Entry, all_accounts
from tournaments.services.ranking.results import tiebreaks_of
from tournaments.services.ranking.standings import rank_entrants, tiebreaks_in_force
from tournaments.services.ranking.teams import rank_all_teams
from tournaments.services.reports.spreadsheets import FORMATS as FORMATS
from tournaments.services.reports.spreadsheets import Row
from tournaments.wording import listed

Cells = dict[str, str | int | Fraction | None]

# Programs read these files, so a column keeps its heading and its position, and new ones go at the end.
HEADINGS: dict[object, Term] = {
    term: term
    for term in (
        Term("export", "Rank"),
        Term("export", "Name"),
        Term("export", "Points"),
        Term("export", "Played"),
        Term("export", "Decided by"),
        Term("export", "Stage"),
        Term("export", "Status"),
        Term("export", "Penalties and bonuses"),
        Term("export", "Entrant"),
        Term("export", "Game"),
        Term("export", "Team"),
        Term("export", "Members"),
        Term("export", "Share"),
        Term("export", "Heat"),
        Term("export", "Table"),
        Term("export", "Seat"),
        Term("export", "Place"),
        Term("export", "Evidence"),
        Term("export", "Score"),
        Term("export", "For the place"),
        Term("export", "For the score"),
        Term("export", "Counts"),
        Term("export", "Toward total"),
        Term("export", "Reason"),
    )
}
RELEASED_HEADINGS = {"share": "Share"}
RESULT_COLUMNS = (
    *("Stage", "Heat", "Table", "Seat", "Name", "Place", "Points", "Status", "Evidence"),
    *("Score", "For the place", "For the score", "Counts", "Toward total", "Reason", "Entrant", "Game"),
)


@dataclass(frozen=True)
class Download:
    filename: str
    content_type: str
    content: bytes


def export_table(*, actor: Actor, tournament: Tournament, table: str, format: str) -> Download:
    require_organiser(actor, tournament.club_id)
    if table not in TABLES or format not in FORMATS:
        raise NotFound(
            "unknown_export",
            _("The exports are %(tables)s, as %(formats)s.")
            % {"tables": listed(TABLES), "formats": listed(FORMATS, "or")},
        )
    with snapshot(), whole_names():
        headings, *rows = TABLES[table](reread(tournament))
    content_type, write = FORMATS[format]
    return Download(
        f"{tournament.slug}-{table}.{format}", content_type, write([[*map(_heading, headings)], *rows])
    )


def _heading(english: object) -> str:
    return str(HEADINGS.get(english, english))


def _standings(tournament: Tournament) -> Iterator[Row]:
    """A row's tiebreaks are those of the stage that ranked it, so one in a bracket has none.

    Each earlier stage that had tiebreaks gets columns of its own, with the figures that made its cut.
    """
    tiebreaks = tiebreaks_of(tournament)
    headings = [RELEASED_HEADINGS.get(name, tiebreak.label) for name, tiebreak in tiebreaks.items()]
    accounts, stages = all_accounts(tournament), list(tournament.stages.all())
    furthest = max((account.standing.stage for account in accounts), default=1)
    earlier = {
        stage.number: {row.entrant: row for row in rank_entrants(tournament, through_stage=stage.number)}
        for stage in stages[: furthest - 1]
        if not stage.is_bracket
    }
    games = ", ".join(dict.fromkeys(each.name for each in games_in(tournament)))
    teams = _teams_of(tournament)
    of_a_stage = ["Rank", "Points", "Played", *headings]
    yield [
        *("Rank", "Name", "Points", "Played", *headings, "Decided by", "Stage", "Status"),
        *("Penalties and bonuses", "Entrant", "Game"),
        *(
            _("Stage %(stage)s: %(heading)s") % {"stage": number, "heading": _heading(heading)}
            for number in earlier
            for heading in of_a_stage
        ),
        *(["Team"] if teams else []),
    ]
    for row, parts in accounts:
        figures = _figures(tiebreaks_in_force(row, stages[row.stage - 1]), tiebreaks)
        cells = [row.rank, row.name, row.points, row.played, *figures, row.decided_by, row.stage, row.status]
        cells += [sum(entry.toward_total for part in parts for entry in part.adjustments), row.entrant]
        cells.append(games)
        for number, rows in earlier.items():
            if (then := rows[row.entrant]).stage == number:
                cells += [then.rank, then.points, then.played, *_figures(then.tiebreaks, tiebreaks)]
            else:
                cells += [None] * len(of_a_stage)
        yield [*cells, teams.get(row.entrant)] if teams else cells


def _teams(tournament: Tournament) -> Iterator[Row]:
    tiebreaks = tiebreaks_of(tournament)
    headings = [RELEASED_HEADINGS.get(name, tiebreak.label) for name, tiebreak in tiebreaks.items()]
    yield ["Rank", "Team", "Points", "Played", *headings, "Decided by", "Members"]
    for row in rank_all_teams(tournament):
        figures, members = _figures(row.tiebreaks, tiebreaks), ", ".join(each.name for each in row.members)
        yield [row.rank, row.name, row.points, row.played, *figures, row.decided_by, members]


def _teams_of(tournament: Tournament) -> dict[object, str]:
    """By entrant id. Only a tournament with teams gets a column for them."""
    return dict(tournament.entrants.exclude(team="").values_list("pk", "team"))


def _figures(values: Mapping[str, Value], names: Iterable[str]) -> Row:
    figures = (values.get(name) for name in names)
    return ["·".join(map(str, each)) if isinstance(each, tuple) else each for each in figures]


def _results(tournament: Tournament) -> Iterator[Row]:
    """A row for each seat, bye, forfeit, penalty and bonus. Only a confirmed match has places.

    An entrant's "Toward total" cells add up to their points in the standings.
    """
    teams = _teams_of(tournament)
    columns = (*RESULT_COLUMNS, "Team") if teams else RESULT_COLUMNS
    yield columns
    at_tables: dict[tuple[int, int], Entry] = {}
    rows: list[Cells] = []
    for standing, parts in all_accounts(tournament):
        for part in parts:
            for entry in part.entries:
                if entry.match is not None:
                    at_tables[entry.match, standing.entrant] = entry
                    continue
                who: Cells = {"Name": standing.name, "Entrant": standing.entrant}
                rows.append({"Stage": part.stage.number, "Heat": entry.heat, **who, **_earned(entry)})
    rows = _with_seats(list(_seats(tournament, at_tables)), rows)
    for row in sorted(rows, key=itemgetter("Stage", "Heat")):
        row["Team"] = teams.get(row["Entrant"])
        yield [row.get(column) for column in columns]


def _with_seats(seats: list[Cells], others: list[Cells]) -> list[Cells]:
    """Someone whom a voiding left alone has their bye on their seat's row, to be in the heat only once."""
    who, rest = itemgetter("Heat", "Entrant"), []
    seated = {who(row): row for row in seats}
    for row in others:
        if row["Status"] in ("bye", "forfeit") and (seat := seated.get(who(row))):
            seat |= row | {"Status": seat["Status"]}
        else:
            rest.append(row)
    return [*seats, *rest]


def _seats(tournament: Tournament, entries: Mapping[tuple[int, int], Entry]) -> Iterator[Cells]:
    seats = Seat.objects.filter(heat__in=tournament.heats.shown()).select_related("match", "entrant", "heat")
    stages = dict(tournament.stages.values_list("pk", "number"))
    for seat in seats.order_by("heat__number", "match__table", "number"):
        match = seat.match
        row: Cells = {"Stage": stages[seat.heat.stage_id], "Heat": seat.heat.number, "Table": match.table}
        row |= {"Seat": seat.number, "Name": seat.name, "Entrant": seat.entrant_id, "Status": match.status}
        row["Game"] = match.rules.name_for(match.options)
        if match.status == Match.Status.CONFIRMED:
            row |= {"Place": seat.place, "Evidence": match.evidence}
            row["Score"] = Fraction(seat.score) if seat.score else None
        if seat.entrant_id and (entry := entries.get((match.pk, seat.entrant_id))):
            row |= _earned(entry)
        elif seat.entrant_id and match.status == Match.Status.CONFIRMED:
            row["Status"] = "forfeit" if seat.forfeited else "void"
        yield row


def _earned(entry: Entry) -> Cells:
    cells: Cells = {
        "Points": entry.points,
        "Toward total": entry.toward_total,
        "Reason": entry.reason or None,
    }
    cells["Counts"] = "yes" if entry.counted else "no"
    if entry.kind == "match":
        return cells | {"For the place": entry.for_place, "For the score": entry.for_score}
    return cells | {"Status": entry.kind}


TABLES = {"standings": _standings, "results": _results, "teams": _teams}
