"""Writing rows with one statement that is run for each, for the writes that others wait behind.

`save` and `bulk_create` work their SQL out afresh for every cell, which takes several times as long as the
database does. Call these inside a transaction. They take plain values only, and send no signals.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model


def insert_rows(rows: Iterable[Model]) -> None:
    """As `bulk_create`, but the objects do not learn their ids."""
    if rows := list(rows):
        fields = _fields_of(rows[0])
        columns = ", ".join(_quoted(field.column) for field in fields)
        marks = ", ".join(["%s"] * len(fields))
        table = _quoted(rows[0]._meta.db_table)
        _run(f"INSERT INTO {table} ({columns}) VALUES ({marks})", rows, fields, adding=True)


def update_rows(rows: Iterable[Model], names: Sequence[str] = ()) -> None:
    """As `save(update_fields=names)` for each. With no names, every field is stored."""
    if rows := list(rows):
        meta = rows[0]._meta
        fields: list[Any] = [meta.get_field(name) for name in names] or _fields_of(rows[0])
        columns = ", ".join(f"{_quoted(field.column)} = %s" for field in fields)
        statement = f"UPDATE {_quoted(meta.db_table)} SET {columns} WHERE {_quoted(meta.pk.column)} = %s"
        _run(statement, rows, [*fields, meta.pk], adding=False)


def _fields_of(row: Model) -> list[Any]:
    return [field for field in row._meta.concrete_fields if not field.primary_key]


def _quoted(name: Any) -> str:
    return f'"{name}"'


def _run(statement: str, rows: Sequence[Model], fields: Sequence[Any], *, adding: bool) -> None:
    # Not `django.db.connection`, which looks the thread's own up again at every use.
    database = connections[DEFAULT_DB_ALIAS]
    values = [
        [each.get_db_prep_save(each.pre_save(row, adding), database) for each in fields] for row in rows
    ]
    with database.cursor() as cursor:
        if len(values) == 1:
            cursor.execute(statement, values[0])
        else:
            cursor.executemany(statement, values)
