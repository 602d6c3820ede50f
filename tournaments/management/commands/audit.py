import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from games.wording import counted
from tournaments.management.arguments import find_tournament
from tournaments.services.reports.replay_audit import audit_tournament


class Command(BaseCommand):
    help = "Replay a tournament's records. Exits with 1 if they differ from what is stored."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", help="the tournament, as in /t/SLUG/")

    def handle(self, *, slug: str, **options: Any) -> None:
        findings = audit_tournament(find_tournament(slug))
        for difference in findings.differences:
            self.stdout.write(difference)
        replayed = f"{counted(findings.rounds, 'round')} of {counted(findings.matches, 'match', 'matches')}"
        self.stdout.write(f"Replayed {replayed}: {counted(len(findings.differences), 'difference')}.")
        if findings.differences:
            sys.exit(1)
