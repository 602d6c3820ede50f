import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from tournaments.models import Tournament
from tournaments.services.differences import audit_tournament
from tournaments.services.text import counted


class Command(BaseCommand):
    help = "Replay a tournament's records. Exits with 1 if they differ from what is stored."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", help="the tournament, as in /t/SLUG/")

    def handle(self, *, slug: str, **options: Any) -> None:
        tournament = Tournament.objects.filter(slug=slug.lower()).first() if slug.isascii() else None
        if tournament is None:
            raise CommandError(f"There is no tournament {slug!r}.", returncode=2)
        findings = audit_tournament(tournament)
        for difference in findings.differences:
            self.stdout.write(difference)
        replayed = f"{counted(findings.rounds, 'round')} of {counted(findings.matches, 'match', 'matches')}"
        self.stdout.write(f"Replayed {replayed}: {counted(len(findings.differences), 'difference')}.")
        if findings.differences:
            sys.exit(1)
