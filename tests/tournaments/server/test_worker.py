"""A real worker process plays bots' tournaments."""

from benchmarks.stack.processes import wait_for
from tests.factories import Event
from tournaments.models import Heartbeat, Match
from tournaments.services.base.queue import worker_is_alive
from tournaments.services.progression.next_heat import is_over

SWISS = {"format": "swiss", "table_size": 3, "heats": 2}


def test_a_worker_plays_both_games_to_the_end_as_they_would_go_in_process(deployment):
    twins = {game: Event(0, SWISS, bots=6, game=game) for game in ("bag-of-chips", "swap")}
    for twin in twins.values():
        twin.play_to_the_end()
    events = {game: Event(0, SWISS, bots=6, game=game, auto_seat=True) for game in twins}
    for event in events.values():
        event.seat()

    worker = deployment.worker()

    wait_for(
        lambda: not worker.running or all(is_over(each.tournament) for each in events.values()), "the end"
    )
    assert worker_is_alive()
    for game, event in events.items():
        assert [match.status for match in event.tournament.matches.all()] == [Match.Status.CONFIRMED] * 4
        assert event.points() == twins[game].points()


def test_a_worker_carries_on_after_redis_has_died(deployment, redis_server):
    deployment.env["CELERY_BROKER_URL"] = redis_server.url
    deployment.worker()
    deployment.scheduler()
    wait_for(worker_is_alive, "a heartbeat")

    redis_server.kill()
    Heartbeat.objects.all().delete()
    redis_server.start()

    wait_for(worker_is_alive, "another heartbeat")
