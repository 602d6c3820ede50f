import json
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser, call_command

from tournaments.services.clubs import create_organiser
from tournaments.services.errors import ServiceError


class Command(BaseCommand):
    help = "Make an organiser, and print their username, password and API token."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", help="the username")
        parser.add_argument("--club", default="", help="the club to join or to found (default: a new one)")
        parser.add_argument("--json", action="store_true", help="print one JSON object")

    def handle(self, *args: Any, **options: Any) -> None:
        call_command("migrate", verbosity=0, interactive=False)
        try:
            sign_in, token = create_organiser(username=options["name"], club_name=options["club"])
        except ServiceError as error:
            raise CommandError(error.message) from error
        made = {"username": sign_in.user.username, "password": sign_in.password, "token": token}
        lines = [json.dumps(made)] if options["json"] else [f"{key}: {value}" for key, value in made.items()]
        self.stdout.write("\n".join(lines))
