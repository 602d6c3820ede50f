"""The guard that keeps an organiser's webhook out of the network that the server stands in."""

import socket
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from django.conf import settings
from django.utils.translation import gettext as _

from tournaments.models.webhook import MAX_URL
from tournaments.services.base.errors import Invalid

NAT64 = ip_network("64:ff9b::/96")
GLOBAL_UNICAST = ip_network("2000::/3")
# Not every Python knows these as private. The last two are tunnels, whose far end can be anywhere.
ALSO_REFUSED = [ip_network(each) for each in ("192.0.0.0/24", "2001::/32", "2002::/16")]


def is_public(address: str) -> bool:
    ip = ip_address(address)
    if isinstance(ip, IPv6Address):
        if ip.ipv4_mapped or ip in NAT64:
            ip = IPv4Address(ip.packed[-4:])
        elif ip not in GLOBAL_UNICAST:
            return False
    return ip.is_global and not ip.is_multicast and not any(ip in each for each in ALSO_REFUSED)


def may_connect(host: str, addresses: Sequence[str]) -> bool:
    """Whether a host that was just found to have these addresses may be reached. Connect to no other."""
    return host.lower().rstrip(".") in settings.WEBHOOK_HOSTS or all(map(is_public, addresses))


def read_url(text: str) -> str:
    """Refuses what is plainly private. A name is not looked up until each time that it is used."""
    url = text.strip()
    if len(url) > MAX_URL:
        message = _("The address can have at most %(limit)s characters.") % {"limit": MAX_URL}
        raise Invalid("too_long", message, field="url")
    if not (host := _host_of(url)):
        message = _("Give a whole address, such as https://example.org/hook, with no spaces or accents.")
        raise Invalid("bad_url", message, field="url")
    if "@" in urlsplit(url).netloc:
        raise Invalid("bad_url", _("The address cannot hold a username or a password."), field="url")
    if not may_connect(host, _evident_addresses(host)):
        message = _(
            "%(host)s is on a private network. Whoever runs this server can allow it, "
            "in ROUNDKEEPER_WEBHOOK_HOSTS."
        )
        raise Invalid("private_address", message % {"host": host}, field="url")
    return url


def _host_of(url: str) -> str:
    if url.isascii() and url.isprintable() and not set(url) & set(" \\"):
        with suppress(ValueError):
            parts = urlsplit(url)
            if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
                return parts.hostname.encode("idna").decode()
    return ""


def _evident_addresses(host: str) -> list[str]:
    host = host.rstrip(".")
    if host.rpartition(".")[2] == "localhost":
        return ["127.0.0.1"]
    with suppress(ValueError):
        return [str(ip_address(host))]
    # The old spellings, such as 127.1 and 0x7f000001.
    with suppress(OSError):
        return [socket.inet_ntoa(socket.inet_aton(host))]
    return []
