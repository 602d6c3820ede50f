"""One entrant's tournament so far, as their home shows it. A poll that finds no change reads only `etag`."""

from functools import cached_property

from tournaments.models import Entrant, Tournament
from tournaments.services.base.revisions import entrant_revision
from tournaments.services.entrants.attendance import may_check_in, waiting_place
from tournaments.services.reports import entrant_summary
from tournaments.web.live import etag_for
from tournaments.web.player.notes import Notes
from tournaments.web.player.result import Agreement


class Day(entrant_summary.Day):
    def __init__(self, entrant: Entrant) -> None:
        super().__init__(entrant)
        self.etag = etag_for(entrant.pk, entrant.status, self.tournament.state, entrant_revision(entrant.pk))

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
    def has_begun(self) -> bool:
        """From then on the waiting list no longer moves by itself."""
        return self.tournament.state != Tournament.State.OPEN

    @property
    def may_check_in(self) -> bool:
        return may_check_in(self.tournament, self.entrant)

    @cached_property
    def waiting_place(self) -> int:
        return waiting_place(self.entrant)
