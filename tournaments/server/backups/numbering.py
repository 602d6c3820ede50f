"""Makes sure that no number handed out before a restore is handed out again after it.

Phones, scripts and printed links hold ids and versions from the time that a restore undoes. So the next id
of each table, the version of each match and every revision leap forward, past both the backup and the
database that it replaces. On a new machine nothing says how far the lost database had got, or whether the
same backup was restored before, and the clock may be wrong. So the length of each leap is random.
"""

import secrets
from collections.abc import Iterator

from django.apps.registry import Apps
from django.db import connection
from django.db.models import BigAutoField, F, IntegerField, Max, Model
from django.db.models.functions import Least

# More than is used up between a backup and the loss of its database.
SHORTEST_LEAP = 1_000_000
LONGEST_LEAP = 2**25
# The columns hold 31 bits, as do many clients' integers. After some 120 restores, counters start again low.
HIGHEST_COUNTER = 2**31 - LONGEST_LEAP

# The highest id that each table has handed out, and under this key the highest version or revision.
Marks = dict[str, int]
COUNTERS = "counters"


def marks_of(registry: Apps) -> Marks:
    """How far the numbering has got. `registry` has the models of the tables as they are now."""
    marks = {model._meta.db_table: _last_id(model) for model in _numbered(registry)}
    marks[COUNTERS] = max(
        (
            model._base_manager.aggregate(highest=Max(name, default=0))["highest"]
            for model, names in _counters(registry)
            for name in names
        ),
        default=0,
    )
    return marks


def leap_past(replaced: Marks, registry: Apps) -> None:
    """Move the numbering of a database that has just been restored."""
    marks = marks_of(registry)
    leap = SHORTEST_LEAP + secrets.randbelow(LONGEST_LEAP - SHORTEST_LEAP)
    starts = {name: max(mark, replaced.get(name, 0)) + leap for name, mark in marks.items()}
    for model in _numbered(registry):
        _set_last_id(model, starts[model._meta.db_table])
    start = starts[COUNTERS] if starts[COUNTERS] <= HIGHEST_COUNTER else leap
    for model, names in _counters(registry):
        # A row's counters are compared with each other, so they keep their distances.
        lowest = Least(*names) if names[1:] else F(names[0])
        model._base_manager.update(**{name: F(name) - lowest + start for name in names})


def _numbered(registry: Apps) -> list[type[Model]]:
    return [
        model
        for model in registry.get_models()
        if model._meta.app_label == "tournaments" and isinstance(model._meta.pk, BigAutoField)
    ]


def _counters(registry: Apps) -> Iterator[tuple[type[Model], list[str]]]:
    for model in registry.get_models():
        if model._meta.label == "tournaments.Match":
            yield model, ["version"]
        elif model._meta.label == "tournaments.Revision":
            yield model, [field.name for field in model._meta.fields if isinstance(field, IntegerField)]


def _last_id(model: type[Model]) -> int:
    """The highest id ever given out. The sequence is asked too, since rows may have been deleted."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, 'id'))"
            if connection.vendor == "postgresql"
            else "SELECT MAX(seq) FROM sqlite_sequence WHERE name = %s",
            [model._meta.db_table],
        )
        handed_out = cursor.fetchone()[0] or 0
    return int(max(handed_out, model._base_manager.aggregate(last=Max("pk", default=0))["last"]))


def _set_last_id(model: type[Model], last: int) -> None:
    table = model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", [table, last])
        else:
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last])
