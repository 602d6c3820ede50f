"""Changes to a season. A season counts its own in `version`, so they advance no standings."""

from collections.abc import Iterable
from typing import Self

from django.utils.translation import gettext_lazy as _

from tournaments.services.base.changes.change import Change, Touches, kind


class SeasonChange(Change):
    """A change to a season. It reaches the nights too, whose players' pages lead on from one to the next."""

    # No field, so that the history does not keep it.
    _nights: frozenset[int] = frozenset()

    def reaching(self, tournament_ids: Iterable[int]) -> Self:
        self._nights = frozenset(tournament_ids)
        return self

    def tournament_ids(self) -> Iterable[int]:
        return self._nights


@kind("season.created", Touches.SEATING)
class SeasonCreated(SeasonChange):
    name: str
    sentence = _("Created the season {name}")


@kind("season.changed", Touches.SEATING)
class SeasonChanged(SeasonChange):
    name: str
    settings: list[str]
    sentence = _("Changed the season {name}")


@kind("season.night_added", Touches.SEATING)
class NightAdded(SeasonChange):
    name: str
    night: str
    sentence = _("Added {night} to the season {name}")


@kind("season.deleted", Touches.SEATING)
class SeasonDeleted(SeasonChange):
    name: str
    sentence = _("Deleted the season {name}")
