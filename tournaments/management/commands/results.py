import json
from argparse import ArgumentParser
from collections import Counter
from typing import Any

from django.core.management.base import BaseCommand

from games.reading import json_number
from games.wording import counted
from tournaments.management.arguments import find_tournament, plain_refusals, read_file
from tournaments.rosters import ENCODINGS, MAX_BYTES, ResultRow, Results
from tournaments.services.base.actors import SERVER
from tournaments.services.imports.results import import_results, read_results_upload
from tournaments.services.imports.tables import Verdict


class Command(BaseCommand):
    help = "Read results from a spreadsheet (CSV, TSV, xlsx or ods), and with --into import them."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="- is standard input")
        parser.add_argument("--into", metavar="SLUG", help="the tournament to import them into")
        parser.add_argument("--replace", action="store_true", help="replace results that differ")
        parser.add_argument("--encoding", default="", help=f"such as {', '.join(ENCODINGS)}")
        parser.add_argument("--sheet", default="", help="the sheet to read, where several hold results")
        parser.add_argument(
            "--decimal", default="", help="the decimal mark, . or , where 1.250 could be either"
        )

    def handle(self, *, file: str, into: str | None, replace: bool, **options: Any) -> None:
        choices = {name: options[name] for name in ("encoding", "sheet", "decimal")}
        with plain_refusals():
            results = read_results_upload(source=read_file(file, MAX_BYTES), **choices)
            self._say(*results.notes)
            if into:
                self._import(results, into, replace)
        self.stdout.write("[\n  " + ",\n  ".join(map(_as_json, results.rows)) + "\n]")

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


def _as_json(row: ResultRow) -> str:
    """A place, and a bye or a forfeit, only where the sheet has one."""
    score = None if row.score is None else json_number(row.score)
    read: dict[str, object] = {"heat": row.heat, "table": row.table, "name": row.name, "score": score}
    if row.place:
        read["place"] = row.place
    if row.outcome != "played":
        read["outcome"] = row.outcome
    return json.dumps(read)
