"""Whether the owner of an address wants a club's mail, and the link by which they say so."""

import re
from collections import defaultdict

from django.conf import settings
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _

from tournaments.models import Entrant, Mailbox, Tournament
from tournaments.services.base.errors import Conflict

TOKEN = re.compile(r"([0-9]{1,18})-[0-9a-f]{32}")
# At one address: enough for a family.
MOST_SIGN_UPS_MAILED = 4


def require_mail() -> None:
    if not settings.MAIL_IS_SET:
        raise Conflict("no_mail", _("This server sends no email. Whoever runs it can set EMAIL_URL."))


def address_of(entrant: Entrant) -> str:
    return entrant.player.email if entrant.player else ""


def digest_of(address: str) -> str:
    """Stands for an address in a letter's key."""
    return salted_hmac("letter", address, algorithm="sha256").hexdigest()[:16]


def wishes_in(club_id: int) -> dict[str, bool | None]:
    """Whether each address wants the club's mail, for those whose owners have said."""
    return dict(Mailbox.objects.filter(club=club_id, wanted__isnull=False).values_list("address", "wanted"))


def is_doubtful(entrant: Entrant) -> bool:
    """Whether a visitor, who can type anyone's address, gave the club this one."""
    return bool(entrant.player and entrant.player.email_by_sign_up)


def held_back(tournament: Tournament) -> set[int]:
    """The entrants who get no email, because too many signed up with their address before them."""
    signed_up = tournament.entrants.filter(player__email_by_sign_up=True, player__email__gt="").order_by("pk")
    by_address = defaultdict(list)
    for pk, address in signed_up.values_list("pk", "player__email"):
        by_address[address].append(pk)
    return {pk for sharing in by_address.values() for pk in sharing[MOST_SIGN_UPS_MAILED:]}


def mailbox_link(mailbox: Mailbox) -> str:
    return settings.PUBLIC_URL + reverse("mailbox", args=[_token(mailbox)])


def mailbox_for_token(token: str) -> Mailbox | None:
    parts = TOKEN.fullmatch(token)
    mailbox = Mailbox.objects.select_related("club").filter(pk=parts[1]).first() if parts else None
    return mailbox if mailbox and constant_time_compare(token, _token(mailbox)) else None


def _token(mailbox: Mailbox) -> str:
    signed = salted_hmac("mailbox", f"{mailbox.pk}:{mailbox.address}", algorithm="sha256")
    return f"{mailbox.pk}-{signed.hexdigest()[:32]}"
