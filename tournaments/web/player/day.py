"""One entrant's tournament so far, as their home shows it. A poll that finds no change reads only `etag`."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.translation import get_language

from tournaments.http.keeping import Stamp
from tournaments.limits import MAX_ENTRANTS
from tournaments.models import Entrant, Match, Tournament
from tournaments.services.base.built_once import BuiltOnce
from tournaments.services.base.revisions import entrant_revision
from tournaments.services.base.visibility import may_see_standings
from tournaments.services.entrants.attendance import may_check_in, waiting_place
from tournaments.services.entrants.onward_links import next_entry
from tournaments.services.ranking.standings import Standings, standings_between
from tournaments.services.reports import entrant_summary
from tournaments.web.live import etag_for
from tournaments.web.player.notes import Notes
from tournaments.web.player.result import Agreement


class AtRest(NamedTuple):
    """The HTML of a player's page, but for their rank."""

    answer: str
    results: str


_at_rest: BuiltOnce[AtRest | None] = BuiltOnce(size=MAX_ENTRANTS)


class Day(entrant_summary.Day):
    def __init__(self, entrant: Entrant, held: Sequence[Entrant] = (), asked_at: Stamp | None = None) -> None:
        """`held` are the entrants of all the links on their phone. `asked_at` is their request's stamp."""
        super().__init__(entrant)
        self._held = held
        self._now = entrant_revision(entrant.pk)
        own = self._now._replace(standings=None)
        # The entrant was read before the revision, so what is drawn from them may be older than it.
        self._own_revision = entrant.status, entrant.moved_at, self.tournament.state, own
        # A rank need be no newer than its request, or each home in a queue would rank the field again.
        since = asked_at.leisurely if asked_at and asked_at.revision == own else None
        self._ranked_since = since if isinstance(since, int) else self._now.standings or 0
        self.etag = etag_for(entrant.pk, self._own_revision, self._ranked_since)

    @cached_property
    def standings(self) -> Standings | None:
        if not may_see_standings(self.actor, self.tournament):
            return None
        return standings_between(self.tournament, self._ranked_since, self._now.standings or 0)

    @cached_property
    def at_rest(self) -> AtRest | None:
        """The parts of the page that do not show the rank, drawn once for each change of their own.

        Every result and check-in redraws every player's page, though for most it changes only the rank.
        """
        key = self.tournament.uid, self.entrant.pk, get_language()
        return _at_rest.get(key, self._own_revision, self._draw_at_rest)

    def _draw_at_rest(self) -> AtRest | None:
        playing = self.match and self.match.status != Match.Status.CONFIRMED
        # In a bracket, other tables' results also decide what comes next.
        awaits_others = not playing and self.heat and self.heat.stage.is_bracket
        if self.is_over or awaits_others or self.entrant.status != Entrant.Status.PRESENT:
            return None
        return AtRest(*(render_to_string(f"player/{part}.html", {"day": self}) for part in AtRest._fields))

    @cached_property
    def next_entry(self) -> Entrant | None:
        return next_entry(self.entrant, self._held) if self._now.later_entries else None

    @cached_property
    def agreement(self) -> Agreement | None:
        return Agreement(self.actor, self.match) if self.match else None

    @cached_property
    def notes(self) -> Notes | None:
        return Notes(self.match) if self.match else None

    @property
    def shares_place(self) -> bool:
        """Whether someone else at their table has the same place."""
        seats = self.match.seats.all() if self.match else ()
        return sum(bool(self.seat and seat.place == self.seat.place) for seat in seats) > 1

    @property
    def shares_rank(self) -> bool:
        rows = self.standings.rows if self.standings else ()
        return sum(bool(self.standing and row.rank == self.standing.rank) for row in rows) > 1

    @property
    def is_voided(self) -> bool:
        return self.entrant.status == Entrant.Status.DROPPED and self.entrant.voided_in.exists()

    @property
    def has_begun(self) -> bool:
        """Whether play has begun, after which the waiting list no longer moves by itself."""
        return self.tournament.state != Tournament.State.OPEN

    @property
    def may_check_in(self) -> bool:
        return may_check_in(self.tournament, self.entrant)

    @cached_property
    def waiting_place(self) -> int:
        return waiting_place(self.entrant)
