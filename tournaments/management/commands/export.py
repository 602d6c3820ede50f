import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from tournaments.management.arguments import find_tournament, plain_refusals
from tournaments.services.archives import export_archive
from tournaments.services.base.actors import SERVER


class Command(BaseCommand):
    help = "Write one tournament to an archive that another club or server can import."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("file", nargs="?", help="default: SLUG.json.gz; - is standard output")

    def handle(self, *, slug: str, file: str | None, **options: Any) -> None:
        with plain_refusals():
            download = export_archive(actor=SERVER, tournament=find_tournament(slug))
        if file == "-":
            sys.stdout.buffer.write(download.content)
            return
        path = Path(file or ".")
        if path.is_dir():
            path /= download.filename
        try:
            path.write_bytes(download.content)
        except OSError as error:
            raise CommandError(f"Cannot write {path}: {error.strerror}.") from error
        self.stdout.write(f"Saved {path}.")
