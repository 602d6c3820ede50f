import json
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.files import verify_file


class Command(BaseCommand):
    help = "Replay records and print a line of JSON for each. Exits with 1 if any is invalid."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="one record, a list of them, or JSON Lines; - is standard input")

    def handle(self, *, file: str, **options: Any) -> None:
        try:
            data = sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.", returncode=2) from error
        all_valid = True
        for verdict in verify_file(data):
            self.stdout.write(json.dumps(verdict))
            all_valid &= verdict["valid"]
        if not all_valid:
            sys.exit(1)
