import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.utils import timezone

from tournaments.server.backups.saving import save, save_as


class Command(BaseCommand):
    help = "Write the whole database and the secret key to one file. Safe while an event is running."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file", nargs="?", help="default: a dated name in this folder; - is standard output"
        )

    def handle(self, *, file: str | None, **options: Any) -> None:
        if file == "-":
            save(sys.stdout.buffer)
            return
        path = Path(file or ".")
        if path.is_dir():
            path /= f"roundkeeper-{timezone.localtime():%Y-%m-%d-%H%M%S}.backup"
        try:
            rows = save_as(path)
        except OSError as error:
            raise CommandError(f"Cannot write {path}: {error.strerror}.") from error
        self.stdout.write(f"Saved {rows:,} rows to {path}. It holds the secret key, so keep it private.")
