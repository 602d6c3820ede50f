"""Saying yes or no to a club's mail."""

from django.db import transaction

from tournaments.models import Mailbox
from tournaments.services.mail.notices import letters_missed
from tournaments.services.mail.sending import post


@transaction.atomic
def set_wanted(mailbox: Mailbox, wanted: bool) -> None:
    """Record a yes or a no to the club's mail. A yes also sends the present table and turn."""
    mailbox.wanted = wanted
    Mailbox.objects.filter(pk=mailbox.pk).update(wanted=wanted)
    if wanted:
        post(list(letters_missed(mailbox)))
