"""Changes at one table."""

from django.utils.translation import gettext_lazy as _

from games.jsontypes import Json
from tournaments.models import Entrant
from tournaments.services.base.changes.change import Change, Touches, Values, kind
from tournaments.wording import in_minutes


class MatchChange(Change):
    """A change at one match. The history puts the heat and the table before its sentence."""


@kind("result.counted", Touches.STANDINGS)
class ResultCounted(MatchChange):
    """A match's result counts from now on, whether someone confirmed it or it needed nobody to."""


@kind("result.uncounted", Touches.STANDINGS)
class ResultUncounted(MatchChange):
    """A result that counted does so no longer, until it is confirmed again."""


@kind("round.entered", Touches.NOTHING)
class RoundEntered(MatchChange):
    round: int
    sentence = _("entered round {round}")


@kind("round.corrected", Touches.NOTHING)
class RoundCorrected(MatchChange):
    round: int
    sentence = _("corrected round {round}")


@kind("round.taken_back", Touches.NOTHING)
class RoundTakenBack(MatchChange):
    round: int
    sentence = _("took back round {round}")


# These are put to the organiser even at a match that is confirmed, whose version the panel does not follow.
@kind("round.came_late", Touches.SEATING)
class RoundCameLate(MatchChange):
    round: int
    sentence = _("sent round {round} late")


@kind("late_round.accepted", Touches.SEATING)
class LateRoundAccepted(MatchChange):
    round: int
    sentence = _("accepted round {round}, which came late")


@kind("late_round.set_aside", Touches.SEATING)
class LateRoundSetAside(MatchChange):
    round: int
    sentence = _("set aside round {round}, which came late")


@kind("round.moved_on", Touches.NOTHING)
class RoundInPlayChanged(MatchChange):
    """A move, a throw or the move clock. The round enters the history once it is whole."""


@kind("throw.taken_back", Touches.NOTHING)
class ThrowTakenBack(MatchChange):
    steps: list[Json]
    sentence = _("took back the throw")
    unarchived = ("steps",)


@kind("match.played", Touches.NOTHING)
class PlayedByBots(MatchChange):
    sentence = _("played by bots")


@kind("bots.failed", Touches.NOTHING)
class BotsFailed(MatchChange):
    """The worker failed to make a match's bots move. Its `bot_error` says why."""


@kind("bots.retried", Touches.NOTHING)
class BotsRetried(MatchChange):
    sentence = _("asked the bots to try again")


@kind("match.confirmed", Touches.NOTHING)
class MatchConfirmed(MatchChange):
    # A second player, who confirmed on the actor's phone.
    second: Entrant | None = None
    sentence = _("confirmed the result")

    @classmethod
    def word(cls, values: Values) -> str:
        shared = _("handed their phone to {second}, who confirmed the result on it")
        return (shared if values.get("second") else cls.sentence).format_map(values)


@kind("match.disputed", Touches.NOTHING)
class MatchDisputed(MatchChange):
    sentence = _("disputed")


@kind("dispute.settled", Touches.NOTHING)
class DisputeSettled(MatchChange):
    sentence = _("settled the dispute")


@kind("result.declared", Touches.NOTHING)
class ResultDeclared(MatchChange):
    places: list[int]
    sentence = _("declared the places")


@kind("ruling.withdrawn", Touches.SEATING)
class RulingWithdrawn(MatchChange):
    ending: Json | None
    sentence = _("withdrew the ruling")


@kind("time.called", Touches.SEATING)
class TimeCalled(MatchChange):
    last_round: int | None
    sentence = _("called time")

    @classmethod
    def word(cls, values: Values) -> str:
        sentence = _("called time, to end with round {last_round}") if values["last_round"] else cls.sentence
        return sentence.format_map(values)


@kind("time.added", Touches.SEATING)
class TimeAdded(MatchChange):
    minutes: int
    sentence = _("added {minutes}")

    @classmethod
    def word(cls, values: Values) -> str:
        return cls.sentence.format(minutes=in_minutes(values["minutes"]))
