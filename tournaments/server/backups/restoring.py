"""Loading a backup."""

import gzip
import json
import zlib
from collections.abc import Iterator
from typing import IO, Any

from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.exceptions import ValidationError
from django.core.management.base import CommandError
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, transaction
from django.db.models import Max, Model

from tournaments.models import Club, Entrant
from tournaments.server.backups.contents import FORMAT, Header, columns, tables
from tournaments.server.home import write_secret_key
from tournaments.server.schema import are_known, is_past, migrate, migrate_to

UNREADABLE = (gzip.BadGzipFile, zlib.error, EOFError, StopIteration, RecursionError)
MALFORMED = (KeyError, TypeError, ValueError, OverflowError, ValidationError, DataError, IntegrityError)
LOST_ENTRANTS = 100_000


def restore(source: IO[bytes], *, replace: bool) -> Header:
    """Put a backup in the database's place, whole or not at all."""
    try:
        with gzip.open(source, "rb") as file:
            lines = map(json.loads, file)
            header = Header(**next(lines))
            _check(header)
            # An older backup goes into the tables of its day, and is then migrated like any database.
            models = tables(migrate_to(header.migrations))
            with transaction.atomic():
                if not replace and (Club.objects.exists() or get_user_model().objects.exists()):
                    raise CommandError("This database is in use. Add --replace to discard what it holds.")
                _load(lines, models)
                _skip_entrant_ids()
    except (*UNREADABLE, *MALFORMED) as error:
        raise CommandError("That is not a backup, or it is damaged or cut short. Nothing changed.") from error
    migrate()
    if not settings.KEY_FROM_ENVIRONMENT:
        write_secret_key(settings.HOME, header.secret_key)
    return header


def _check(header: Header) -> None:
    if header.format != FORMAT or not are_known(header.migrations):
        raise CommandError(
            f"This backup is from Roundkeeper {header.version}, a later version. Upgrade first."
        )
    if is_past(header.migrations):
        raise CommandError(
            f"This backup is from Roundkeeper {header.version}, whose tables are older than this database's. "
            "Restore it into an empty one: choose a new ROUNDKEEPER_HOME or DATABASE_URL."
        )
    if settings.KEY_FROM_ENVIRONMENT and header.secret_key != settings.SECRET_KEY:
        raise CommandError(
            "This backup has another secret key, and players' links depend on it. Set ROUNDKEEPER_SECRET_KEY "
            "to the key that `gzip -dc < FILE | head -1` shows, then restore again."
        )


def _load(lines: Iterator[dict[str, Any]], models: dict[str, type[Model]]) -> None:
    with connection.cursor() as cursor:
        for statement in connection.ops.sql_flush(no_style(), list(models)):
            cursor.execute(statement)
        count = 0
        while "total" not in (batch := next(lines)):
            _insert(models[batch["table"]], batch["columns"], batch["rows"])
            count += len(batch["rows"])
        # Reading to the end is what makes gzip compare its checksum.
        if batch["total"] != count or list(lines):
            raise EOFError
        connection.check_constraints()
        for statement in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
            cursor.execute(statement)


def _skip_entrant_ids() -> None:
    """A link is derived from an id, so one printed after the backup must not come to fit a newcomer."""
    table = Entrant._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            sequence = "pg_get_serial_sequence(%s, 'id')"
            cursor.execute(
                f"SELECT setval({sequence}, nextval({sequence}) + %s)", [table, table, LOST_ENTRANTS]
            )
        else:
            last = Entrant.objects.aggregate(last=Max("pk", default=0))["last"]
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last + LOST_ENTRANTS])


def _insert(model: type[Model], names: list[str], rows: list[list[Any]]) -> None:
    """Insert by SQL, because `bulk_create` would stamp each row with the present time."""
    by_name = {field.attname: field for field in columns(model)}
    fields = [by_name[name] for name in names]
    quote = connection.ops.quote_name
    targets = ", ".join(quote(str(field.column)) for field in fields)
    statement = (
        f"INSERT INTO {quote(model._meta.db_table)} ({targets}) VALUES ({', '.join(['%s'] * len(fields))})"
    )
    values = [
        [
            field.get_db_prep_save(field.to_python(value), connection)
            for field, value in zip(fields, row, strict=True)
        ]
        for row in rows
    ]
    with connection.cursor() as cursor:
        cursor.executemany(statement, values)
