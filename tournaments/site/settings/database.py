"""PostgreSQL when DATABASE_URL names it, else SQLite in the data folder."""

from typing import Any

from tournaments.site.settings.environment import HOME, env

SQLITE = "django.db.backends.sqlite3"

_database: dict[str, Any] = (
    env.db_url("DATABASE_URL")
    if env.str("DATABASE_URL", default="")
    else {"ENGINE": SQLITE, "NAME": str(HOME / "roundkeeper.sqlite3")}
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
