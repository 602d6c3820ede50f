"""Where the server listens, and how other devices reach it."""

import errno
import os
import re
import socket
import sys
from contextlib import suppress
from ipaddress import IPv4Address, ip_address

from django.conf import settings
from django.core.management.base import CommandError

ADDRESS_FILE = "address"

# Networks of containers, virtual machines and VPNs, which the phones in the room are not on.
VIRTUAL_NAMES = re.compile(
    r"^(br-|bridge1\d\d|cni|docker|lx[cd]br|podman|tap|tun|utun|veth|virbr|vmenet|vnic|wg|zt)"
    r"|hamachi|host-only|hyper-v|nordlynx|tailscale|vbox|virtualbox|vmnet|vmware|vpn|wireguard|zerotier",
    re.IGNORECASE,
)
# Windows may call one just "Ethernet 2". These begin the hardware addresses that VirtualBox, VMware,
# Parallels and Hyper-V give to the host's side of their networks.
VIRTUAL_MAKERS = ("0a:00:27", "00:50:56:c0", "00:1c:42:00:00", "00:15:5d")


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
    (settings.HOME / ADDRESS_FILE).write_text(first)
    return others


def last_published() -> str:
    """The public address, for a command that runs beside a server which worked it out for itself."""
    noted = settings.HOME / ADDRESS_FILE
    if os.environ.get("ROUNDKEEPER_URL", "").strip() or not noted.exists():
        return str(settings.PUBLIC_URL)
    return str(noted.read_text())


def _resolve(host: str) -> str:
    try:
        return str(ip_address(host))
    except ValueError:
        try:
            return socket.gethostbyname(host)
        except (OSError, UnicodeError):
            raise CommandError(f"{host} is not an address. Try --host 0.0.0.0 for every network.") from None


def _check_port(host: str, port: int) -> None:
    """Refuse a port that cannot be used. Granian would silently share one with another granian."""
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


def own_origin(host: str, port: int) -> str:
    """Where a browser on this machine should go, whatever the wifi does. Ask before `publish`."""
    if os.environ.get("ROUNDKEEPER_URL", "").strip():
        return str(settings.PUBLIC_URL)
    return f"http://{_bracketed(own_side(host))}:{port}"


def free_port(host: str, ports: range) -> int:
    """The first free port. If none is, the first of the range, so that `claim` can say what is wrong."""
    for port in ports:
        with suppress(CommandError):
            claim(host, port)
            # Windows and macOS let a server listen everywhere while another has the port on loopback.
            claim(own_side(host), port)
            return port
    return ports[0]


def network_addresses() -> list[str]:
    """This machine's addresses, the likeliest first. Nothing is sent: a venue may have no internet."""
    import psutil

    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    doubts = {}
    for name, entries in psutil.net_if_addrs().items():
        hardware = [
            each.address.lower().replace("-", ":") for each in entries if each.family == psutil.AF_LINK
        ]
        virtual = bool(VIRTUAL_NAMES.search(name)) or any(
            each.startswith(VIRTUAL_MAKERS) for each in hardware
        )
        for address in (IPv4Address(each.address) for each in entries if each.family == socket.AF_INET):
            if name in up and not address.is_loopback:
                # A router takes the first address, so a laptop that has it made the network itself.
                made_here = address.packed[-1] == 1
                doubts[str(address)] = (address.is_link_local, virtual, made_here, not address.is_private)
    return sorted(doubts, key=doubts.__getitem__)


def _bracketed(address: str) -> str:
    return f"[{address}]" if ":" in address else address
