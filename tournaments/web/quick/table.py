"""A quick match as one of those who hold its links meets it. Templates are given it as `quick`."""

from dataclasses import dataclass
from functools import cached_property

from django.urls import reverse

from tournaments.models import Match, Seat
from tournaments.services.base.actors import Actor
from tournaments.services.base.visibility import invited_by
from tournaments.services.quick.starting import may_play_again, next_match
from tournaments.services.quick.tally import Wins, tally_after


@dataclass(frozen=True)
class Quick:
    actor: Actor
    match: Match

    @property
    def url(self) -> str:
        """Where this person plays the match, or else follows it."""
        if self.match.dealt or self.actor.keeps_score:
            return reverse("online" if self.match.dealt else "pad", args=[self.match.pk])
        return self.watch_url

    @property
    def watch_url(self) -> str:
        return reverse("quick:match", args=[self.match.pk])

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.match.seats.all()]

    @property
    def number(self) -> int:
        """Its place among the matches of its tally."""
        return self.match.heat.number

    @cached_property
    def following(self) -> "Quick | None":
        match = next_match(self.match) if self.match.finished else None
        return Quick(self.actor, match) if match else None

    @property
    def may_play_again(self) -> bool:
        return may_play_again(self.actor, self.match)

    @property
    def may_change(self) -> bool:
        return self.actor.keeps_score and not self.following

    @property
    def invites(self) -> bool:
        return bool(invited_by(self.actor, self.match))

    @property
    def ranked(self) -> list[Seat]:
        return sorted(self.match.seats.all(), key=lambda seat: seat.place or 0)

    @property
    def winners(self) -> list[str]:
        return [seat.name for seat in self.ranked if seat.place == 1 and not seat.forfeited]

    @property
    def reviewed(self) -> list[Seat]:
        """The people whose choices can be set beside the expert's. Only a game with bots has an expert."""
        return [seat for seat in self.match.seats.all() if self.match.rules.bot_levels and not seat.bot]

    @property
    def offers_review(self) -> bool:
        """A real table that is entered a whole round at a time records how it ended, and no choices."""
        return bool(self.reviewed) and (self.match.dealt or self.match.rules.bot_style == "turns")

    @cached_property
    def tally(self) -> list[Wins]:
        return tally_after(self.match)


def quick_at(actor: Actor, match: Match) -> Quick | None:
    return Quick(actor, match) if match.tournament.is_quick else None
