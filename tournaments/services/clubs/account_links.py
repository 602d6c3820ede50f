"""One-time links: for the first organiser, to invite another, and to choose a new password.

A link does only what its issuer could still do when it is used.
"""

import re
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _

from tournaments.limits import MAX_NAME
from tournaments.models import AccountLink, Club, User
from tournaments.services.base.actors import SERVER, Actor, require_organiser
from tournaments.services.base.changes import acting, announce
from tournaments.services.base.changes.accounts import (
    InvitationIssued,
    LinkWithdrawn,
    PasswordReset,
    ResetLinkIssued,
)
from tournaments.services.base.errors import Conflict, Forbidden, Invalid, NotFound
from tournaments.services.base.text import read_line, read_name
from tournaments.services.clubs.demo_account import has_real_account
from tournaments.services.clubs.organisers import create_account, join_club, reset_password

Kind = AccountLink.Kind

# The logs hide whatever has this shape: see site/redaction.py.
TOKEN = re.compile(r"rkl_([0-9]{1,18})_[0-9a-f]{32}")
LIFETIMES = {Kind.FIRST: timedelta(days=1), Kind.INVITATION: timedelta(days=7), Kind.RESET: timedelta(days=1)}
MAILED_LIFETIME = timedelta(hours=2)


def link_token(link: AccountLink) -> str:
    """A link's secret, derived and not stored. A reset's stops working once the password changes."""
    message = f"{link.uid}:{link.user.password if link.user else ''}"
    return f"rkl_{link.pk}_{salted_hmac('account link', message, algorithm='sha256').hexdigest()[:32]}"


def link_url(link: AccountLink, *, origin: str = "") -> str:
    """The link's address, at the configured origin and never at the one that a request names."""
    return f"{origin or settings.PUBLIC_URL}/admin/welcome/{link_token(link)}/"


@acting()
def issue_first_link() -> AccountLink | None:
    """Make the link for the first account, in place of any earlier one. None once there is an organiser."""
    AccountLink.objects.filter(kind=Kind.FIRST).delete()
    return None if has_real_account() else _issue(SERVER, Kind.FIRST)


@acting()
def issue_invitation(*, actor: Actor, club: Club, note: str = "") -> AccountLink:
    """A link that makes its holder an organiser of the club. Asked twice with one note, it is one link."""
    club = Club.objects.select_for_update(no_key=True).get(pk=club.pk)
    require_organiser(actor, club.pk)
    note = read_line(note, "note", limit=MAX_NAME, required=False)
    if note and (same := club.invitations.current().filter(issuer=actor.user, note=note).first()):
        return same
    announce(InvitationIssued(actor, club))
    return _issue(actor, Kind.INVITATION, club=club, note=note)


@acting()
def issue_reset_link(*, actor: Actor, user: User, mailed: bool = False) -> AccountLink:
    """Make a link that sets a user's password, in place of the actor's earlier one for them.

    The old password works until the link is used.
    """
    user = User.objects.select_for_update(no_key=True).get(pk=user.pk)
    if refusal := why_no_reset(actor, user):
        raise Forbidden("cannot_reset", refusal)
    user.reset_links.filter(issuer=actor.user).delete()
    announce(*(ResetLinkIssued(actor, club, user.username) for club in user.clubs.all()))
    return _issue(actor, Kind.RESET, user=user, mailed=mailed)


def why_no_reset(actor: Actor, user: User) -> str:
    """Why the actor may not reset this user's password, or "" if they may.

    Whoever holds the link can become that user, so it must give its issuer no rights that they lack.
    """
    names = {"name": user.username}
    if not user.is_active:
        return _("The account of %(name)s is turned off.") % names
    if actor.is_server:
        return ""
    if actor.user == user:
        return _("Change your own password under Your account.")
    clubs = user.clubs.values_list("pk", flat=True)
    if user.is_superuser or not clubs or not all(actor.organises(club) for club in clubs):
        return (
            _(
                "The account of %(name)s reaches beyond your clubs. Ask someone who organises all of "
                "theirs, or whoever runs the server."
            )
            % names
        )
    return ""


