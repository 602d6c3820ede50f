"""Where the server listens, and how other devices reach it."""

import errno
import os
import socket
import sys
from ipaddress import IPv4Address, ip_address

from django.conf import settings
from django.core.management.base import CommandError

# Networks of containers, virtual machines and VPNs, which the phones in the room are not on.
VIRTUAL = ("br-", "docker", "tailscale", "tap", "tun", "utun", "vbox", "veth", "virbr", "vmnet", "wg", "zt")


def claim(host: str, port: int) -> str:
    """Check that a server can listen there, and return the host as the numeric address that granian needs."""
    address = _resolve(host)
    _check_port(address, port)
    return address


def publish(host: str, port: int) -> list[str]:
    """Settle the address in players' links, here and for child processes. Return any others that might do."""
    everywhere = ip_address(host).is_unspecified
    found = (network_addresses() or ["127.0.0.1"]) if everywhere else [host]
    name = socket.gethostname().removesuffix(".local")
    known = [*settings.ALLOWED_HOSTS, *map(_bracketed, found), name, f"{name}.local"]
    os.environ["ROUNDKEEPER_ALLOWED_HOSTS"] = ",".join(known)
    if os.environ.get("ROUNDKEEPER_URL", "").strip():
        return []
    first, *others = (f"http://{_bracketed(address)}:{port}" for address in found)
    os.environ["ROUNDKEEPER_URL"] = settings.PUBLIC_URL = first
    return others


def _resolve(host: str) -> str:
    try:
        return str(ip_address(host))
    except ValueError:
        try:
            return socket.gethostbyname(host)
        except (OSError, UnicodeError):
            raise CommandError(f"{host} is not an address. Try --host 0.0.0.0 for every network.") from None


def _check_port(host: str, port: int) -> None:
    """Granian would share a port with another of its kind without a word, so try it first."""
    if not 1 <= port <= 65535:
        raise CommandError(f"A port is a number from 1 to 65535, not {port}.")
    try:
        with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as trial:
            if sys.platform != "win32":
                trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            trial.bind((host, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(f"Port {port} is already in use. Choose another with --port.") from None
        raise CommandError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None


def own_side(host: str) -> str:
    """Return the address at which this machine itself finds a server listening on `host`."""
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)


def network_addresses() -> list[str]:
    """Read this machine's addresses from its interfaces. Nothing is sent: a venue may have no internet."""
    import psutil

    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name.lower().startswith(VIRTUAL), IPv4Address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]
    found.sort(key=lambda pair: (pair[1].is_link_local, pair[0], not pair[1].is_private))
    return [str(address) for _, address in found if not address.is_loopback]


def _bracketed(address: str) -> str:
    return f"[{address}]" if ":" in address else address
