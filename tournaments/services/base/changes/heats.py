"""Changes to heats, to who sits where in them, and to who goes on from them."""

from typing import Literal

from django.utils.translation import gettext_lazy as _

from games.jsontypes import Json
from tournaments.models import Entrant
from tournaments.phrases import stock
from tournaments.services.base.changes.change import Change, Touches, Values, kind
from tournaments.services.base.changes.matches import MatchChange
from tournaments.wording import in_minutes

ClockAction = Literal["started", "paused", "resumed", "extended"]


@kind("heat.seated", Touches.SEATING)
class HeatSeated(Change):
    heat: int
    sentence = _("Seated heat {heat}")


@kind("heat.not_seated", Touches.NOTHING)
class HeatNotSeated(Change):
    refusal: str
    sentence = _("Could not seat the next heat. {refusal}")


@kind("heat.published", Touches.SEATING)
class HeatPublished(Change):
    heat: int
    sentence = _("Published heat {heat}")


@kind("heat.taken_back", Touches.BOTH)
class HeatTakenBack(Change):
    heat: int
    sentence = _("Took back heat {heat}")


@kind("heat.discarded", Touches.SEATING)
class HeatDiscarded(Change):
    heat: int
    sentence = _("Discarded the draft of heat {heat}")


@kind("heat.closed", Touches.SEATING)
class HeatClosed(Change):
    heat: int
    sentence = _("Closed heat {heat}")


@kind("clock.set", Touches.SEATING)
class ClockSet(Change):
    heat: int
    how: ClockAction
    minutes: int = 0
    sentence = _("Heat {heat}: Started the clock at {minutes}")

    @classmethod
    def word(cls, values: Values) -> str:
        sentence = {
            "started": cls.sentence,
            "paused": _("Heat {heat}: Paused the clock"),
            "resumed": _("Heat {heat}: Resumed the clock"),
            "extended": _("Heat {heat}: Added {minutes} for every table"),
        }[values["how"]]
        return sentence.format(heat=values["heat"], minutes=in_minutes(values["minutes"]))


@kind("seats.swapped", Touches.BOTH)
class SeatsSwapped(Change):
    heat: int
    first: Entrant
    second: Entrant
    sentence = _("Heat {heat}: exchanged {first} and {second}")


@kind("seat.added", Touches.BOTH)
class SeatAdded(MatchChange):
    entrant: Entrant
    sentence = _("seated {entrant}")


@kind("table.opened", Touches.BOTH)
class TableOpened(MatchChange):
    lineup: list[Entrant]
    sentence = _("opened for {lineup}")


@kind("table.taken_away", Touches.BOTH)
class TableTakenAway(Change):
    heat: int
    table: int
    sentence = _("Heat {heat}: took table {table} away")


@kind("table.game_chosen", Touches.SEATING)
class GameChosen(MatchChange):
    game: str
    sentence = _("plays {game}")


@kind("byes.given", Touches.BOTH)
class ByesGiven(Change):
    heat: int
    entrants: list[Entrant]
    sentence = _("Heat {heat}: gave a bye to {entrants}")


@kind("seat.forfeited", Touches.BOTH)
class SeatForfeited(MatchChange):
    leaver: Entrant
    sentence = _("{leaver} forfeited")


@kind("seat.replaced", Touches.BOTH)
class SeatReplaced(MatchChange):
    seat: int
    leaver: Entrant
    substitute: Entrant | None
    sentence = _("{substitute} replaced {leaver}")

    @classmethod
    def word(cls, values: Values) -> str:
        return (cls.sentence if values["substitute"] else _("a house bot replaced {leaver}")).format_map(
            values
        )


@kind("field.settled", Touches.STANDINGS)
class FieldSettled(Change):
    """Seeds, a cut, a walkover or a bye came to count, or ceased to, without a match being played."""


@kind("correction.followed", Touches.BOTH)
class CorrectionFollowed(Change):
    """A cut or a bracket now goes by a corrected result."""


@kind("match.reseated", Touches.BOTH)
class MatchReseated(MatchChange):
    lineup: list[Entrant]
    sentence = _("now {lineup}")


@kind("match.removed", Touches.BOTH)
class MatchRemoved(MatchChange):
    record: Json
    sentence = _("removed after a correction")
    unarchived = ("record",)


@kind("reseating.asked", Touches.BOTH)
class ReseatingAsked(Change):
    """A question of keeping or replaying has come up, or has gone away by itself."""


@kind("reseating.decided", Touches.BOTH)
class ReseatingDecided(Change):
    stage: str
    replay: bool
    sentence = _("Kept the matches of {stage} that a correction reached")

    @classmethod
    def word(cls, values: Values) -> str:
        replaying = _("Replaying the matches of {stage} that a correction reached")
        return (replaying if values["replay"] else cls.sentence).format(stage=stock(str(values["stage"])))


@kind("tournament.finished", Touches.BOTH)
class TournamentFinished(Change):
    """The tournament is over, and its standings are final."""


@kind("tournament.reopened", Touches.BOTH)
class TournamentReopened(Change):
    """A correction or a further heat means that its standings are final no longer."""
