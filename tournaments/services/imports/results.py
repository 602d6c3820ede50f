"""Importing a sheet of results: all of it or nothing, and harmless when repeated.

    results = read_results_upload(source=upload.read(MAX_BYTES + 1))  # or pasted text
    report = preview_results(actor=actor, tournament=tournament, rows=results.rows)  # saves nothing
    report = import_results(actor=actor, tournament=tournament, rows=results.rows)

A heat that has been published takes the results of the tables that it has. A later one is made of the sheet's
own tables, except in a bracket, which is seated as usual.
"""

import dataclasses
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.replay import replay
from scoring.points import read_scale
from scoring.tiebreaks import TIEBREAKS
from tournaments.limits import MAX_HEATS
from tournaments.models import Entrant, Heat, Match, Playing, Tournament
from tournaments.names import name_key
from tournaments.phrases import noun
from tournaments.rosters import ResultRow, Results, RosterError, read_results
from tournaments.services.base.actors import Actor
from tournaments.services.base.changes import announce, rehearsing
from tournaments.services.base.changes.imports import TablesAdded
from tournaments.services.base.errors import Conflict, Invalid
from tournaments.services.base.locks import lock_matches, organising, reread
from tournaments.services.base.records import records_of
from tournaments.services.heats.draws import coming_heat
from tournaments.services.heats.given_tables import GivenTables, add_tables
from tournaments.services.heats.publishing import seat_heat
from tournaments.services.imports.games import NamedGames, note_other_game
from tournaments.services.imports.heats import in_their_heats
from tournaments.services.imports.people import find_people
from tournaments.services.imports.tables import (
    ImportedTable,
    Verdict,
    described,
    is_same,
    judge_table,
    store_results,
)
from tournaments.services.progression.lineups import awaits_people
from tournaments.services.progression.next_heat import latest_heat, next_heat
from tournaments.services.progression.progress import move_on, refresh_state
from tournaments.services.progression.reseating import follow_corrections

People = Mapping[str, Entrant | None]
# Whether to replace what has been entered at a table: at all of them, or at these, by heat and table number.
Replace = bool | Collection[tuple[int, int]]


@dataclass
class Report:
    """What an import did, or would do. `entered` names those who were not in the tournament before."""

    tables: list[ImportedTable] = field(default_factory=list)
    entered: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def read_results_upload(
    *, source: bytes | str, encoding: str = "", sheet: str = "", decimal: str = ""
) -> Results:
    try:
        return read_results(source, encoding=encoding, sheet=sheet, decimal=decimal)
    except RosterError as error:
        raise Invalid("bad_results", str(error), row=error.row) from error


def preview_results(*, actor: Actor, tournament: Tournament, rows: Sequence[ResultRow]) -> Report:
    """What an import would do. It is run and undone, since a heat's seating can rest on earlier results."""
    with rehearsing():
        unasked = dataclasses.replace(actor, reseats=None)
        return import_results(actor=unasked, tournament=tournament, rows=rows, replace=True)


def import_results(
    *, actor: Actor, tournament: Tournament, rows: Sequence[ResultRow], replace: Replace = False
) -> Report:
    """Import a sheet's rows. Without `replace`, a table with another result refuses the whole sheet."""
    report, heats = Report(), defaultdict(list)
    with organising(actor, tournament.pk) as tournament:
        rows = in_their_heats(tournament, rows, report.notes)
        for row in rows:
            heats[row.heat].append(row)
        _check_length(tournament, heats)
        lock_matches(tournament.matches.all())
        _make_room(actor, tournament, max(heats))
        people, entered = find_people(actor, tournament, rows, report.notes)
        report.entered = [each.whole_name for each in entered]
        games = NamedGames(tournament)
        for number in sorted(heats):
            sheet = _HeatSheet(number, heats[number], people, games)
            heat = _published(actor, reread(tournament), sheet, report.notes)
            _make_room(actor, heat.tournament, max(heats))
            _import_heat(actor, heat, sheet, report, replace=replace)
            follow_corrections(actor, heat.tournament)
        report.notes += _scores_missed(tournament, report.tables)
    move_on(tournament.pk)
    return report


def _check_length(tournament: Tournament, heats: Mapping[int, Sequence[ResultRow]]) -> None:
    """Refuse a heat that no set-up of these stages could reach, before importing all that come before it."""
    stages = tournament.stages.count()
    if beyond := [number for number in heats if number > stages * MAX_HEATS]:
        row = heats[min(beyond)][0].number
        why = _("Stage %(stage)s must have from 1 to %(most)s heats.") % {"stage": stages, "most": MAX_HEATS}
        message = _("Row %(number)s: %(why)s") % {"number": row, "why": why}
        raise Invalid("too_many_heats", message, row=row)


