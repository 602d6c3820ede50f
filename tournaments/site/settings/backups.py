"""Automatic backups: on by default with SQLite, which means a laptop with nobody looking after it."""

from pathlib import Path

from tournaments.site.settings.database import DATABASES, SQLITE
from tournaments.site.settings.environment import HOME, number, text

BACKUP_MINUTES = number("ROUNDKEEPER_BACKUP_MINUTES", 5 if DATABASES["default"]["ENGINE"] == SQLITE else 0)
BACKUP_FOLDER = Path(text("ROUNDKEEPER_BACKUP_FOLDER", str(HOME / "backups"))).expanduser().resolve()
