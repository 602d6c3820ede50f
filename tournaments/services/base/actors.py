from dataclasses import dataclass

from tournaments.models import Entrant, Match, User
from tournaments.services.base.errors import Forbidden


@dataclass(frozen=True)
class Actor:
    """Who is asking: an organiser, an entrant, the server itself, or (with nothing set) the public."""

    user: User | None = None
    entrant: Entrant | None = None
    is_server: bool = False

    @property
    def name(self) -> str:
        if self.user:
            return self.user.get_username()
        if self.entrant:
            return self.entrant.name
        return "Roundkeeper" if self.is_server else "A visitor"

    def organises(self, club_id: int) -> bool:
        if self.is_server:
            return True
        if self.user is None or not self.user.is_active:
            return False
        return User.clubs.through.objects.filter(user_id=self.user.pk, club_id=club_id).exists()

    def seat_at(self, match: Match) -> int | None:
        """The seat that this actor plays in person."""
        if self.entrant is None:
            return None
        own = (seat for seat in match.seats.all() if seat.entrant_id == self.entrant.pk and not seat.bot)
        return next((seat.number for seat in own), None)


SERVER = Actor(is_server=True)
PUBLIC = Actor()


def require_organiser(actor: Actor, club_id: int) -> None:
    if not actor.organises(club_id):
        raise Forbidden("not_organiser", "Only the club's organisers can do this.")
