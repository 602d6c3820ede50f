"""People entering themselves from the public page."""

from datetime import timedelta

from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from tournaments.models import Entrant, Player, Tournament
from tournaments.services.base.actors import PUBLIC, Actor
from tournaments.services.base.changes import acting, announce
from tournaments.services.base.changes.entrants import SignedUp
from tournaments.services.base.errors import Conflict, Forbidden
from tournaments.services.base.locks import lock_tournament
from tournaments.services.base.text import read_email, read_name
from tournaments.services.entrants.aliases import read_nickname
from tournaments.services.entrants.attendance import places_left
from tournaments.services.entrants.entering import admit
from tournaments.services.entrants.labels import is_taken
from tournaments.services.entrants.languages import remember_language

REPEAT_WITHIN = timedelta(minutes=10)


def sign_up_is_open(tournament: Tournament) -> bool:
    return tournament.public and tournament.sign_up and tournament.state == Tournament.State.OPEN


@acting()
def sign_up(
    *, tournament: Tournament, name: str, email: str = "", nickname: str = "", browser: str = ""
) -> Entrant:
    """Enter a visitor, on the waiting list if the cap is reached.

    `browser` is a secret of the visitor's. With it, one whose reply was lost can sign up again safely.
    A player whom the club knows keeps the nickname that they have.
    """
    name, email = read_name(name), read_email(email)
    nickname = read_nickname(nickname, name)
    tournament = lock_tournament(tournament.pk)
    receipt = salted_hmac("sign-up", f"{browser}:{name}:{email}", algorithm="sha256").hexdigest()
    if browser and (entrant := _just_signed_up(tournament, receipt)):
        return entrant
    if not sign_up_is_open(tournament):
        raise Forbidden("sign_up_closed", _("Sign-up is closed. Ask the organiser to enter you."))
    # Refused by name alone, so that the answer tells a stranger nothing about anyone's email.
    if is_taken(tournament, name, in_public=True):
        message = _(
            "%(name)s is already entered. If that is you, ask the organiser for your link; "
            "if not, add an initial to your name."
        )
        raise Conflict("name_taken", message % {"name": name}, field="name")
    # Name and email must both agree, or a visitor could take over a regular's history.
    known = Player.objects.filter(club_id=tournament.club_id, email=email).called(name)
    # A name that is kept back must not be found by guessing it, so there a blank email agrees with nothing.
    known = known if email else known.filter(alias="")
    regular = known.exclude(entries__tournament=tournament).first()
    player = regular or Player.objects.create(
        club_id=tournament.club_id, name=name, email=email, email_by_sign_up=bool(email), nickname=nickname
    )
    status = Entrant.Status.WAITING if places_left(tournament) == 0 else Entrant.Status.PRESENT
    entrant = Entrant(
        player=player, name=player.name, status=status, signed_up_at=timezone.now(), receipt=receipt
    )
    # Anyone can type a regular's name, and must not get that regular's later nights by it.
    entrant.link_leads_on = regular is None
    admit(PUBLIC, tournament, [entrant])
    remember_language(entrant)
    announce(SignedUp(Actor(entrant=entrant), tournament, entrant))
    return entrant


def _just_signed_up(tournament: Tournament, receipt: str) -> Entrant | None:
    lately = tournament.entrants.filter(signed_up_at__gte=timezone.now() - REPEAT_WITHIN, receipt=receipt)
    # A link that has been revoked since is not handed out again.
    return lately.filter(token_generation=1).first()