def _scores_missed(tournament: Tournament, tables: Sequence[ImportedTable]) -> list[str]:
    """A warning, where scores count toward the standings and a table that was played comes with none."""
    bare = [
        table
        for table in tables
        if table.verdict in (Verdict.NEW, Verdict.REPLACED)
        and all(seat.score is None and not seat.forfeited for seat in table.seats)
    ]
    by_tiebreak = any(TIEBREAKS[name].uses_scores for name in tournament.tiebreaks)
    if not bare or not (by_tiebreak or read_scale(tournament.scale).uses_scores):
        return []
    return [
        ngettext(
            "Scores count in these standings, but the sheet has only places for %(count)s table, "
            "starting with heat %(heat)s, table %(table)s. Add a column headed “score”.",
            "Scores count in these standings, but the sheet has only places for %(count)s tables, "
            "starting with heat %(heat)s, table %(table)s. Add a column headed “score”.",
            len(bare),
        )
        % {"count": len(bare), "heat": bare[0].heat, "table": bare[0].table}
    ]


class _HeatSheet:
    """The sheet's rows for one heat."""

    def __init__(self, number: int, rows: Sequence[ResultRow], people: People, games: NamedGames) -> None:
        self.games = games
        self.number, self.people, self.first_row = number, people, rows[0].number
        self.sit_outs: dict[Entrant, str] = {}
        self.tables: dict[int, list[ResultRow]] = defaultdict(list)
        seen: dict[Entrant, ResultRow] = {}
        for row in rows:
            entrant = self.who(row)
            if entrant and (first := seen.setdefault(entrant, row)) is not row:
                message = _(
                    "Row %(row)s: %(name)s is in heat %(number)s already, in row %(first)s. If "
                    "these are two people, give them different names."
                ) % {"row": row.number, "name": row.name, "number": number, "first": first.number}
                raise Invalid("seated_twice", message, row=row.number)
            if row.table is not None:
                self.tables[row.table].append(row)
            elif entrant:
                self.sit_outs[entrant] = "bye" if row.outcome == "bye" else "forfeit"
        for table in self.tables.values():
            if all(row.seat for row in table):
                table.sort(key=lambda row: row.seat or 0)

    def who(self, row: ResultRow) -> Entrant | None:
        return self.people[name_key(row.name)]

    def given(
        self, usual: Playing, placed: Collection[int | None] = (), taken: Collection[int] = ()
    ) -> GivenTables:
        """Without the tables and byes of those who are `placed`, and round the table numbers `taken`."""
        free = (number for number in count(1) if number not in taken and number not in self.tables)
        tables = {
            next(free) if number in taken else number: rows
            for number, rows in self.tables.items()
            if not any(each and each.pk in placed for each in map(self.who, rows))
        }
        return GivenTables(
            {number: [self.who(row) for row in rows] for number, rows in tables.items()},
            {entrant: kind for entrant, kind in self.sit_outs.items() if entrant.pk not in placed},
            {number: self.games.for_table(rows, usual) for number, rows in tables.items()},
        )


def _make_room(actor: Actor, tournament: Tournament, last_number: int) -> None:
    """Lengthen the last stage to the sheet's heats, if the set-up leaves its number of heats open."""
    last = latest_heat(tournament)
    if last is None or last.stage != tournament.stages.last() or last.stage.heats or last.stage.is_bracket:
        return
    needed = min(last.number_in_stage + last_number - last.number, MAX_HEATS)
    if needed > (last.stage.suited_heats or 0):
        tournament.stages.filter(pk=last.stage_id).update(suited_heats=needed)
        refresh_state(actor, tournament)


