import sys
from argparse import ArgumentParser
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from tournaments.server.backups.restoring import restore


class Command(BaseCommand):
    help = "Load a backup, from either kind of database. Stop the server first."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="what `roundkeeper backup` wrote; - is standard input")
        parser.add_argument("--replace", action="store_true", help="discard what the database holds now")

    def handle(self, *, file: str, replace: bool, **options: Any) -> None:
        try:
            with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as source:
                header = restore(source, replace=replace)
        except OSError as error:
            raise CommandError(f"Cannot use {error.filename or file}: {error.strerror}.") from error
        self.stdout.write(f"Restored the backup of {header.made_at}. Now start Roundkeeper again.")
