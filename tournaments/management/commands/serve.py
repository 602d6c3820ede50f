import sys
from argparse import ArgumentParser
from ipaddress import ip_address
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management.base import BaseCommand
from django.db import connections

from tournaments.http.probes import broker_answers
from tournaments.server import addresses
from tournaments.server.running import running
from tournaments.server.schema import migrate
from tournaments.server.supervisor import supervise
from tournaments.server.terminal import qr_code
from tournaments.server.web import add_web_options, is_listening
from tournaments.services.base.tokens import is_this_machine_only


class Command(BaseCommand):
    help = "Migrate, then run the web server, a worker and the scheduler until stopped."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_web_options(parser)

    def handle(self, *, host: str, port: int, processes: int, threads: int, **options: Any) -> None:
        with running():
            self.serve(host, port, processes, threads)

    def serve(self, host: str, port: int, processes: int, threads: int) -> None:
        host = addresses.claim(host, port)
        others = addresses.publish(host, port)
        migrate()
        # This also makes a new SQLite queue, which fails if two processes race to do it.
        if not broker_answers():
            self.stderr.write("The broker is not answering. Bots will wait until it does.")
        lines = self.prepare()
        connections.close_all()

        web = ("web", f"--host={host}", f"--port={port}", f"--processes={processes}", f"--threads={threads}")
        supervise(
            [(*web, "--skip-checks"), ("worker",), ("scheduler",)],
            is_ready=lambda: is_listening(addresses.own_side(host), port),
            on_ready=lambda: self.announce(host, others, lines),
        )

    def prepare(self) -> list[str]:
        """Do what must come before serving, and return the lines to print once the server is up."""
        lines = [f"Organisers sign in at {settings.PUBLIC_URL}/admin/"]
        if not get_user_model().objects.exists():
            lines.append("There is no organiser yet. Make one with: roundkeeper organiser NAME")
        return lines

    def announce(self, host: str, others: list[str], lines: list[str]) -> None:
        self.stdout.write(f"\nRoundkeeper is running at {settings.PUBLIC_URL}/")
        if not ip_address(host).is_loopback:
            self.print_code()
        if others:
            self.stdout.write(
                f"If phones cannot reach it, set ROUNDKEEPER_URL to one of: {', '.join(others)}"
            )
        self.stdout.write(
            "\n".join(["", *lines, "", f"Data folder: {settings.HOME}", "Press Ctrl-C to stop."])
        )
        self.stdout.flush()

    def print_code(self) -> None:
        if is_this_machine_only(settings.PUBLIC_URL):
            self.stdout.write("Other devices cannot use that address. Join a network, then start again.")
            return
        self.stdout.write("\n" + qr_code(f"{settings.PUBLIC_URL}/", encoding=sys.stdout.encoding or ""))
