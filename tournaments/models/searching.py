"""Finding rows by what someone typed."""

from typing import TypeVar

from django.db.models import Model, QuerySet

from tournaments.names import finds

M = TypeVar("M", bound=Model)


def searched(rows: QuerySet[M], typed: str, *fields: str) -> QuerySet[M]:
    """The rows whose name, or whose `fields`, hold every word typed, in any case or accent.

    The words are compared here, because SQLite knows the case of ASCII only and PostgreSQL needs an extension
    to ignore accents.
    """
    if not typed.strip():
        return rows
    texts = rows.order_by().prefetch_related(None).values_list("pk", *(fields or ["name"]))
    return rows.filter(pk__in=[pk for pk, *parts in texts if finds(typed, " ".join(parts))])
