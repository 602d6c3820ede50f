"""Clubs and their organisers."""

from dataclasses import dataclass

from django.contrib.auth.models import AbstractUser
from django.utils.crypto import get_random_string
from django.utils.translation import gettext as _

from tournaments.models import Club, User
from tournaments.services.base.actors import SERVER, Actor, require_organiser
from tournaments.services.base.changes import acting, announce
from tournaments.services.base.changes.clubs import ClubRenamed, OrganiserAdded, OrganiserRemoved
from tournaments.services.base.errors import Conflict, NotFound, as_invalid
from tournaments.services.base.text import check_storable, read_name
from tournaments.services.base.tokens import issue_organiser_token

# No characters that are misread when a password is copied from a screen by hand.
PASSWORD_CHARACTERS = "abcdefghjkmnpqrstuvwxyz23456789"


@dataclass(frozen=True)
class SignIn:
    user: User
    password: str


@acting()
def create_organiser(*, username: str, club_name: str = "", password: str = "") -> tuple[SignIn, str]:
    """Make an organiser of the named club, itself made if need be, and their API token."""
    sign_in = create_account(username, password)
    if club_name:
        name = read_name(club_name)
        club = Club.objects.filter(name=name).first() or Club.objects.create(name=name)
    else:
        club = Club.objects.create(name=(_("%(username)s’s club") % {"username": sign_in.user.username[:80]}))
    join_club(SERVER, club, sign_in.user)
    return sign_in, issue_organiser_token(user=sign_in.user)


@acting()
def invite_organiser(*, actor: Actor, club: Club, username: str) -> SignIn:
    """Make a new account for a co-organiser."""
    require_organiser(actor, club.pk)
    sign_in = create_account(username)
    join_club(actor, club, sign_in.user)
    return sign_in


@acting()
def add_organiser(*, actor: Actor, club: Club, username: str) -> User:
    """Let someone who already has an account organise this club too."""
    require_organiser(actor, club.pk)
    check_storable(username, "username")
    user = User.objects.filter(username__iexact=username.strip()).first()
    if user is None:
        raise NotFound("unknown_user", _("No organiser has that username."), field="username")
    join_club(actor, club, user)
    return user


@acting()
def remove_organiser(*, actor: Actor, club: Club, user: User) -> None:
    club = Club.objects.select_for_update(no_key=True).get(pk=club.pk)
    require_organiser(actor, club.pk)
    if not club.organisers.filter(pk=user.pk).exists():
        raise NotFound("unknown_user", _("That person does not organise this club."))
    if club.organisers.count() == 1:
        raise Conflict("last_organiser", _("A club needs at least one organiser."))
    club.organisers.remove(user)
    club.invitations.filter(issuer=user).delete()
    user.reset_links.exclude(issuer=None).delete()
    announce(OrganiserRemoved(actor, club, user.username))


@acting()
def rename_club(*, actor: Actor, club: Club, name: str) -> Club:
    club = Club.objects.select_for_update(no_key=True).get(pk=club.pk)
    require_organiser(actor, club.pk)
    club.name = read_name(name)
    club.save(update_fields=["name"])
    announce(ClubRenamed(actor, club, club.name))
    return club


def reset_password(*, user: User, password: str = "") -> SignIn:
    password = password or "-".join(get_random_string(5, PASSWORD_CHARACTERS) for _ in range(3))
    user.set_password(password)
    user.save()
    user.reset_links.all().delete()
    return SignIn(user, password)


def create_account(username: str, password: str = "") -> SignIn:
    check_storable(username, "username")
    user = User(username=AbstractUser.normalize_username(username.strip()), is_staff=True)
    if User.objects.filter(username__iexact=user.username).exists():
        raise Conflict(
            "username_taken",
            _("There is already an organiser called %(user)s.") % {"user": user},
            field="username",
        )
    with as_invalid():
        user.clean_fields(exclude=["password"])
    return reset_password(user=user, password=password)


def join_club(actor: Actor, club: Club, user: User) -> None:
    club.organisers.add(user)
    announce(OrganiserAdded(actor, club, user.username))
