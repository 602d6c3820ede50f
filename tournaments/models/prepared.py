"""Queries that nearly every request makes, with their SQL written once.

Django takes several times as long to write a query with joins as the database takes to answer it, and has no
public way to keep the result. This is the only module that reaches into its internals, and
only the managers use it.
"""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.db import connection
from django.db.models import BigIntegerField, Model, QuerySet
from django.db.models.expressions import RawSQL
from django.db.models.query import get_related_populators  # type: ignore[attr-defined]

from tournaments.models.planned import rows_of

M = TypeVar("M", bound=Model)

_KEY = object()


class Prepared(Generic[M]):
    """`Prepared(lambda key: Seat.objects.filter(match=key))(7)` lists match 7's seats. It cannot prefetch."""

    def __init__(self, query: Callable[[Any], QuerySet[M]]) -> None:
        self.query = query

    def __call__(self, key: int | str) -> list[M]:
        if isinstance(key, int) and key > BigIntegerField.MAX_BIGINT:
            return []
        sql, parameters, read = self._compiled
        return read(rows_of(sql, [key if each is _KEY else each for each in parameters]))

    @cached_property
    def _compiled(self) -> tuple[str, Sequence[Any], Callable[[Sequence[Any]], list[M]]]:
        queryset = self.query(RawSQL("%s", [_KEY]))
        compiler: Any = queryset.query.get_compiler(connection.alias)
        sql, parameters = compiler.as_sql()
        columns = [column for column, *_ in compiler.select]
        converters = compiler.get_converters(columns)
        own = compiler.klass_info["select_fields"]
        names = [columns[index].target.attname for index in own]
        joins = get_related_populators(compiler.klass_info, compiler.select, connection.alias)

        def read(rows: Sequence[Any]) -> list[M]:
            instances = []
            for row in compiler.apply_converters(rows, converters):
                instances.append(queryset.model.from_db(connection.alias, names, [row[i] for i in own]))
                for join in joins:
                    join.populate(row, instances[-1])
            return instances

        return sql, parameters, read


def set_prefetched(owner: Model, name: str, related: Sequence[Model]) -> None:
    """Leave `owner` as `prefetch_related(name)` would have, had it found these."""
    manager = getattr(owner, name)
    for each in related:
        manager.field.set_cached_value(each, owner)
    queryset = manager.get_queryset()
    queryset._result_cache, queryset._prefetch_done = list(related), True
    vars(owner).setdefault("_prefetched_objects_cache", {})[name] = queryset
