"""What the commands that move data in and out share."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management import call_command
from django.core.management.base import CommandError

from tournaments.models import Tournament
from tournaments.services.errors import ServiceError


def read_file(name: str, limit: int) -> bytes:
    """One byte past the limit at most, which is enough for the reader to refuse it. `-` is standard input."""
    try:
        if name == "-":
            return sys.stdin.buffer.read(limit + 1)
        with Path(name).open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {name}: {error.strerror}.") from error


def find_tournament(slug: str) -> Tournament:
    call_command("migrate", verbosity=0)
    tournament = Tournament.objects.filter(slug=slug.lower()).first()
    if tournament is None:
        raise CommandError(f"There is no tournament at /t/{slug}/.")
    return tournament


@contextmanager
def plain_refusals() -> Iterator[None]:
    try:
        yield
    except ServiceError as error:
        raise CommandError(error.message) from error
