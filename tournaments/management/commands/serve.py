import sys
from argparse import ArgumentParser
from ipaddress import ip_address
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand
from django.db import connections

from tournaments.http import first_phone
from tournaments.http.probes import broker_answers
from tournaments.server import addresses
from tournaments.server.desktop import open_page
from tournaments.server.running import running
from tournaments.server.schema import migrate
from tournaments.server.supervisor import supervise
from tournaments.server.terminal import qr_code
from tournaments.server.web import add_web_options, is_listening
from tournaments.services.base.tokens import is_this_machine_only
from tournaments.services.clubs.account_links import issue_first_link, link_url


class Command(BaseCommand):
    help = "Migrate, then run the web server, a worker and the scheduler until stopped."
    # The server's address as this machine sees it, and the page to open there once it is up.
    own_origin = ""
    page = ""

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_web_options(parser)
        parser.add_argument("--no-browser", action="store_true", help="never open a browser")

    def handle(self, *, host: str, port: int, processes: int, threads: int, **options: Any) -> None:
        self.may_open = not options["no_browser"]
        with running():
            self.serve(host, port, processes, threads)

    def serve(self, host: str, port: int, processes: int, threads: int) -> None:
        host = addresses.claim(host, port)
        self.own_origin = addresses.own_origin(host, port)
        others = addresses.publish(host, port)
        first_phone.begin_watching(host)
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
        link = issue_first_link()
        if link is None:
            return [f"Organisers sign in at {settings.PUBLIC_URL}/admin/"]
        self.page = link_url(link, origin=self.own_origin)
        return [
            "There is no organiser yet. Make the first account at this link, which works once:",
            f"  {link_url(link)}",
            "Or make one with: roundkeeper organiser NAME",
        ]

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
        if self.page and self.may_open:
            open_page(self.page)

    def print_code(self) -> None:
        if is_this_machine_only(settings.PUBLIC_URL):
            self.stdout.write("Other devices cannot use that address. Join a network, then start again.")
            return
        self.stdout.write("\n" + qr_code(f"{settings.PUBLIC_URL}/", encoding=sys.stdout.encoding or ""))
