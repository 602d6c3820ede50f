"""Handing letters to the mail server."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from smtplib import SMTPDataError, SMTPRecipientsRefused

from django.conf import settings
from django.core.mail import EmailMessage, get_connection
from django.core.mail.backends.base import BaseEmailBackend
from django.db.models import F
from django.utils import timezone

from tournaments.models import Letter
from tournaments.models.mail import LetterQuerySet
from tournaments.services.base import queue
from tournaments.services.base.due import has_come
from tournaments.services.mail.wording import email_for

logger = logging.getLogger(__name__)

Status = Letter.Status

# Seconds to wait after each failure: about a day in all. After one more, the letter is given up.
BACK_OFF = (15, 60, 300, 900, 3600, 10800, 21600, 43200)
LEASE = timedelta(minutes=1)
# SMTP's codes from here up mean that trying again will not help.
FOR_GOOD = 500


def post(letters: Sequence[Letter]) -> None:
    """Store the letters whose keys are new, to be sent after the commit."""
    if letters:
        Letter.objects.bulk_create(letters, ignore_conflicts=True)
        wake()


def wake() -> None:
    # There is one mail server, so the id says nothing.
    queue.send("send_mail", [0])


def hurry(letters: LetterQuerySet) -> int:
    """Make letters that are waiting to be retried due now, and say how many there were.

    One that is due within a lease is left alone, since a worker may be sending it.
    """
    now = timezone.now()
    if count := letters.waiting().filter(attempts__gt=0, due_at__gt=now + LEASE).update(due_at=now):
        wake()
    return count


def due_letters() -> LetterQuerySet:
    waiting, due = Letter.objects.waiting(), has_come("due_at", timedelta(seconds=max(BACK_OFF)))
    return waiting.filter(due) if settings.MAIL_IS_SET else waiting.none()


def send_due_letters() -> None:
    server = get_connection()
    try:
        while letter := due_letters().first():
            if due_letters().filter(pk=letter.pk).update(due_at=timezone.now() + LEASE):
                _attempt(server, letter)
    finally:
        _hang_up(server)


def _attempt(server: BaseEmailBackend, letter: Letter) -> None:
    row = Letter.objects.filter(pk=letter.pk)
    if (email := email_for(letter)) is None:
        row.update(status=Status.DROPPED)
        return
    try:
        server.open()
        refusal = _hand_over(server, email)
    except (OSError, UnicodeEncodeError) as error:
        # smtplib cannot sign in with an accent, and its complaint would quote the password.
        why = repr(error) if isinstance(error, OSError) else "the username and password must be ASCII"
        logger.warning("The mail server is not taking mail, and will be tried again: %s", why)
        _hang_up(server)
        # The rest would fare no better.
        _put_off(row | due_letters())
        return
    if refusal is None:
        row.update(status=Status.SENT)
        return
    # Not the server's words, which repeat the address.
    logger.warning("Letter %s was refused with code %s.", letter.pk, refusal)
    _hang_up(server)
    if refusal >= FOR_GOOD:
        row.update(status=Status.FAILED)
    else:
        _put_off(row)


def _hand_over(server: BaseEmailBackend, email: EmailMessage) -> int | None:
    """Send one email. Returns the SMTP code if the server refuses this email in particular."""
    try:
        server.send_messages([email])
    except SMTPRecipientsRefused as error:
        return max(code for code, _ in error.recipients.values())
    except SMTPDataError as error:
        return error.smtp_code
    except ValueError:
        # Its address cannot be written in a header.
        return FOR_GOOD
    return None


def _put_off(letters: LetterQuerySet) -> None:
    letters.filter(attempts__gte=len(BACK_OFF)).update(status=Status.FAILED)
    # From the most attempts down, so that none is counted twice.
    for attempts, seconds in reversed(list(enumerate(BACK_OFF))):
        due_at = timezone.now() + timedelta(seconds=seconds)
        letters.filter(attempts=attempts).update(attempts=F("attempts") + 1, due_at=due_at)


def _hang_up(server: BaseEmailBackend) -> None:
    with suppress(OSError):
        server.close()
