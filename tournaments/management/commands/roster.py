import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from games.wording import counted
from tournaments.management.arguments import find_tournament, plain_refusals, read_file
from tournaments.rosters import ENCODINGS, MAX_BYTES, Roster
from tournaments.services.base.actors import SERVER
from tournaments.services.entrants.rosters import import_roster, preview_roster, read_upload


class Command(BaseCommand):
    help = "Read a list of players (CSV, TSV, text, xlsx or ods), and with --into enter them."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="- is standard input")
        parser.add_argument("--into", metavar="SLUG", help="the tournament to enter them in")
        parser.add_argument("--encoding", default="", help=f"such as {', '.join(ENCODINGS)}")
        parser.add_argument("--sheet", default="", help="the sheet to read, where several hold players")
        parser.add_argument(
            "--skip-bad-emails", action="store_true", help="read a row without an email that is not valid"
        )

    def handle(
        self, *, file: str, into: str | None, encoding: str, sheet: str, skip_bad_emails: bool, **options: Any
    ) -> None:
        with plain_refusals():
            source = read_file(file, MAX_BYTES)
            roster = read_upload(
                source=source, encoding=encoding, sheet=sheet, skip_bad_emails=skip_bad_emails
            )
            for note in (*roster.notes, *(f"{fault} It was left out." for fault in roster.bad_emails)):
                self._say(note)
            if into:
                self._enter(roster, into)
        rows = (json.dumps({"name": row.name, "email": row.email, "seed": row.seed}) for row in roster.rows)
        self.stdout.write("[\n  " + ",\n  ".join(rows) + "\n]")

    def _enter(self, roster: Roster, slug: str) -> None:
        tournament = find_tournament(slug)
        for preview in preview_roster(actor=SERVER, tournament=tournament, rows=roster.rows):
            if preview.question:
                answer = "the one whom the club has known longest" if preview.player else "a new player"
                self._say(f"Row {preview.row.number}: {preview.question} Taken as {answer}.")
        new = len(import_roster(actor=SERVER, tournament=tournament, rows=roster.rows))
        self._say(f"Entered {counted(new, 'player')} in {tournament}; {len(roster.rows) - new} already in.")

    def _say(self, note: str) -> None:
        self.stderr.write(note, style_func=str)
