"""Learning in one query whether anything that a season shows has changed."""

from collections.abc import Hashable
from typing import NamedTuple
from uuid import UUID

from tournaments.models import Season


class SeasonRevision(NamedTuple):
    """`shown` changes with all that the public sees, and `whole` with all that an organiser does."""

    uid: UUID | None = None
    public: bool = False
    shown: Hashable = None
    whole: Hashable = None
    tournaments: frozenset[int] = frozenset()


def season_revision(**key: object) -> SeasonRevision:
    """Of the season with this `slug` or `pk`. Names and a night's settings follow its standings revision."""
    columns = "id", "revision__standings", "state", "public", "listed"
    of_night = [f"nights__tournament__{name}" for name in columns]
    found = Season.objects.filter(**key).order_by(of_night[0])
    rows = list(found.values_list("uid", "version", "club__name", "nights__is_final", *of_night))
    if not rows:
        return SeasonRevision()
    # A tournament that is being deleted has lost its revision already.
    kept = [row for row in rows if row[5] is not None]
    nights, has_final = tuple(row[4:] for row in kept), any(row[3] for row in kept)
    own = *rows[0][:3], has_final
    shown = tuple((pk, at, state) for pk, at, state, public, listed in nights if public and listed)
    ids = frozenset(night[0] for night in nights)
    return SeasonRevision(own[0], bool(shown) or not nights, (own, shown), (own, nights), ids)
