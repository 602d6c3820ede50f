from types import SimpleNamespace

from django.db import connection

from tournaments.services.base import steps


def test_steps_leave_sqlite_free_for_longer_than_a_waiting_writer_sleeps(transactional_db, monkeypatch):
    clock = SimpleNamespace(now=1000.0, slept=[])

    def sleep(seconds):
        clock.slept.append(round(seconds, 3))
        clock.now += seconds

    monkeypatch.setattr(steps, "time", SimpleNamespace(monotonic=lambda: clock.now, sleep=sleep))
    monkeypatch.setattr(steps, "_Turns", SimpleNamespace(held=0, ended=0))

    # The long pause is a gap by itself. Of each short one, only the rest is slept.
    for thinking in (0, 0.01, 0.01, 0.01, 0.2, 0.01, 0.05):
        clock.now += thinking
        with steps.short_step():
            clock.now += 0.1

    assert clock.slept == ([0.14, 0.1] if connection.vendor == "sqlite" else [])
