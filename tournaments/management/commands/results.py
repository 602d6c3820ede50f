import json
from argparse import ArgumentParser
from collections import Counter
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.reading import json_number
from games.wording import counted
from tournaments.management.arguments import find_season, find_tournament, plain_refusals, read_file
from tournaments.rosters import ENCODINGS, MAX_BYTES, ResultRow, Results
from tournaments.rosters.results.nights import Nights
from tournaments.services.base.actors import SERVER
from tournaments.services.imports.nights import import_nights, read_nights_upload
from tournaments.services.imports.results import import_results, read_results_upload
from tournaments.services.imports.tables import Verdict


class Command(BaseCommand):
    help = "Read results from a spreadsheet (CSV, TSV, xlsx or ods). --into or --season imports them."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="- is standard input")
        target = parser.add_mutually_exclusive_group()
        target.add_argument("--into", metavar="SLUG", help="the tournament to import them into")
        target.add_argument("--season", metavar="SLUG", help="the season to make a night of each date in")
        parser.add_argument("--like", metavar="SLUG", help="with --season, a tournament to score them like")
        parser.add_argument("--replace", action="store_true", help="replace results that differ")
        parser.add_argument("--encoding", default="", help=f"such as {', '.join(ENCODINGS)}")
        parser.add_argument("--sheet", default="", help="the sheet to read, where several hold results")
        parser.add_argument(
            "--decimal", default="", help="the decimal mark, . or , where 1.250 could be either"
        )

    def handle(self, *, file: str, into: str | None, replace: bool, **options: Any) -> None:
        choices = {name: options[name] for name in ("encoding", "sheet", "decimal")}
        if options["like"] and not options["season"]:
            raise CommandError("--like goes with --season.", returncode=2)
        source = read_file(file, MAX_BYTES)
        with plain_refusals():
            if options["season"]:
                sheet = read_nights_upload(source=source, **choices)
                self._import_nights(sheet, options["season"], options["like"], replace)
                rows = [_as_json(row, night=str(night)) for night in sheet.nights for row in night.rows]
            else:
                results = read_results_upload(source=source, **choices)
                self._say(*results.notes)
                if into:
                    self._import(results, into, replace)
                rows = [_as_json(row) for row in results.rows]
        self.stdout.write("[\n  " + ",\n  ".join(rows) + "\n]")

    def _import_nights(self, sheet: Nights, slug: str, like: str | None, replace: bool) -> None:
        season, model = find_season(slug), find_tournament(like) if like else None
        report = import_nights(actor=SERVER, season=season, nights=sheet.nights, like=model, replace=replace)
        made = counted(sum(night.created for night in report.nights), "new night")
        results = counted(sum(night.results for night in report.nights), "result")
        players = counted(len(report.new_players), "new player")
        self._say(
            *sheet.notes, *report.notes, f"Imported {results} into {season}, with {made} and {players}."
        )

    def _import(self, results: Results, slug: str, replace: bool) -> None:
        tournament = find_tournament(slug)
        report = import_results(actor=SERVER, tournament=tournament, rows=results.rows, replace=replace)
        verdicts = Counter(table.verdict for table in report.tables)
        imported = counted(verdicts[Verdict.NEW] + verdicts[Verdict.REPLACED], "result")
        self._say(
            *report.notes,
            f"Imported {imported} into {tournament}; {verdicts[Verdict.SAME]} already in. "
            f"Entered {counted(len(report.entered), 'player')}.",
        )

    def _say(self, *notes: str) -> None:
        for note in notes:
            self.stderr.write(note, style_func=str)


def _as_json(row: ResultRow, **first: str) -> str:
    """A place, a game, and a bye or a forfeit, only where the sheet has one."""
    score = None if row.score is None else json_number(row.score)
    read: dict[str, object] = {"heat": row.heat, "table": row.table, "name": row.name, "score": score}
    if row.place:
        read["place"] = row.place
    if row.game:
        read["game"] = row.game
    if row.outcome != "played":
        read["outcome"] = row.outcome
    return json.dumps(first | read)
