"""A match's result as one person meets it: the places, and what is asked of them."""

from dataclasses import dataclass
from functools import cached_property

from tournaments.models import Match, Seat
from tournaments.services.base.actors import Actor
from tournaments.services.matches.confirmation import others_who_may_confirm, why_not_confirm


@dataclass(frozen=True)
class Agreement:
    actor: Actor
    match: Match

    @property
    def ranked(self) -> list[Seat]:
        return sorted(self.match.seats.all(), key=lambda seat: seat.place or 0)

    @property
    def is_confirmed(self) -> bool:
        return self.match.status == Match.Status.CONFIRMED

    @cached_property
    def why_not(self) -> str:
        refusal = why_not_confirm(self.actor, self.match)
        return refusal.message if refusal else ""

    @property
    def may_confirm(self) -> bool:
        return not self.is_confirmed and not self.why_not

    @cached_property
    def others(self) -> list[Seat]:
        """Those who may confirm on this person's phone, when they may not do so themselves."""
        return [] if self.is_confirmed or self.may_confirm else others_who_may_confirm(self.actor, self.match)

    @property
    def may_dispute(self) -> bool:
        return self.actor.entrant is not None and not (self.is_confirmed or self.actor.quick)
