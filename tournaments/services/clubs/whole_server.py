"""Who may take away everything that the server holds."""

from django.utils.translation import gettext as _

from tournaments.models import Club
from tournaments.services.base.actors import Actor
from tournaments.services.base.changes import acting, announce
from tournaments.services.base.changes.accounts import BackupDownloaded
from tournaments.services.base.errors import Forbidden
from tournaments.services.base.visibility import organised_clubs


def organises_every_club(actor: Actor) -> bool:
    own = organised_clubs(actor)
    return own.exists() and not Club.objects.exclude(pk__in=own).exists()


@acting()
def release_backup(*, actor: Actor) -> None:
    """Let the actor have a backup, and say so in every club's history."""
    if not organises_every_club(actor):
        message = _(
            "A backup holds every club’s data, so only someone who organises them all can download one."
        )
        raise Forbidden("not_every_club", message)
    announce(*(BackupDownloaded(actor, club) for club in Club.objects.all()))
