import gc

from benchmarks.stack.processes import wait_for
from tournaments.http.front import garbage


def searches():
    return sum(generation["collections"] for generation in gc.get_stats())


def is_searched_within(objects):
    gc.collect()
    before = searches()
    made = [[] for _ in range(objects)]
    del made
    return searches() > before


def test_garbage_waits_while_django_works_and_goes_in_the_pause_after(front, gate):
    answer = front.begin("GET", "/api/held/")
    wait_for(lambda: front.reached_django, "the request to take its thread")
    assert front.get("/api/echo/").status == 200

    assert not is_searched_within(garbage.WHILE_BUSY // 4)

    gate.set()
    assert answer().status == 200
    wait_for(lambda: gc.get_threshold()[0] == garbage.WHILE_IDLE, "the pause")
    assert is_searched_within(garbage.WHILE_BUSY // 4)


def test_a_process_that_never_pauses_still_clears_its_garbage(front, gate):
    answer = front.begin("GET", "/api/held/")
    wait_for(lambda: front.reached_django, "the request to take its thread")

    assert is_searched_within(2 * garbage.WHILE_BUSY)

    gate.set()
    assert answer().status == 200
