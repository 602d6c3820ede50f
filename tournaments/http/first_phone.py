"""Whether any other device has reached the server since `serve` started it.

The web processes share the answer as a file in the data folder, so that no request waits for the database.
"""

import os
from collections.abc import Mapping
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from typing import Any

from django.conf import settings

from tournaments.http.middleware.visitors import address_in

# Set by `serve` for its own processes. Those that are run one by one may share no folder, and do not watch.
LISTENING = "ROUNDKEEPER_LISTENING_ON"


def begin_watching(host: str) -> None:
    _mark().unlink(missing_ok=True)
    os.environ[LISTENING] = host


def listening_on() -> str:
    """The host that `serve` was given. Empty if the server was started in another way."""
    return os.environ.get(LISTENING, "")


def has_arrived() -> bool:
    return _mark().exists()


def notice(meta: Mapping[str, Any]) -> bool:
    """Note a request, and say whether it came from another device."""
    try:
        address = ip_address(address_in(meta).removeprefix("::ffff:"))
    except ValueError:
        return False
    # `serve` allows each of this machine's own addresses as a host.
    if address.is_loopback or {str(address), f"[{address}]"} & set(settings.ALLOWED_HOSTS):
        return False
    with suppress(OSError):
        _mark().touch()
    return True


def _mark() -> Path:
    return Path(settings.HOME, "first-phone")