def _published(actor: Actor, tournament: Tournament, sheet: _HeatSheet, notes: list[str]) -> Heat:
    """The sheet's heat, with all of the sheet's tables in it if they can be."""
    if heat := tournament.heats.shown().filter(number=sheet.number).first():
        placed = {
            *heat.seats.values_list("entrant", flat=True),
            *heat.sit_outs.values_list("entrant", flat=True),
        }
        more = sheet.given(heat.playing, placed, set(heat.matches.values_list("table", flat=True)))
        if more.entrants and not heat.stage.is_bracket:
            add_tables(heat, more)
            announce(TablesAdded(actor, tournament, heat.number))
        return heat
    seated, upcoming = tournament.heats.shown().count(), next_heat(tournament)
    if sheet.number > seated + 1:
        message = _("Row %(first_row)s: there is no heat %(seated)s to come before heat %(sheet)s.") % {
            "first_row": sheet.first_row,
            "seated": seated + 1,
            "sheet": sheet.number,
        }
        raise Conflict("not_next_heat", message, row=sheet.first_row)
    if upcoming is None and not tournament.matches.open().exists():
        message = _(
            "Row %(first_row)s: the tournament ends with heat %(seated)s. To import heat "
            "%(sheet)s, give it more heats under Set-up first."
        ) % {"first_row": sheet.first_row, "seated": seated, "sheet": sheet.number}
        raise Conflict("tournament_over", message, row=sheet.first_row)
    if upcoming is None or upcoming.stage.is_bracket:
        return seat_heat(actor=actor, tournament=tournament, publish=True)
    if tournament.heats.filter(status=Heat.Status.DRAFT).exists():
        notes.append(
            _("The sheet's tables take the place of the draft of heat %(sheet)s.") % {"sheet": sheet.number}
        )
    given = sheet.given(coming_heat(upcoming.stage).playing)
    heat = seat_heat(actor=actor, tournament=tournament, publish=True, given=given)
    left_out = Entrant.objects.in_field(heat.stage).present().values_list("pk", "whole_name")
    playing = {each.pk for each in given.entrants}
    if names := [name for pk, name in left_out if pk not in playing]:
        notes.append(
            _("%(heat)s has no result for %(names)s%(end)s")
            % {"heat": heat, "names": ", ".join(names[:5]), "end": "…" if names[5:] else "."}
        )
    return heat


def _import_heat(actor: Actor, heat: Heat, sheet: _HeatSheet, report: Report, *, replace: Replace) -> None:
    matches = list(Match.objects.whole().filter(heat=heat))
    by_people = {frozenset(seat.entrant_id for seat in each.seats.all()): each for each in matches}
    records, changed = records_of([each for each in matches if each.has_begun]), {}
    for rows in sheet.tables.values():
        ids = [entrant.pk if entrant else None for entrant in map(sheet.who, rows)]
        match = by_people.get(frozenset(ids))
        if match is None or len(match.seats.all()) != len(rows):
            raise _seated_otherwise(heat, rows)
        # House bots are alike, so they are taken in the sheet's order.
        waiting = list(zip(ids, rows, strict=True))
        in_order = [
            waiting.pop([pk for pk, _row in waiting].index(seat.entrant_id))[1] for seat in match.seats.all()
        ]
        note_other_game(match, rows, report.notes)
        result = judge_table(match, in_order, report.notes)
        if result is None:
            verdict = Verdict.UNPLAYED
        elif match.pk in records and is_same(replay(records[match.pk]), result):
            verdict = Verdict.SAME
        else:
            verdict = Verdict.NEW if awaits_people(match) else Verdict.REPLACED
            changed[match] = result
        allowed = replace if isinstance(replace, bool) else (heat.number, match.table) in replace
        if verdict == Verdict.REPLACED and not allowed:
            message = _(
                "Row %(row)s: heat %(heat)s, table %(table)s has other scores or places already. "
                "Correct the sheet, or preview it and choose to replace them."
            ) % {"row": rows[0].number, "heat": match.heat.number, "table": match.table}
            raise Conflict("result_differs", message, row=rows[0].number, match=match.pk)
        report.tables.append(described(match, verdict, result))
    stored = dict(heat.sit_outs.values_list("entrant", "kind"))
    for entrant, kind in sheet.sit_outs.items():
        if stored.get(entrant.pk, kind if heat.stage.is_bracket else None) != kind:
            raise Conflict(
                "seated_otherwise",
                _("%(heat)s is seated already, and gives %(entrant)s no %(kind)s.")
                % {"heat": heat, "entrant": entrant, "kind": noun(kind)},
            )
    store_results(actor, changed)


def _seated_otherwise(heat: Heat, rows: Sequence[ResultRow]) -> Conflict:
    names = ", ".join(row.name for row in rows)
    if heat.stage.is_bracket:
        why = _("in heat %(heat)s, the bracket has no table of %(names)s.") % {
            "heat": heat.number,
            "names": names,
        }
    else:
        why = _(
            "heat %(heat)s is seated already, and has no table of %(names)s. Exchange them, or take it back."
        ) % {"heat": heat.number, "names": names}
    return Conflict(
        "seated_otherwise",
        _("Row %(number)s: %(why)s") % {"number": rows[0].number, "why": why},
        row=rows[0].number,
    )
