"""Rolling backups, made by the scheduler's process while tournaments are changing."""

import logging
import re
import shutil
import threading
import time
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection
from django.utils import timezone

from tournaments.server.backups.saving import DRAFT_PREFIX, save_as
from tournaments.services.reports import backups

logger = logging.getLogger(__name__)

LOOK_SECONDS = 10
# The latest so many are kept, and as many again of every twelfth: an hour closely, and a day loosely.
KEPT = 12
# The number gives the order, because the clock may have been wrong.
NAME = re.compile(r"auto-([0-9]+)-[-0-9]+\.backup")
# A backup must not take the room that the next round needs.
LEAST_FREE_BYTES = 50 * 2**20


class AutomaticBackups:
    def __init__(self, folder: Path, seconds: float) -> None:
        self.folder, self.seconds = folder, seconds
        self.saved: object = None
        self.due = time.monotonic()

    def look(self) -> None:
        """Make a backup if one is due and anything has happened since the last."""
        if time.monotonic() < self.due:
            return
        progress = backups.progress()
        if self.saved is None and not backups.is_play_going_on():
            self.saved = progress
        if progress == self.saved:
            return
        try:
            self._save()
        except OSError as error:
            logger.error("Cannot write a backup to %s: %s.", self.folder, error.strerror)
            self.due = time.monotonic() + min(self.seconds, 60)
            backups.note_backup(failed=True)
        else:
            self.saved, self.due = progress, time.monotonic() + self.seconds
            backups.note_backup(failed=False)

    def _save(self) -> None:
        # Not its parents: if a USB stick has been pulled out, its place on the laptop's disk will not do.
        self.folder.mkdir(mode=0o700, exist_ok=True)
        for draft in self.folder.glob(f"{DRAFT_PREFIX}*"):
            shutil.rmtree(draft, ignore_errors=True)
        made = {path: int(parts[1]) for path in self.folder.iterdir() if (parts := NAME.fullmatch(path.name))}
        largest = max((path.stat().st_size for path in made), default=0)
        if shutil.disk_usage(self.folder).free < largest + LEAST_FREE_BYTES:
            raise OSError(None, "The disk is nearly full")
        number = max(made.values(), default=0) + 1
        save_as(self.folder / f"auto-{number:06}-{timezone.localtime():%Y-%m-%d-%H%M%S}.backup")
        for path, earlier in made.items():
            if number - earlier >= (KEPT if earlier % KEPT else KEPT * KEPT):
                # Windows deletes no file that is being copied. It goes the next time.
                with suppress(PermissionError):
                    path.unlink(missing_ok=True)


def start_automatic_backups() -> None:
    if settings.BACKUP_MINUTES:
        automatic = AutomaticBackups(settings.BACKUP_FOLDER, settings.BACKUP_MINUTES * 60)
        threading.Thread(target=_keep_looking, args=[automatic], name="backups", daemon=True).start()


def _keep_looking(automatic: AutomaticBackups) -> None:
    while True:
        try:
            automatic.look()
        except DatabaseError as error:
            logger.warning("No backup was made, because the database is not answering: %s", error)
        except Exception:  # the thread must outlive any one failure
            logger.exception("No backup was made")
        finally:
            connection.close()
        time.sleep(LOOK_SECONDS)
