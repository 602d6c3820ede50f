from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from tournaments.server.addresses import claim
from tournaments.server.running import running
from tournaments.server.web import add_web_options, run_web


class Command(BaseCommand):
    help = "Run the web server alone."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_web_options(parser)

    def handle(self, *, host: str, port: int, processes: int, threads: int, **options: Any) -> None:
        with running():
            run_web(host=claim(host, port), port=port, processes=processes, threads=threads)
