"""A way back in for an organiser who has forgotten their password."""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from tournaments.models import Letter, User
from tournaments.services.base.actors import SERVER
from tournaments.services.base.changes import acting
from tournaments.services.base.errors import Invalid
from tournaments.services.base.text import check_storable, read_email
from tournaments.services.clubs.account_links import issue_reset_link
from tournaments.services.mail.mailboxes import require_mail
from tournaments.services.mail.sending import post

APART = timedelta(minutes=5)
MOST_IN_A_DAY = 5


def set_organiser_email(*, user: User, email: str, password: str) -> None:
    """Set the address for password resets.

    It asks for the password, or whoever found a laptop open could make the account theirs.
    """
    if not user.check_password(password):
        raise Invalid("wrong_password", _("That is not your password."), field="password")
    user.email = read_email(email)
    user.save(update_fields=["email"])


@acting()
def ask_for_password(who: str) -> None:
    """`who` is a username or an address. Nothing says whether there is such an account."""
    require_mail()
    check_storable(who := who.strip(), "username")
    now = timezone.now()
    accounts = User.objects.filter(Q(username=who) | Q(email__iexact=who), is_active=True).exclude(email="")
    for user in accounts.select_for_update(no_key=True).order_by("pk"):
        today = user.letters.filter(created_at__gt=now - timedelta(days=1))
        if today.count() < MOST_IN_A_DAY and not today.filter(created_at__gt=now - APART).exists():
            issue_reset_link(actor=SERVER, user=user, mailed=True)
            key = f"password:{user.pk}:{now.timestamp():.6f}"
            post([Letter(kind=Letter.Kind.PASSWORD, key=key, user=user, language=get_language())])
