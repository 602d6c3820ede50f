"""What the automatic backups need to know of the tournaments, and what the panel shows of the backups."""

from datetime import datetime
from typing import NamedTuple

from django.conf import settings
from django.db.models import Count, IntegerField, Max, Sum
from django.utils import timezone

from tournaments.models import Heartbeat, Match, Revision, Tournament

MADE, FAILED = "backup", "failed backup"


class BackupState(NamedTuple):
    last: datetime | None
    # Whether the latest try came to nothing.
    failing: bool


def backup_state() -> BackupState | None:
    """When the last automatic backup was made, and whether they are failing. None if they are off."""
    if not settings.BACKUP_MINUTES:
        return None
    times = dict(Heartbeat.objects.filter(name__in=(MADE, FAILED)).values_list("name", "at"))
    return BackupState(times.get(MADE), FAILED in times)


def note_backup(*, failed: bool) -> None:
    Heartbeat.objects.update_or_create(name=FAILED if failed else MADE, defaults={"at": timezone.now()})
    if not failed:
        Heartbeat.objects.filter(name=FAILED).delete()


def is_play_going_on() -> bool:
    return Tournament.objects.filter(state=Tournament.State.RUNNING, expires_at=None).exists()


def progress() -> object:
    """A value that differs whenever a tournament has changed, down to a single round or move.

    Quick matches are left out, or passers-by could push an event's backups out of the folder.
    """
    counters = [Sum(field.name) for field in Revision._meta.fields if isinstance(field, IntegerField)]
    return (
        Revision.objects.filter(tournament__expires_at=None).aggregate(Count("pk"), Max("pk"), *counters),
        Match.objects.unconfirmed()
        .filter(tournament__expires_at=None)
        .aggregate(Count("pk"), Max("pk"), Sum("version")),
    )
