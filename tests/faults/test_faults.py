"""Parts of a deployment die in mid-heat, while phones go on sending rounds and streams are open."""

from contextlib import closing

import pytest

from benchmarks.stack.processes import wait_for
from tests.faults.hall import BOT_TABLES, Hall
from tests.support.skips import posix_only

pytestmark = posix_only


@pytest.fixture
def open_hall(new_deployment):
    return lambda **variables: closing(Hall(new_deployment(**variables)))


def kill_the_worker_and_the_web_server(hall):
    hall.seat_bots()
    hall.kill_a_worker_in_mid_match()
    hall.deployment.worker()
    hall.wait_for_rounds()
    hall.web.kill()
    wait_for(lambda: hall.answers["no answer"], "a phone to notice")
    hall.web.start()
    # In real time: the match that died with the worker has to come back within the minute.
    hall.wait_for_bots()
    assert hall.bot_matches("bot_attempts > 1")


@pytest.mark.slow
def test_on_sqlite_nothing_is_lost_to_sigkill(open_hall):
    with open_hall() as hall:
        kill_the_worker_and_the_web_server(hall)
        hall.check_that_nothing_was_lost()


def test_on_postgresql_and_redis_nothing_is_lost_to_sigkill_or_to_either_server_failing(
    open_hall, postgresql, redis_server
):
    with open_hall(DATABASE_URL=postgresql.url, CELERY_BROKER_URL=redis_server.url) as hall:
        kill_the_worker_and_the_web_server(hall)
        lose_redis(hall, redis_server)
        restart_postgresql(hall, postgresql)
        hall.check_that_nothing_was_lost()


def lose_redis(hall, redis_server):
    """It is down when a heat is published, and later emptied with that heat's tasks in it."""
    hall.wait_for_rounds()
    failures = hall.answers.total() - hall.answers[200]
    redis_server.kill()
    hall.seat_bots()
    hall.wait_for_rounds()
    assert hall.web.get("/readyz").json()["broker"] is False
    assert hall.bot_matches("NOT finished") == BOT_TABLES

    redis_server.start().wait_until_ready()
    hall.skip_the_wait()
    hall.wait_for_bots()

    with hall.seat_bots_and_stall():
        redis_server.empty()
    hall.wait_for_rounds()
    hall.skip_the_wait()
    hall.wait_for_bots()
    assert hall.answers.total() - hall.answers[200] == failures


def restart_postgresql(hall, postgresql):
    """It dies under the phones and under a match in the worker's hands, and no other process is restarted."""
    with hall.seat_bots_and_stall():
        postgresql.kill()
    wait_for(lambda: hall.answers[503], "a phone to be told")
    postgresql.start().wait_until_ready()
    hall.wait_for_rounds()
    hall.skip_the_wait()
    hall.wait_for_bots()
    assert "Traceback" not in hall.web.output
