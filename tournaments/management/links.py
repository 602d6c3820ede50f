from django.core.management import BaseCommand
from django.utils import timezone

from tournaments.models import AccountLink
from tournaments.server.addresses import last_published
from tournaments.services.clubs.account_links import link_url


def print_link(command: BaseCommand, link: AccountLink) -> None:
    """Standard output gets the link alone, for a script to pass on."""
    command.stdout.write(link_url(link, origin=last_published()))
    until = f"{timezone.localtime(link.expires_at):%Y-%m-%d %H:%M}"
    command.stderr.write(f"It works once, until {until}, while Roundkeeper is running.", style_func=str)
