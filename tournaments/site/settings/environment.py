"""The source of every setting that differs between machines. An empty variable counts as not set."""

import os
from collections.abc import Callable

from django.core.exceptions import ImproperlyConfigured

from tournaments.server.home import open_home

HOME = open_home()


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def checked(name: str, default: str, accepts: Callable[[str], object], must: str) -> str:
    """Read a variable, or stop with a line that names it but not its value, which may hold a password."""
    value = text(name)
    try:
        accepted = not value or accepts(value)
    except (ValueError, LookupError, OSError):
        accepted = False
    if not accepted:
        raise ImproperlyConfigured(f"{name} must {must}.")
    return value or default


def number(name: str, default: int) -> int:
    return int(checked(name, str(default), str.isdecimal, "be a whole number"))
