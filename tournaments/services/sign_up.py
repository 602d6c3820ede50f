"""People entering themselves from the public page."""

from django.db import transaction

from tournaments.models import Entrant, Player, Tournament
from tournaments.services.actors import PUBLIC
from tournaments.services.attendance import places_left
from tournaments.services.entrants import admit
from tournaments.services.errors import Conflict, Forbidden
from tournaments.services.locks import lock_tournament
from tournaments.services.text import read_email, read_name


def sign_up_is_open(tournament: Tournament) -> bool:
    return tournament.public and tournament.sign_up and tournament.state == Tournament.State.OPEN


@transaction.atomic
def sign_up(*, tournament: Tournament, name: str, email: str = "") -> Entrant:
    """Enter a visitor, on the waiting list if the cap is reached."""
    name, email = read_name(name), read_email(email)
    tournament = lock_tournament(tournament.pk)
    if not sign_up_is_open(tournament):
        raise Forbidden("sign_up_closed", "Sign-up is closed. Ask the organiser to enter you.")
    # Refused by name alone, so that the answer tells a stranger nothing about anyone's email.
    if tournament.entrants.filter(name__iexact=name).exists():
        message = f"{name} is already entered. If that is you, ask the organiser for your link; "
        raise Conflict("name_taken", message + "if not, add an initial to your name.", field="name")
    # Name and email must both agree, or a visitor could take over a regular's history.
    known = Player.objects.filter(
        club_id=tournament.club_id, name__iexact=name, email=email, anonymised=False
    )
    player = known.first() or Player.objects.create(club_id=tournament.club_id, name=name, email=email)
    status = Entrant.Status.WAITING if places_left(tournament) == 0 else Entrant.Status.PRESENT
    return admit(PUBLIC, tournament, [Entrant(player=player, name=player.name, status=status)])[0]
