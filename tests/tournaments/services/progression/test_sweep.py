from datetime import timedelta

from django.utils import timezone

from tests.factories import SWISS, Event
from tournaments.services.matches.bots import play_for_bots
from tournaments.services.progression.sweep import resend_owed_work
from tournaments.services.ranking.rating_steps import store_ratings


def test_a_lost_task_is_sent_again_once_when_the_clock_has_been_put_back(
    transactional_db, sent_tasks, monkeypatch
):
    [match] = Event(0, SWISS, bots=4, game="swap").seat()
    store_ratings(match.tournament.club_id)
    sent_tasks.clear()
    resend_owed_work()
    assert sent_tasks == []

    earlier = timezone.now() - timedelta(hours=1)
    monkeypatch.setattr(timezone, "now", lambda: earlier)
    resend_owed_work()
    resend_owed_work()

    assert sent_tasks == [("tournaments.tasks.play_match", (match.pk,))]


def test_a_table_that_is_waiting_for_a_person_is_left_alone_until_their_clock_runs_out(
    transactional_db, sent_tasks
):
    [match] = Event(1, SWISS | {"online": True, "fill": "bots", "move_seconds": 3600}, game="swap").seat()
    play_for_bots(match.pk)
    store_ratings(match.tournament.club_id)
    sent_tasks.clear()
    resend_owed_work()
    assert sent_tasks == []
