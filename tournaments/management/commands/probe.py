from typing import Any

from django.core.management.base import BaseCommand, CommandError

from tournaments.http.probes import PROBES


class Command(BaseCommand):
    help = "Check that the database, the broker and a worker answer."
    requires_system_checks = ()

    def handle(self, **options: Any) -> None:
        if silent := [name for name, answers in PROBES.items() if not answers()]:
            raise CommandError(f"Not answering: {', '.join(silent)}.")
        self.stdout.write(f"Answering: {', '.join(PROBES)}.")
