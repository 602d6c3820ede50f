import sys
from typing import Any

from django.core.management.base import BaseCommand

from tournaments.server.running import running
from tournaments.server.worker import run_worker


class Command(BaseCommand):
    help = "Run one worker alone. It plays the bots' moves and seats automatic heats."
    requires_system_checks = ()

    def handle(self, **options: Any) -> None:
        with running():
            sys.exit(run_worker())