@acting()
def withdraw_link(*, actor: Actor, club: Club, link: AccountLink) -> None:
    """Any of a club's organisers may end an invitation to it, or a reset for one of its organisers."""
    require_organiser(actor, club.pk)
    if not AccountLink.objects.of_club(club).filter(pk=link.pk).delete()[0]:
        raise _spent()
    announce(LinkWithdrawn(actor, club))


def find_link(token: str) -> AccountLink:
    """The link, if it still works. Looking does not use it up: chat and mail programs look first."""
    parts = TOKEN.fullmatch(token)
    link = AccountLink.objects.current().filter(pk=int(parts[1])).first() if parts else None
    if link is None or not constant_time_compare(token, link_token(link)):
        raise _spent()
    issuer = _issuer(link)
    if link.user:
        stands = not why_no_reset(issuer, link.user)
    else:
        stands = issuer.organises(link.club.pk) if link.club else not has_real_account()
    if not stands:
        raise _spent()
    return link


@acting()
def found_first_club(*, token: str, username: str, password: str, club_name: str) -> User:
    _use(token, Kind.FIRST)
    club = Club.objects.create(name=read_name(club_name))
    user = _new_account(username, password)
    join_club(SERVER, club, user)
    return user


@acting()
def join_with_new_account(*, token: str, username: str, password: str) -> User:
    link = _use(token, Kind.INVITATION)
    assert link.club
    user = _new_account(username, password)
    join_club(_issuer(link), link.club, user)
    return user


@acting()
def join_with_account(*, token: str, user: User) -> None:
    link = _use(token, Kind.INVITATION)
    assert link.club
    if Actor(user=user).organises(link.club.pk):
        raise Conflict("already_organiser", _("You organise this club already. The link is for someone new."))
    join_club(_issuer(link), link.club, user)


@acting()
def choose_new_password(*, token: str, password: str) -> User:
    """Whoever had the old password is shut out: its sessions, its API token and its links all end.

    They may have set the email address too, so it is kept only if this link came through it.
    """
    link = _use(token, Kind.RESET)
    user = link.user
    assert user
    _check_password(password, user)
    if not link.mailed:
        user.email = ""
    reset_password(user=user, password=password)
    for rows in (user.tokens, user.issued_links):
        rows.all().delete()
    announce(*(PasswordReset(Actor(user=user), club) for club in user.clubs.all()))
    return user


def _issue(actor: Actor, kind: Kind, *, mailed: bool = False, **fields: Any) -> AccountLink:
    now = timezone.now()
    AccountLink.objects.filter(expires_at__lte=now).delete()
    expires_at = now + (MAILED_LIFETIME if mailed else LIFETIMES[kind])
    return AccountLink.objects.create(
        kind=kind, issuer=actor.user, mailed=mailed, expires_at=expires_at, **fields
    )


def _use(token: str, kind: Kind) -> AccountLink:
    """Spend a link by deleting its row, which only one of two requests can do. A refusal rolls it back."""
    link = find_link(token)
    if link.user:
        link.user = User.objects.select_for_update(no_key=True).get(pk=link.user.pk)
    if not AccountLink.objects.filter(pk=link.pk, kind=kind).delete()[0]:
        raise _spent()
    return link


def _issuer(link: AccountLink) -> Actor:
    return Actor(user=link.issuer) if link.issuer else SERVER


def _new_account(username: str, password: str) -> User:
    _check_password(password, User(username=username))
    return create_account(username, password).user


def _check_password(password: str, user: User) -> None:
    try:
        validate_password(password, user)
    except ValidationError as error:
        raise Invalid("weak_password", " ".join(error.messages), field="password") from error


def _spent() -> NotFound:
    return NotFound("link_spent", _("This link has been used, has run out or has been withdrawn."))
