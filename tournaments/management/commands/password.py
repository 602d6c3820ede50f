from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from tournaments.management.arguments import plain_refusals
from tournaments.management.links import print_link
from tournaments.models import User
from tournaments.server.schema import migrate
from tournaments.services.base.actors import SERVER
from tournaments.services.clubs.account_links import issue_reset_link


class Command(BaseCommand):
    help = "Print a one-time link at which an organiser chooses a new password."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", help="the username")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        migrate()
        user = User.objects.filter(username__iexact=name).first()
        if user is None:
            known = ", ".join(User.objects.order_by("username").values_list("username", flat=True))
            raise CommandError(f"No organiser is called {name}. There are: {known or 'none yet'}.")
        with plain_refusals():
            print_link(self, issue_reset_link(actor=SERVER, user=user))
