"""The Celery app."""

import os
import sys

from celery import Celery, signals
from kombu.transport import TRANSPORT_ALIASES

TRANSPORT_ALIASES["sqla"] = "tournaments.site.broker:Transport"
# Django's checks would load every page and API view into processes that serve none.
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")

# Celery puts the current folder first on the path, where a user's own `games` folder would hide ours.
_path = sys.path.copy()
app = Celery("roundkeeper")
sys.path[:] = _path

app.config_from_object("django.conf:settings", namespace="CELERY")
# The current app is kept for each thread, and requests are served on threads of their own.
app.set_default()


@signals.setup_logging.connect
def _keep_our_logging(**_: object) -> None:
    """Stop Celery from adding log handlers of its own, which would not hide tokens."""
