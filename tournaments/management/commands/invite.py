from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from tournaments.management.arguments import plain_refusals
from tournaments.management.links import print_link
from tournaments.models import Club
from tournaments.server.schema import migrate
from tournaments.services.base.actors import SERVER
from tournaments.services.clubs.account_links import issue_first_link, issue_invitation


class Command(BaseCommand):
    help = "Print a one-time link at which a new organiser, or the first, chooses a name and a password."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--club", default="", help="the club's name or id (default: the only club)")

    def handle(self, *args: Any, club: str, **options: Any) -> None:
        migrate()
        with plain_refusals():
            first = None if club else issue_first_link()
            print_link(self, first or issue_invitation(actor=SERVER, club=_club(club)))


def _club(wanted: str) -> Club:
    clubs = list(Club.objects.all())
    named = [club for club in clubs if wanted in ("", club.name)]
    found = [club for club in clubs if str(club.pk) == wanted] or named
    if len(found) != 1:
        choices = ", ".join(f"{club.pk} ({club})" for club in clubs)
        raise CommandError(f"Choose a club with --club: {choices}." if clubs else "There is no club yet.")
    return found[0]
