from benchmarks.stack.processes import wait_for
from tournaments.http.front import pool

REFRESH = {"HX_Request": "true", "If_None_Match": '"old"'}


def test_reads_of_every_kind_leave_a_thread_for_a_save(front, gate):
    kinds = [{}, REFRESH, {"Accept": "text/event-stream"}]
    waiting = [front.begin("GET", "/api/held/", **headers) for headers in kinds * 10]
    wait_for(lambda: len(front.reached_django) == 7, "the reads to take their threads")

    assert front.ask("POST", "/api/echo/", b"{}").status == 200
    assert len(front.reached_django) == 8
    gate.set()
    assert {answer().content for answer in waiting[::3]} == {b"let go"}


def test_writes_that_are_stuck_leave_threads_for_the_pages_and_are_never_turned_away(
    front, gate, monkeypatch
):
    monkeypatch.setattr(pool, "PATIENCE", 0)
    waiting = [front.begin("POST", "/api/held/") for _ in range(20)]
    wait_for(lambda: len(front.reached_django) == 5, "the writes to take their threads")

    assert front.get("/api/echo/").status == 200
    gate.set()
    assert {answer().status for answer in waiting} == {200}


def test_a_read_that_waits_too_long_is_told_to_ask_again(front, gate, monkeypatch):
    monkeypatch.setattr(pool, "PATIENCE", 0.01)
    monkeypatch.setattr(pool, "REFRESH_PATIENCE", 0.01)
    for headers in [{}] * 4 + [REFRESH] * 2:
        front.begin("GET", "/api/held/", **headers)
    wait_for(lambda: len(front.reached_django) == 6, "the reads to take their threads")

    region, page = front.get("/api/echo/", **REFRESH), front.get("/")

    assert (region.status, region.headers["Retry-After"], region.headers["X-Roundkeeper"]) == (204, "1", "1")
    assert (page.status, page.headers["Retry-After"]) == (503, "5")
    assert b"Back in a moment" in page.content
    assert front.get("/healthz").content == b'{"alive": true}'
