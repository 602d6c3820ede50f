"""Loading a backup."""

import gzip
import json
import zlib
from collections.abc import Iterator
from typing import IO, Any

from django.apps import apps
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management.base import CommandError
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection
from django.db.models import Model

from tournaments.server import schema
from tournaments.server.backups.contents import FORMAT, Header, columns, tables
from tournaments.server.backups.numbering import leap_past, marks_of
from tournaments.server.home import write_secret_key
from tournaments.server.running import stopped
from tournaments.services.outbox.owed import drop_owed_messages

UNREADABLE = (gzip.BadGzipFile, zlib.error, EOFError, StopIteration, RecursionError)
MALFORMED = (KeyError, TypeError, ValueError, OverflowError, ValidationError, DataError, IntegrityError)
# A database with neither holds nothing that anyone would miss.
OWNERS = ("tournaments.Club", "tournaments.User")


def restore(source: IO[bytes], *, replace: bool) -> Header:
    """Put a backup in the database's place, whole or not at all."""
    try:
        with gzip.open(source, "rb") as file:
            lines = map(json.loads, file)
            header = Header(**next(lines))
            _check(header)
            with stopped(), schema.transaction_with_migrations():
                _replace_database(header, lines, replace=replace)
    except (*UNREADABLE, *MALFORMED) as error:
        raise CommandError("That is not a backup, or it is damaged or cut short. Nothing changed.") from error
    if not settings.KEY_FROM_ENVIRONMENT:
        write_secret_key(settings.HOME, header.secret_key)
    return header


def _replace_database(header: Header, lines: Iterator[dict[str, Any]], *, replace: bool) -> None:
    present = schema.present_models()
    owners = [model for model in present.get_models() if model._meta.label in OWNERS]
    if not replace and any(model._base_manager.exists() for model in owners):
        raise CommandError("This database is in use. Add --replace to discard what it holds.")
    replaced = marks_of(present)
    # An older backup goes into the tables of its day, and is then migrated like any database.
    if schema.is_past(header.migrations):
        schema.drop_tables(tables(present))
    _load(lines, tables(schema.migrate_to(header.migrations)))
    schema.migrate_to(schema.latest_migrations())
    leap_past(replaced, apps)
    drop_owed_messages()


def _check(header: Header) -> None:
    if header.format != FORMAT or not schema.are_known(header.migrations):
        raise CommandError(
            f"This backup is from Roundkeeper {header.version}, a later version. Upgrade first."
        )
    if not schema.are_known(schema.applied_migrations()):
        raise CommandError(
            "This database was last used by a later version of Roundkeeper. "
            "Restore into an empty one: choose a new ROUNDKEEPER_HOME or DATABASE_URL."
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
