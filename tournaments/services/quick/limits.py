"""Whether quick matches may be started, and how many from one address.

The count is in the database, so that it holds across processes and restarts.
"""

from datetime import timedelta
from ipaddress import IPv6Address, IPv6Network, ip_address
from math import ceil

from django.conf import settings
from django.db import connection
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tournaments.models import QuickStart
from tournaments.services.base.errors import NotFound
from tournaments.services.entrants.sign_up_limits import TooFast

HOUR = timedelta(hours=1)


def require_turned_on() -> None:
    if not settings.QUICK_MATCHES:
        raise NotFound("not_found", _("Quick matches are turned off on this server."))


def count_start(address: str) -> None:
    """Count one more from this address, or refuse. Call it in the transaction that starts the match."""
    digest = salted_hmac("quick start", _network(address), algorithm="sha256").hexdigest()
    _lock_address(digest)
    now = timezone.now()
    # One from the future is from before the clock was put back.
    QuickStart.objects.exclude(at__range=(now - HOUR, now + HOUR)).delete()
    times = QuickStart.objects.filter(address=digest).order_by("-at").values_list("at", flat=True)
    for oldest in times[settings.QUICK_PER_HOUR - 1 : settings.QUICK_PER_HOUR]:
        seconds = max(ceil((oldest + HOUR - now).total_seconds()), 1)
        minutes = ceil(seconds / 60)
        message = ngettext(
            "Too many quick matches have been started from this network. Try again in %(minutes)s minute.",
            "Too many quick matches have been started from this network. Try again in %(minutes)s minutes.",
            minutes,
        )
        raise TooFast("too_fast", message % {"minutes": minutes}, seconds=seconds)
    QuickStart.objects.create(address=digest, at=now)


def _lock_address(digest: str) -> None:
    """An address has no row to lock, and starts that came at once would not count one another."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [int(digest[:15], 16)])


def _network(address: str) -> str:
    """What the limit counts by: the address, or for IPv6 its /64, since a household has all of that."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return address
