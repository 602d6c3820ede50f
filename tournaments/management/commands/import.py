# ruff: noqa: N999 (Django names a command after its file)
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from tournaments.management.arguments import plain_refusals, read_file
from tournaments.models import Club
from tournaments.server.schema import migrate
from tournaments.services.archives import MAX_ARCHIVE, import_archive
from tournaments.services.base.actors import SERVER


class Command(BaseCommand):
    help = "Add the tournament in an archive to a club, checking every record again."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="- is standard input")
        parser.add_argument("--club", metavar="NAME", help="needed where there is more than one")
        parser.add_argument("--slug", default="", help="default: its own, if that is free")

    def handle(self, *, file: str, club: str | None, slug: str, **options: Any) -> None:
        data = read_file(file, MAX_ARCHIVE)
        migrate()
        names = ", ".join(Club.objects.values_list("name", flat=True))
        if not names:
            raise CommandError("There is no club yet. Make one with `roundkeeper organiser NAME`.")
        clubs = Club.objects.filter(name__iexact=club) if club else Club.objects.all()
        if len(clubs) != 1:
            raise CommandError(f"Name one club with --club. There are: {names}.")
        with plain_refusals():
            tournament = import_archive(actor=SERVER, club=clubs[0], data=data, slug=slug)
        self.stdout.write(f"Imported {tournament} at /t/{tournament.slug}/.")
