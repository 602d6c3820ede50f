"""Changes to a club: its organisers, its players, and the set-up of its tournaments."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from games.jsontypes import Json
from tournaments.models import Player
from tournaments.phrases import noun
from tournaments.services.base.changes.change import Change, Touches, Values, kind


@kind("club.renamed", Touches.NOTHING)
class ClubRenamed(Change):
    name: str
    sentence = _("Renamed the club to {name}")


@kind("organiser.added", Touches.NOTHING)
class OrganiserAdded(Change):
    username: str
    sentence = _("Added {username} as an organiser")


@kind("organiser.removed", Touches.NOTHING)
class OrganiserRemoved(Change):
    username: str
    sentence = _("Removed {username} as an organiser")


@kind("token.issued", Touches.NOTHING)
class TokenIssued(Change):
    sentence = _("Made a new API token")


@kind("sheet.saved", Touches.NOTHING)
class SheetSaved(Change):
    title: str
    sentence = _("Saved the score sheet for {title}")


@kind("sheet.deleted", Touches.NOTHING)
class SheetDeleted(Change):
    title: str
    sentence = _("Deleted the score sheet for {title}")


@dataclass
class PlayerChange(Change):
    """A change to a player, which reaches every tournament that they entered."""

    player: Player

    def tournament_ids(self) -> Iterable[int]:
        return self.player.entries.values_list("tournament_id", flat=True)


@kind("player.created", Touches.NOTHING)
class PlayerCreated(PlayerChange):
    sentence = _("Added {player} to the club")


@kind("player.changed", Touches.NOTHING)
class PlayerDetailsChanged(PlayerChange):
    sentence = _("Changed the details of {player}")


# The only parameters that hold a person's name. Anonymising overwrites them.
FORMER_NAMES = ("was", "became")


@kind("player.renamed", Touches.BOTH)
class PlayerRenamed(PlayerChange):
    was: str
    became: str
    sentence = _("Renamed {was} to {became}")


@kind("player.merged", Touches.BOTH)
class PlayersMerged(PlayerChange):
    was: str
    sentence = _("Merged {was} into {player}")


@kind("player.anonymised", Touches.BOTH)
class PlayerAnonymised(PlayerChange):
    sentence = _("Anonymised a player, now {player}")


@kind("tournament.created", Touches.NOTHING)
class TournamentCreated(Change):
    name: str
    sentence = _("Created {name}")


@kind("tournament.changed", Touches.BOTH)
class TournamentChanged(Change):
    settings: list[str]
    before: Json
    sentence = _("Changed {settings}")

    @classmethod
    def word(cls, values: Values) -> str:
        return cls.sentence.format(settings=", ".join(map(noun, values["settings"])))


@kind("tournament.imported", Touches.BOTH)
class TournamentImported(Change):
    """An archive was imported. The standings advance, so that the sweep seats a heat if that is due."""

    name: str
    sentence = _("Imported {name} from an archive")


@kind("tournament.deleted", Touches.NOTHING)
class TournamentDeleted(Change):
    name: str
    sentence = _("Deleted {name}")
