"""One entrant's tournament so far: where they sit, and how they stand."""

from functools import cached_property

from tournaments.models import Entrant, Heat, Match, Seat, SitOut, Tournament
from tournaments.services.actors import Actor
from tournaments.services.locks import whole_matches
from tournaments.services.schedule import latest_heat
from tournaments.services.standings import Standing, Standings, standings_of
from tournaments.services.visibility import may_see_standings


class Day:
    """Nothing is read until it is asked for."""

    def __init__(self, entrant: Entrant) -> None:
        self.entrant, self.tournament = entrant, entrant.tournament
        self.actor = Actor(entrant=entrant)
        self._seats = entrant.seats.exclude(heat__status=Heat.Status.DRAFT).order_by("-heat__number")

    @cached_property
    def heat(self) -> Heat | None:
        return latest_heat(self.tournament)

    @cached_property
    def results(self) -> list[Seat | SitOut]:
        """Each heat in which the entrant had a part, the latest first."""
        sit_outs = self.entrant.sit_outs.exclude(heat__status=Heat.Status.DRAFT).select_related("heat")
        parts: list[Seat | SitOut] = [*self._seats.select_related("heat", "match"), *sit_outs]
        return sorted(parts, key=lambda part: -part.heat.number)

    @cached_property
    def seat(self) -> Seat | None:
        """Where they are wanted now: in the latest heat, or at an earlier match that was reopened."""
        seats = [part for part in self.results if isinstance(part, Seat)]
        unsettled = (seat for seat in seats if seat.match.status != Match.Status.CONFIRMED)
        return next(unsettled, None) or next((seat for seat in seats if seat.heat == self.heat), None)

    @cached_property
    def sit_out(self) -> SitOut | None:
        return next((p for p in self.results if isinstance(p, SitOut) and p.heat == self.heat), None)

    @cached_property
    def match(self) -> Match | None:
        return whole_matches().filter(pk=self.seat.match_id).first() if self.seat else None

    @property
    def is_over(self) -> bool:
        return self.tournament.state == Tournament.State.FINISHED

    @cached_property
    def standings(self) -> Standings | None:
        return standings_of(self.tournament) if may_see_standings(self.actor, self.tournament) else None

    @cached_property
    def standing(self) -> Standing | None:
        """Their row, once it means something."""
        rows = self.standings.rows if self.standings else ()
        own = (row for row in rows if row.entrant == self.entrant.pk)
        return next((row for row in own if row.played or row.points or self.is_over), None)
