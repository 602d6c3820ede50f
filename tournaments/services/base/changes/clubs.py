"""Changes to a club: its organisers, its players, and the set-up of its tournaments."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.jsontypes import Json
from tournaments.models import Player
from tournaments.services.base.changes.change import Change, Touches, Values, kind


@kind("club.renamed", Touches.NOTHING)
class ClubRenamed(Change):
    name: str
    sentence = "Renamed the club to {name}"


@kind("organiser.added", Touches.NOTHING)
class OrganiserAdded(Change):
    username: str
    sentence = "Added {username} as an organiser"


@kind("organiser.removed", Touches.NOTHING)
class OrganiserRemoved(Change):
    username: str
    sentence = "Removed {username} as an organiser"


@kind("token.issued", Touches.NOTHING)
class TokenIssued(Change):
    sentence = "Made a new API token"


@kind("sheet.saved", Touches.NOTHING)
class SheetSaved(Change):
    title: str
    sentence = "Saved the score sheet for {title}"


@kind("sheet.deleted", Touches.NOTHING)
class SheetDeleted(Change):
    title: str
    sentence = "Deleted the score sheet for {title}"


@dataclass
class PlayerChange(Change):
    """It reaches every tournament that the player entered."""

    player: Player

    def tournament_ids(self) -> Iterable[int]:
        return self.player.entries.values_list("tournament_id", flat=True)


@kind("player.created", Touches.NOTHING)
class PlayerCreated(PlayerChange):
    sentence = "Added {player} to the club"


@kind("player.changed", Touches.NOTHING)
class PlayerDetailsChanged(PlayerChange):
    sentence = "Changed the details of {player}"


# The only parameters that hold a person's name. Anonymising overwrites them.
FORMER_NAMES = ("was", "became")


@kind("player.renamed", Touches.BOTH)
class PlayerRenamed(PlayerChange):
    was: str
    became: str
    sentence = "Renamed {was} to {became}"


@kind("player.merged", Touches.BOTH)
class PlayersMerged(PlayerChange):
    was: str
    sentence = "Merged {was} into {player}"


@kind("player.anonymised", Touches.BOTH)
class PlayerAnonymised(PlayerChange):
    sentence = "Anonymised a player, now {player}"


@kind("tournament.created", Touches.NOTHING)
class TournamentCreated(Change):
    name: str
    sentence = "Created {name}"


@kind("tournament.changed", Touches.BOTH)
class TournamentChanged(Change):
    settings: list[str]
    before: Json
    sentence = "Changed {settings}"

    @classmethod
    def word(cls, values: Values) -> str:
        return cls.sentence.format(settings=", ".join(values["settings"]).replace("_", " "))


@kind("tournament.imported", Touches.BOTH)
class TournamentImported(Change):
    """It advances the standings so that the sweep moves the tournament on, if it seats itself."""

    name: str
    sentence = "Imported {name} from an archive"


@kind("tournament.deleted", Touches.NOTHING)
class TournamentDeleted(Change):
    name: str
    sentence = "Deleted {name}"
