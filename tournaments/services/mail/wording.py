"""A letter as an email, in its reader's language, if it is still wanted and still true."""

from email.utils import parseaddr
from typing import Any

from django.conf import settings
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.utils import translation

from tournaments.models import AccountLink, Entrant, Letter, Mailbox, Match, User
from tournaments.services.base.tokens import entrant_link
from tournaments.services.clubs.account_links import link_url
from tournaments.services.mail.mailboxes import address_of, is_doubtful, mailbox_link
from tournaments.services.mail.notices import table_key, turn_key
from tournaments.services.matches.turns import waiting_turns

Kind = Letter.Kind


def email_for(letter: Letter) -> EmailMessage | None:
    if letter.user:
        return _to_organiser(letter, letter.user)
    return _to_player(letter, letter.entrant) if letter.entrant else None


def _to_organiser(letter: Letter, user: User) -> EmailMessage | None:
    link = AccountLink.objects.current().filter(user=user, mailed=True).first()
    if not (link and user.email and user.is_active):
        return None
    context = {"user": user, "link": link_url(link), "site": settings.PUBLIC_URL}
    return _email(letter, user.email, letter.language, context)


def _to_player(letter: Letter, entrant: Entrant) -> EmailMessage | None:
    tournament, player = entrant.tournament, entrant.player
    if player is None or not (address := address_of(entrant)):
        return None
    mailbox, _ = Mailbox.objects.get_or_create(club_id=player.club_id, address=address)
    if mailbox.wanted is False or (occasion := _occasion(letter)) is None:
        return None
    context = {
        "tournament": tournament,
        "club": tournament.club,
        # A name that a visitor typed could be any message at all, for someone who never asked for it.
        "name": "" if is_doubtful(entrant) else entrant.name,
        "link": entrant_link(entrant),
        "stop": (stop := mailbox_link(mailbox)),
    }
    email = _email(letter, address, player.language or tournament.language, context | occasion)
    email.extra_headers |= {
        "List-Unsubscribe": f"<{stop}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    }
    return email


def _occasion(letter: Letter) -> dict[str, Any] | None:
    """What a notice is about. None once the table has gone, or the move has been made."""
    if letter.match is None:
        return {}
    match = Match.objects.whole().shown().filter(pk=letter.match, finished=False).first()
    if match is None:
        return None
    if letter.kind == Kind.TURN:
        turn = next((each for each in waiting_turns(match) if turn_key(each) == letter.key), None)
        return {"match": match, "deadline": turn.deadline} if turn else None
    if letter.key not in (table_key(seat, match.heat) for seat in match.seats.all()):
        return None
    return {"match": match, "deadline": match.deadline}


def _email(letter: Letter, address: str, language: str, context: dict[str, Any]) -> EmailMessage:
    """Render a letter's template as an email. The first paragraph is the subject."""
    with translation.override(language):
        subject, _, body = render_to_string(f"mail/{letter.kind}.txt", context).strip().partition("\n\n")
    domain = parseaddr(settings.DEFAULT_FROM_EMAIL)[1].rpartition("@")[2]
    headers = {
        # The same each time, so that a mailbox can drop the repeat that a crash may cause.
        "Message-ID": f"<{letter.uid.hex}@{domain}>",
        "Auto-Submitted": "auto-generated",
        "Content-Language": language,
    }
    return EmailMessage(" ".join(subject.split()), f"{body.strip()}\n", to=[address], headers=headers)
