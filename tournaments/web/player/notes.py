"""What stands between a table and its organiser: disputes and late rounds, and what became of each."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from games.jsontypes import Json
from tournaments.models import Dispute, LateRound, Match
from tournaments.services.base.records import record_of
from tournaments.services.matches.late_rounds import outcome_of


class Settlement(NamedTuple):
    """The disputes that were settled together, and the rounds that were replaced while they were open."""

    disputes: list[Dispute]
    answer: str
    corrected: list[int]


class Rounds(NamedTuple):
    """Late rounds that share one fate."""

    first: int
    last: int


@dataclass(frozen=True)
class Notes:
    match: Match

    @cached_property
    def late(self) -> list[LateRound]:
        return list(LateRound.objects.at_match(self.match.pk))

    @cached_property
    def disputes(self) -> list[Dispute]:
        return list(Dispute.objects.at_match(self.match.pk))

    @property
    def open_disputes(self) -> list[Dispute]:
        return [each for each in self.disputes if not each.settled_at]

    @cached_property
    def settlements(self) -> list[Settlement]:
        """The latest first."""
        settlements = []
        for at, group in groupby(self.disputes, attrgetter("settled_at")):
            if at is not None:
                disputes = list(group)
                withdrawn = self.match.rounds.filter(withdrawn_at__range=(disputes[0].created_at, at))
                corrected = sorted(set(withdrawn.values_list("number", flat=True)))
                settlements.append(Settlement(disputes, disputes[0].answer, corrected))
        return settlements[::-1]

    @property
    def waiting(self) -> Rounds | None:
        return self._span(LateRound.Status.WAITING)

    @property
    def accepted(self) -> Rounds | None:
        return self._span(LateRound.Status.ACCEPTED)

    @property
    def set_aside(self) -> Rounds | None:
        return self._span(LateRound.Status.SET_ASIDE)

    @property
    def holds_up_play(self) -> bool:
        """Whether the next round has been played already, and waits for the organiser."""
        return any(each.is_waiting and each.number == self.match.rounds_played + 1 for each in self.late)

    @cached_property
    def uncounted(self) -> list[tuple[LateRound, Json | None]]:
        """Each late round that is not in the record, with the engine's verdict on it."""
        shown = [each for each in self.late if each.status != LateRound.Status.ACCEPTED]
        record = record_of(self.match) if shown else None
        return [(each, outcome_of(record, each, self.late)) for each in shown] if record else []

    def _span(self, status: LateRound.Status) -> Rounds | None:
        numbers = [each.number for each in self.late if each.status == status]
        return Rounds(numbers[0], numbers[-1]) if numbers else None
