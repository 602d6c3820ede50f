import json
import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from games.files import verify_file
from tournaments.management.arguments import read_file


class Command(BaseCommand):
    help = "Replay records and print a line of JSON for each. Exits with 1 if any is invalid."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="one record, a list of them, or JSON Lines; - is standard input")

    def handle(self, *, file: str, **options: Any) -> None:
        all_valid = True
        for verdict in verify_file(read_file(file)):
            self.stdout.write(json.dumps(verdict))
            all_valid &= verdict["valid"]
        if not all_valid:
            sys.exit(1)
