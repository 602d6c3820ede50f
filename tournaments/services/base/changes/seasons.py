"""Changes to a season. They touch no tournament: a season counts its own in `version`."""

from django.utils.translation import gettext_lazy as _

from tournaments.services.base.changes.change import Change, Touches, kind


@kind("season.created", Touches.NOTHING)
class SeasonCreated(Change):
    name: str
    sentence = _("Created the season {name}")


@kind("season.changed", Touches.NOTHING)
class SeasonChanged(Change):
    name: str
    settings: list[str]
    sentence = _("Changed the season {name}")


@kind("season.night_added", Touches.NOTHING)
class NightAdded(Change):
    name: str
    night: str
    sentence = _("Added {night} to the season {name}")


@kind("season.deleted", Touches.NOTHING)
class SeasonDeleted(Change):
    name: str
    sentence = _("Deleted the season {name}")
