"""PostgreSQL when DATABASE_URL names it, else SQLite in the data folder."""

from typing import Any

from environ import Env

from tournaments.site.settings.environment import HOME, checked

SQLITE = "django.db.backends.sqlite3"

_url = checked(
    "DATABASE_URL",
    "",
    lambda url: url.startswith(("postgres://", "postgresql://", "sqlite:///")) and Env.db_url_config(url),
    "look like postgres://user:password@host/name",
)
_database: dict[str, Any] = (
    Env.db_url_config(_url) if _url else {"ENGINE": SQLITE, "NAME": str(HOME / "roundkeeper.sqlite3")}
)

if _database["ENGINE"] == SQLITE:
    _options: dict[str, Any] = {
        # A writer takes the lock as it begins and waits its turn; upgrading a read lock fails at once.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL",
    }
else:
    _options = {"connect_timeout": 3}

# Each web thread keeps its connection, and checks it before a request so that a restart goes unnoticed.
_database |= {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}
_database["OPTIONS"] = _options | _database.get("OPTIONS", {})

DATABASES = {"default": _database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
