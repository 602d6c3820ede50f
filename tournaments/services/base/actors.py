from collections.abc import Set
from dataclasses import dataclass, field
from typing import Literal

from django.utils.translation import gettext as _

from tournaments.models import Entrant, Match, QuickTable, User
from tournaments.phrases import VISITOR
from tournaments.services.base.errors import Forbidden


@dataclass(frozen=True)
class TableChange:
    """What following a correction does to one table. It has no match if it had been a walkover."""

    heat: int
    published: bool
    match: int | None
    table: int | None
    begun: bool
    finished: bool
    # The match is removed, and seated again once the tables that lead to it have been played.
    waits: bool
    leaving: list[str]
    coming: list[str]

    @property
    def key(self) -> str:
        return f"{self.heat}.{self.table or 0}"


class WouldReseat(Exception):
    """Raised to undo an action that would move players, where the actor wants to be asked first.

    It leads to a question and not to a refusal, so it is no `ServiceError`.
    """

    def __init__(self, changes: list[TableChange]) -> None:
        self.changes = changes


@dataclass
class Reseats:
    """What an actor's corrections may do to a published table with nothing entered, and what they did.

    "at_once" seats the right people. "hold" takes the table to have begun, so that a decision waits.
    "ask" raises `WouldReseat`, unless the tables' keys are all in `agreed`.
    """

    policy: Literal["at_once", "hold", "ask"] = "at_once"
    agreed: Set[str] = frozenset()
    made: list[TableChange] = field(default_factory=list)


@dataclass(frozen=True)
class Actor:
    """Who is asking: an organiser, an entrant, the server itself, or (with nothing set) the public."""

    user: User | None = None
    entrant: Entrant | None = None
    is_server: bool = False
    # With `entrant`, for one who holds a link to a quick match.
    quick: QuickTable | None = None
    # None: at once, with no report.
    reseats: Reseats | None = field(default=None, compare=False, repr=False)

    @property
    def name(self) -> str:
        if self.user:
            return self.user.get_username()
        if self.entrant:
            return self.entrant.name
        return "Roundkeeper" if self.is_server else VISITOR

    @property
    def is_host(self) -> bool:
        """Whether they started their quick match."""
        return bool(self.quick and self.entrant and self.quick.host_id == self.entrant.pk)

    @property
    def keeps_score(self) -> bool:
        """Whether theirs is the phone that keeps a quick match's score, at a real table."""
        return bool(self.quick and self.quick.host_keeps_score) and self.is_host

    def organises(self, club_id: int) -> bool:
        """Whether the actor has an organiser's rights in the club.

        A quick match has no organiser, so whoever keeps its score has them there.
        """
        if self.is_server:
            return True
        if self.quick:
            return self.keeps_score and self.quick.tournament.club_id == club_id
        if self.user is None or not self.user.is_active:
            return False
        return User.clubs.through.objects.filter(user_id=self.user.pk, club_id=club_id).exists()

    def seat_at(self, match: Match) -> int | None:
        """The seat that this actor plays: in person, or as a remote bot."""
        if self.entrant is None:
            return None
        own = (seat for seat in match.seats.all() if seat.entrant_id == self.entrant.pk)
        return next((seat.number for seat in own if not seat.server_plays), None)


SERVER = Actor(is_server=True)
PUBLIC = Actor()


def require_organiser(actor: Actor, club_id: int) -> None:
    if not actor.organises(club_id):
        if actor.quick:
            raise Forbidden("not_scorekeeper", _("Only a phone that keeps the score can do this."))
        raise Forbidden("not_organiser", _("Only the club's organisers can do this."))
