"""One entrant's tournament so far: where they sit, and how they stand."""

from functools import cached_property

from tournaments.models import Entrant, Heat, Match, Seat, SitOut, Tournament
from tournaments.services.base.actors import Actor
from tournaments.services.base.built_once import BuiltOnce
from tournaments.services.base.revisions import standings_revision
from tournaments.services.base.visibility import may_see_standings
from tournaments.services.matches.turns import Turn, owed_turn
from tournaments.services.progression.next_heat import latest_heat
from tournaments.services.ranking.brackets import tree_of
from tournaments.services.ranking.standings import Standing, Standings, standings_of

_still_in: BuiltOnce[set[int]] = BuiltOnce(size=8)


class Day:
    """One entrant's tournament so far. Each part is read only when it is asked for."""

    def __init__(self, entrant: Entrant) -> None:
        self.entrant, self.tournament = entrant, entrant.tournament
        self.actor = Actor(entrant=entrant)

    @cached_property
    def heat(self) -> Heat | None:
        return latest_heat(self.tournament)

    @cached_property
    def results(self) -> list[Seat | SitOut]:
        """Each heat in which the entrant had a part, the latest first."""
        parts: list[Seat | SitOut] = [
            *Seat.objects.shown_for(self.entrant.pk),
            *SitOut.objects.shown_for(self.entrant.pk),
        ]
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
        return Match.objects.read_whole(self.seat.match_id) if self.seat else None

    @cached_property
    def turn(self) -> Turn | None:
        """The move that they owe at an online table."""
        return owed_turn(self.match, self.seat.number) if self.match and self.seat else None

    @property
    def was_moved(self) -> bool:
        """Whether a correction has changed their table, with no round or new heat for them since."""
        moved, published = self.entrant.moved_at, self.heat and self.heat.published_at
        if moved is None or self.is_over or (published and published > moved):
            return False
        return self.match is None or not self.match.rounds.filter(created_at__gt=moved).exists()

    @property
    def is_over(self) -> bool:
        return self.tournament.state == Tournament.State.FINISHED

    @cached_property
    def missed_cut(self) -> bool:
        stage = self.heat and self.heat.stage
        return bool(stage and stage.has_fixed_field and not stage.qualifiers.filter(entrant=self.entrant))

    @cached_property
    def in_bracket(self) -> bool:
        """Whether a bracket is being played, and has a table still to come for them."""
        if self.heat is None or not (stage := self.heat.stage).is_bracket:
            return False
        revision = standings_revision(self.tournament.pk)
        key = self.tournament.uid, stage.pk
        return self.entrant.pk in _still_in.get(key, revision, lambda: tree_of(stage).still_in())

    @property
    def is_knocked_out(self) -> bool:
        """Whether they are out of the last stage's bracket. A later stage could still take them."""
        if self.heat is None or not self.heat.stage.is_bracket or self.in_bracket:
            return False
        return not self.tournament.stages.filter(number__gt=self.heat.stage.number).exists()

    @cached_property
    def standings(self) -> Standings | None:
        return standings_of(self.tournament) if may_see_standings(self.actor, self.tournament) else None

    @cached_property
    def standing(self) -> Standing | None:
        """Their row of the standings, once they have played or have points, or the tournament is over."""
        rows = self.standings.rows if self.standings else ()
        own = (row for row in rows if row.entrant == self.entrant.pk)
        return next((row for row in own if row.played or row.points or self.is_over), None)
