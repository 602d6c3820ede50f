"""Changes to what the public is shown of a club's players, and their requests to be forgotten."""

from collections.abc import Iterable

from django.utils.translation import gettext_lazy as _

from tournaments.models import Tournament
from tournaments.services.base.changes.change import Change, Touches, Values, kind
from tournaments.services.base.changes.clubs import PlayerChange


@kind("club.names_chosen", Touches.BOTH)
class NamesChosen(Change):
    shown_as: str
    sentence = _("Chose to show whole names in public")

    @classmethod
    def word(cls, values: Values) -> str:
        return {
            "whole": cls.sentence,
            "initial": _("Chose to show first names and initials in public"),
            "nickname": _("Chose to show nicknames in public"),
        }[values["shown_as"]].format_map(values)

    def tournament_ids(self) -> Iterable[int]:
        return Tournament.objects.filter(club=self.subject.pk).values_list("pk", flat=True)


@kind("club.indexing_chosen", Touches.NOTHING)
class IndexingChosen(Change):
    indexed: bool
    sentence = _("Let search engines list players’ pages")

    @classmethod
    def word(cls, values: Values) -> str:
        return str(cls.sentence if values["indexed"] else _("Kept players’ pages from search engines"))


@kind("player.public_name_chosen", Touches.BOTH)
class PublicNameChosen(PlayerChange):
    sentence = _("Changed how {player} appears in public")


@kind("player.asked_to_go", Touches.NOTHING)
class AskedToBeAnonymised(PlayerChange):
    sentence = _("{player} asked to be anonymised")


@kind("player.request_closed", Touches.NOTHING)
class RequestClosed(PlayerChange):
    sentence = _("Closed the request of {player} to be anonymised")
