"""One entrant's tournament so far, as their home shows it. A poll that finds no change reads only `etag`."""

from functools import cached_property

from tournaments.models import Entrant
from tournaments.services.base.revisions import entrant_revision
from tournaments.services.entrants.attendance import may_check_in, waiting_place
from tournaments.services.reports import entrant_summary
from tournaments.web.live import etag_for
from tournaments.web.player.result import Agreement


class Day(entrant_summary.Day):
    def __init__(self, entrant: Entrant) -> None:
        super().__init__(entrant)
        self.etag = etag_for(entrant.pk, entrant.status, self.tournament.state, entrant_revision(entrant.pk))

    @cached_property
    def agreement(self) -> Agreement | None:
        return Agreement(self.actor, self.match) if self.match else None

    @property
    def may_check_in(self) -> bool:
        return may_check_in(self.tournament, self.entrant)

    @cached_property
    def waiting_place(self) -> int:
        return waiting_place(self.entrant)
