from typing import Any

from django.core.management.base import BaseCommand

from tournaments.server.scheduler import run_scheduler


class Command(BaseCommand):
    help = "Run the scheduler alone. It has the workers look for owed work every few seconds."
    requires_system_checks = ()

    def handle(self, **options: Any) -> None:
        run_scheduler()
