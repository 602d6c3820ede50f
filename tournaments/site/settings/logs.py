"""Every process logs to standard error."""

from tournaments.site.settings.environment import env

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["console"], "level": env.str("ROUNDKEEPER_LOG_LEVEL", default="WARNING").upper()},
    "loggers": {"django": {"handlers": [], "level": "NOTSET"}},
}
