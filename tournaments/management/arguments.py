"""From a command's arguments to files and tournaments. One that names nothing exits with 2."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management.base import CommandError

from tournaments.models import Season, Tournament
from tournaments.server.schema import is_migrated
from tournaments.services.base.errors import ServiceError


def read_file(name: str, limit: int | None = None) -> bytes:
    """Read a file, or standard input for `-`.

    It stops one byte past `limit`, which is enough for the caller to refuse the file as too large.
    """
    size = -1 if limit is None else limit + 1
    try:
        if name == "-":
            return sys.stdin.buffer.read(size)
        with Path(name).open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise CommandError(f"Cannot read {name}: {error.strerror}.", returncode=2) from error


def _require_database() -> None:
    if not is_migrated():
        advice = "Check ROUNDKEEPER_HOME and DATABASE_URL, or run `roundkeeper migrate`."
        raise CommandError(f"The database is empty or from an earlier version. {advice}", returncode=2)


def find_season(slug: str) -> Season:
    _require_database()
    season = Season.objects.filter(slug=slug.lower()).first() if slug.isascii() else None
    if season is None:
        raise CommandError(f"There is no season {slug!r}.", returncode=2)
    return season


def find_tournament(slug: str) -> Tournament:
    _require_database()
    tournament = (
        Tournament.objects.filter(slug=slug.lower(), expires_at=None).first() if slug.isascii() else None
    )
    if tournament is None:
        raise CommandError(f"There is no tournament {slug!r}.", returncode=2)
    return tournament


@contextmanager
def plain_refusals() -> Iterator[None]:
    try:
        yield
    except ServiceError as error:
        raise CommandError(error.message) from error
