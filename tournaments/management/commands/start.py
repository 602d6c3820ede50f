from argparse import ArgumentParser
from typing import Any
from urllib.parse import urlsplit

from tournaments.management.commands import serve
from tournaments.server import addresses
from tournaments.server.desktop import open_page
from tournaments.server.running import is_running
from tournaments.server.schema import is_migrated
from tournaments.server.web import is_listening
from tournaments.services.clubs.account_links import issue_first_link, link_url

PORTS = range(8000, 8020)
BROWSER_SECONDS = 5


class Command(serve.Command):
    help = "Serve to the phones on this network, on a free port, and open the panel in a browser."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.set_defaults(host="0.0.0.0", port=None)

    def handle(self, **options: Any) -> None:
        if is_running():
            self.show_again(may_open=not options["no_browser"])
            return
        if options["port"] is None:
            options["port"] = addresses.free_port(options["host"], PORTS)
        super().handle(**options)

    def prepare(self) -> list[str]:
        self.page = f"{self.own_origin}/admin/"
        return [*super().prepare(), "", "Keep this window open while you play."]

    def show_again(self, *, may_open: bool) -> None:
        """Point to the server that is running already: whoever starts it twice is looking for its page."""
        origin = addresses.last_published()
        if (port := urlsplit(origin).port) and is_listening("127.0.0.1", port):
            origin = addresses.own_origin("127.0.0.1", port)
        link = issue_first_link() if is_migrated() else None
        page = link_url(link, origin=origin) if link else f"{origin}/admin/"
        self.stdout.write(f"Roundkeeper is running already. Open {page}")
        if may_open and (opening := open_page(page)):
            opening.join(BROWSER_SECONDS)
