"""The data folder: the database, the queue and the secret key."""

import os
import secrets
from pathlib import Path
from tempfile import NamedTemporaryFile

from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

KEY_FILE = "secret-key"


def open_home() -> Path:
    """Return the data folder, made if it is new."""
    named = os.environ.get("ROUNDKEEPER_HOME")
    home = Path(named).expanduser().resolve() if named else user_data_path("roundkeeper", appauthor=False)
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot make the data folder {home}: {error.strerror}. Set ROUNDKEEPER_HOME to another."
        ) from error
    return home


def read_secret_key(home: Path) -> str:
    """Return the folder's key, generated on first use."""
    path = home / KEY_FILE
    if not path.exists():
        write_secret_key(home, secrets.token_urlsafe(50))
    return path.read_text().strip()


def write_secret_key(home: Path, key: str) -> None:
    """Store the key whole or not at all, readable by its owner alone."""
    with NamedTemporaryFile("w", dir=home, delete=False) as draft:
        draft.write(key)
    Path(draft.name).replace(home / KEY_FILE)
