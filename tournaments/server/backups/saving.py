"""Writing a backup."""

import gzip
import json
import os
import zlib
from base64 import b64encode
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection
from django.utils import timezone

from tournaments.server.backups.contents import FORMAT, Header, columns, tables
from tournaments.server.schema import is_migrated, latest_migrations
from tournaments.services.base.locks import snapshot

BATCH = 500
DRAFT_PREFIX = ".unfinished-backup-"
# How a backup of any version begins.
OPENING = b'{"format": "roundkeeper-backup-'


def save_as(path: Path) -> int:
    """Write to a private file, which replaces `path` only once it is whole."""
    if path.exists() and not _may_be_replaced(path):
        raise CommandError(f"{path} exists and is not a backup. Choose another name.")
    with TemporaryDirectory(prefix=DRAFT_PREFIX, dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.touch(mode=0o600)
        with draft.open("wb") as target:
            rows = save(target)
            target.flush()
            os.fsync(target.fileno())
        draft.replace(path)
    return rows


def save(target: IO[bytes]) -> int:
    """Write everything as it stood at one instant, and return the number of rows."""
    if not is_migrated():
        raise CommandError(
            f"The database {connection.settings_dict['NAME']} is empty or from another version. Check "
            "ROUNDKEEPER_HOME and DATABASE_URL, or make the backup with the version that last ran on it."
        )
    made_at = f"{timezone.localtime():%Y-%m-%d %H:%M:%S %Z}"
    header = Header(FORMAT, version("roundkeeper"), made_at, latest_migrations(), settings.SECRET_KEY)
    count = 0
    with snapshot(), gzip.open(target, "wt", compresslevel=6, encoding="ascii") as lines:
        print(json.dumps(header._asdict()), file=lines)
        for table, model in tables().items():
            names = [field.attname for field in columns(model)]
            rows = model._base_manager.order_by("pk").values_list(*names).iterator(BATCH)
            while batch := list(islice(rows, BATCH)):
                print(
                    json.dumps({"table": table, "columns": names, "rows": batch}, default=_as_text),
                    file=lines,
                )
                count += len(batch)
        # Gzip closes tidily even after an error, so only this line shows that nothing is missing.
        print(json.dumps({"total": count}), file=lines)
    return count


def _as_text(value: object) -> str:
    """Give the text that the field's `to_python` reads. Django's own encoder drops microseconds."""
    return b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


def _may_be_replaced(path: Path) -> bool:
    """Whether it is an earlier backup or an empty file. An archive is gzipped too, and is neither."""
    if not path.is_file():
        return False
    try:
        with gzip.open(path, "rb") as file:
            return file.read(len(OPENING)) == OPENING or not path.stat().st_size
    except (gzip.BadGzipFile, zlib.error, EOFError):
        return False
