"""The Django project: settings, addresses, the Celery app and the `roundkeeper` command."""

import os

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tournaments.site.settings")

# Every process loads the settings from this package, so every process gets the Celery app with them.
from tournaments.site.celery import app as celery_app

__all__ = ["celery_app"]
