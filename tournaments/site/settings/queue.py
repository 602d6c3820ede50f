"""Celery: on Redis when CELERY_BROKER_URL names it, else on a SQLite file in the data folder."""

from typing import Any

from tournaments.site.settings.environment import HOME, checked

CELERY_BROKER_URL = checked(
    "CELERY_BROKER_URL",
    f"sqla+sqlite:///{HOME / 'queue.sqlite3'}",
    lambda url: url.startswith(("redis://", "rediss://", "redis+socket://", "sqla+sqlite:///")),
    "look like redis://host:6379/0",
)
_on_sqlite = CELERY_BROKER_URL.startswith("sqla+sqlite")

# A request must never wait on the broker: what could not be sent is sent by the next sweep.
CELERY_TASK_PUBLISH_RETRY = False
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any] = {"max_retries": 0} | (
    {} if _on_sqlite else {"socket_connect_timeout": 0.25, "socket_timeout": 0.5}
)

# For tables of bots alone, and ratings. A worker takes from its queues in turn.
PATIENT_QUEUE = "patient"
# For the bots of quick matches.
QUICK_QUEUE = "quick"
CELERY_TASK_QUEUES: dict[str, Any] = {
    name: {"routing_key": name} for name in ("celery", PATIENT_QUEUE, QUICK_QUEUE)
}
CELERY_IMPORTS = ["tournaments.tasks"]
CELERY_TASK_IGNORE_RESULT = True
CELERY_RESULT_EXPIRES = None
# A worker runs each task as it arrives, so it never holds more than one. With a limit of 1, an
# acknowledgement lost to a Redis outage would use up that one place for good.
CELERY_WORKER_PREFETCH_MULTIPLIER = 0
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True
CELERY_WORKER_REDIRECT_STDOUTS = False
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
# Celery would otherwise open a new database connection for every task.
CELERY_DB_REUSE_MAX = 1000

SWEEP_SECONDS = 5
CELERY_BEAT_SCHEDULE = {
    # Sweeps pile up while no worker runs, and only the latest are worth doing.
    "sweep": {"task": "tournaments.tasks.sweep", "schedule": SWEEP_SECONDS, "options": {"expires": 30}},
    "forget": {
        "task": "tournaments.tasks.forget_old_messages",
        "schedule": 3600,
        "options": {"expires": 3600, "queue": PATIENT_QUEUE},
    },
}
