from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from tournaments.site.probes import PROBES


class Command(BaseCommand):
    help = "Check that the database, the broker and a worker answer."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--only", action="append", choices=PROBES, help="check this part; may be repeated"
        )

    def handle(self, *, only: list[str] | None, **options: Any) -> None:
        if silent := [name for name in only or PROBES if not PROBES[name]()]:
            raise CommandError(f"Not answering: {', '.join(silent)}.")
        self.stdout.write(f"Answering: {', '.join(only or PROBES)}.")
