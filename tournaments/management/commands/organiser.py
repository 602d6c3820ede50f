import json
from typing import Any

from django.core.management import BaseCommand, CommandParser

from tournaments.management.arguments import plain_refusals
from tournaments.server.schema import migrate
from tournaments.services.clubs.organisers import create_organiser


class Command(BaseCommand):
    help = "Make an organiser, and print their username, password and API token."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", help="the username")
        parser.add_argument("--club", default="", help="the club to join or to found (default: a new one)")
        parser.add_argument("--json", action="store_true", help="print one JSON object")

    def handle(self, *args: Any, **options: Any) -> None:
        migrate()
        with plain_refusals():
            sign_in, token = create_organiser(username=options["name"], club_name=options["club"])
        made = {"username": sign_in.user.username, "password": sign_in.password, "token": token}
        lines = [json.dumps(made)] if options["json"] else [f"{key}: {value}" for key, value in made.items()]
        self.stdout.write("\n".join(lines))
