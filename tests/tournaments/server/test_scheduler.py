import signal
import time
from datetime import UTC, datetime, timedelta
from itertools import count

from tournaments.server.scheduler import run_scheduler
from tournaments.site import celery_app


def test_tasks_go_on_being_sent_while_the_clock_runs_backwards_and_the_broker_is_down(settings, monkeypatch):
    settings.CELERY_BEAT_SCHEDULE = {
        "often": {"task": "often", "schedule": 0.01, "options": {"expires": 30}},
        "seldom": {"task": "seldom", "schedule": 3600},
    }
    hours, now, sent = count(), datetime.now(UTC), []

    def send(task, **options):
        sent.append((task, options))
        raise KeyboardInterrupt if len(sent) == 5 else ConnectionError

    monkeypatch.setattr(celery_app, "send_task", send)
    monkeypatch.setattr(celery_app, "now", lambda: now - timedelta(hours=next(hours)))
    monkeypatch.setattr(time, "time", lambda: celery_app.now().timestamp())
    monkeypatch.setattr(signal, "signal", lambda *_: None)

    run_scheduler()

    often = ("often", {"expires": 30})
    assert sent == [often, ("seldom", {}), often, often, often]
