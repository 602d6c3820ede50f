"""Every process logs to standard error. At INFO there is a line for each request."""

from tournaments.site.settings.environment import checked

LOG_LEVEL = checked(
    "ROUNDKEEPER_LOG_LEVEL",
    "WARNING",
    lambda level: level.upper() in ("DEBUG", "INFO", "WARNING", "ERROR"),
    "be DEBUG, INFO, WARNING or ERROR",
).upper()
_chatter = "DEBUG" if LOG_LEVEL == "DEBUG" else "WARNING"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "line": {
            "class": "tournaments.site.redaction.RedactingFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        },
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["console"], "level": LOG_LEVEL},
    "loggers": {
        # Django gives these two handlers of their own, which would not hide tokens.
        "django": {"level": "NOTSET"},
        "django.server": {"level": "INFO", "propagate": True},
        # A refused round or a mistyped address is no fault of the server's.
        "django.request": {"level": "ERROR"},
        # Three lines for every sweep would bury the rest.
        "celery.app.trace": {"level": _chatter},
        "celery.beat": {"level": _chatter},
        "celery.worker.strategy": {"level": _chatter},
    },
}
