"""Finding the rows whose time has come, on a machine whose clock may be put back."""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone


def has_come(field: str, longest: timedelta, *, further_for: Q | None = None) -> Q:
    """A filter for a time that is set at most `longest` ahead, except in the rows of `further_for`.

    One that is far beyond that was set before the clock was put back, and counts as having come.
    """
    now = timezone.now()
    put_back = Q(**{f"{field}__gt": now + 2 * longest})
    return Q(**{f"{field}__lte": now}) | (put_back & ~further_for if further_for else put_back)
