"""A table's call for an organiser. Its pages and the panel follow the match's `called_at`."""

from django.utils.translation import gettext_lazy as _

from tournaments.services.base.changes.change import Touches, kind
from tournaments.services.base.changes.matches import MatchChange


@kind("call.made", Touches.NOTHING)
class OrganiserCalled(MatchChange):
    sentence = _("called the organiser")


@kind("call.withdrawn", Touches.NOTHING)
class CallWithdrawn(MatchChange):
    sentence = _("withdrew the call for the organiser")


@kind("call.answered", Touches.NOTHING)
class CallAnswered(MatchChange):
    sentence = _("answered the table’s call")
