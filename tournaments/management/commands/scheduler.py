from typing import Any

from django.core.management.base import BaseCommand

from tournaments.server.backups.automatic import start_automatic_backups
from tournaments.server.running import running
from tournaments.server.scheduler import run_scheduler
from tournaments.server.worker import give_way_to_the_web


class Command(BaseCommand):
    help = "Run the scheduler alone. It has the workers look for owed work, and makes automatic backups."
    requires_system_checks = ()

    def handle(self, **options: Any) -> None:
        give_way_to_the_web()
        with running():
            start_automatic_backups()
            run_scheduler()
