from datetime import timedelta

from django.utils import timezone

from tests.factories import SWISS, Event
from tournaments.services.progression.sweep import resend_owed_work


def test_a_lost_task_is_sent_again_once_when_the_clock_has_been_put_back(
    transactional_db, sent_tasks, monkeypatch
):
    [match] = Event(0, SWISS, bots=4, game="swap").seat()
    sent_tasks.clear()
    resend_owed_work()
    assert sent_tasks == []

    earlier = timezone.now() - timedelta(hours=1)
    monkeypatch.setattr(timezone, "now", lambda: earlier)
    resend_owed_work()
    resend_owed_work()

    assert sent_tasks == [("tournaments.tasks.play_match", (match.pk,))]
