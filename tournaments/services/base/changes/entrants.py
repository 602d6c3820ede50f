"""Changes to who is in a tournament, and to what is asked for or held against them."""

from typing import Literal

from django.utils.translation import gettext_lazy as _

from tournaments.models import Entrant
from tournaments.services.base.changes.change import Change, Touches, Values, kind


@kind("entrant.entered", Touches.STANDINGS)
class Entered(Change):
    entrants: list[int]
    count: int
    # Named only when they came alone, so that a roster of thousands is one short line.
    entrant: Entrant | None
    sentence = _("Entered {entrant}")
    unarchived = ("entrants",)

    @classmethod
    def word(cls, values: Values) -> str:
        return (cls.sentence if values["entrant"] else _("Entered {count} players")).format_map(values)


@kind("entrant.signed_up", Touches.NOTHING)
class SignedUp(Change):
    entrant: Entrant
    sentence = _("Signed up")


@kind("entrant.relabelled", Touches.BOTH)
class Relabelled(Change):
    """Entrants are shown by other names: a player was renamed, or a namesake came or went."""


@kind("entrant.removed", Touches.STANDINGS)
class Removed(Change):
    entrant: Entrant
    sentence = _("Removed {entrant}")


@kind("entrant.present", Touches.STANDINGS)
class MarkedPresent(Change):
    # None: everyone who was expected, of whom there were `count`.
    entrant: Entrant | None
    how: Literal["checked_in", "brought_back", "off_waiting_list", "everyone"]
    count: int = 1
    sentence = _("Checked in {entrant}")

    @classmethod
    def word(cls, values: Values) -> str:
        return {
            "checked_in": cls.sentence,
            "brought_back": _("Brought back {entrant}"),
            "off_waiting_list": MarkedExpected.sentence,
            "everyone": _("Checked in everyone expected ({count})"),
        }[values["how"]].format_map(values)


@kind("entrant.expected", Touches.STANDINGS)
class MarkedExpected(Change):
    entrant: Entrant
    sentence = _("Moved {entrant} off the waiting list")


@kind("entrant.dropped", Touches.STANDINGS)
class Dropped(Change):
    entrant: Entrant
    sentence = _("Dropped {entrant}")


@kind("matches.voided", Touches.STANDINGS)
class MatchesVoided(Change):
    entrant: Entrant
    sentence = _("Voided the matches of {entrant}")


@kind("matches.restored", Touches.STANDINGS)
class MatchesRestored(Change):
    entrant: Entrant
    sentence = _("Restored the matches of {entrant}")


@kind("link.revoked", Touches.SEATING)
class LinkRevoked(Change):
    """A private link was replaced. A revision advances, so that a page open on the old one finds out."""

    entrant: Entrant
    sentence = _("Replaced the private link of {entrant}")


@kind("seeds.reordered", Touches.STANDINGS)
class SeedsReordered(Change):
    sentence = _("Reordered the seeds")


@kind("points.adjusted", Touches.STANDINGS)
class PointsAdjusted(Change):
    entrant: Entrant
    # An exact decimal, with its sign.
    points: str
    sentence = _("Points: {points} for {entrant}")


@kind("points.restored", Touches.STANDINGS)
class PointsRestored(Change):
    entrant: Entrant
    points: str
    sentence = _("Withdrew {points} for {entrant}")


@kind("entrant.pinned", Touches.SEATING)
class Pinned(Change):
    entrant: Entrant
    table: int | None
    sentence = _("Pinned {entrant} to table {table}")

    @classmethod
    def word(cls, values: Values) -> str:
        return (cls.sentence if values["table"] else _("Unpinned {entrant}")).format_map(values)


@kind("team.set", Touches.BOTH)
class TeamsSet(Change):
    """`entrant` and `team` are given where only one entrant's team has changed."""

    count: int
    entrant: Entrant | None
    team: str
    sentence = _("Put {entrant} in the team {team}")

    @classmethod
    def word(cls, values: Values) -> str:
        if values["count"] > 1:
            return _("Changed the teams of {count} entrants").format_map(values)
        return (cls.sentence if values["team"] else _("Took {entrant} out of their team")).format_map(values)


@kind("pair.kept_apart", Touches.SEATING)
class KeptApart(Change):
    first: Entrant
    second: Entrant
    sentence = _("Keeping {first} and {second} apart")


@kind("pair.allowed", Touches.SEATING)
class AllowedTogether(Change):
    first: Entrant
    second: Entrant
    sentence = _("No longer keeping {first} and {second} apart")
