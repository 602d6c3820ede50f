import json
import socket

import pytest

from tests.support.fronts import answer_on
from tournaments.http.front import bodies
from tournaments.http.limits import KB, MB

HEAD = b"POST /api/echo/ HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
IN_PART = HEAD + b"Content-Length: 100\r\n\r\n{"


def error_in(response):
    [error] = json.loads(response.content)["errors"]
    return response.status, error["code"], response.headers["X-Roundkeeper"]


def test_one_thread_serves_beside_500_stalled_bodies(new_front):
    front = new_front(threads=1)
    *_, last = [front.send(IN_PART) for _ in range(500)]

    assert front.get("/api/v1/games/").status == 200
    assert len(front.reached_django) == 1
    last.sendall(b" " * 99)
    assert json.loads(answer_on(last).content)["size"] == 100


def test_a_body_that_stops_or_is_cut_short_never_reaches_django(front, monkeypatch):
    monkeypatch.setattr(bodies, "SILENT_SECONDS", 0.05)
    front.send(IN_PART).shutdown(socket.SHUT_WR)

    assert error_in(answer_on(front.send(IN_PART))) == (408, "body_incomplete", "1")
    assert front.reached_django == []


@pytest.mark.parametrize(
    ("path", "kind", "size", "status"),
    [
        ("/api/echo/", "application/json", 256 * KB, 200),
        ("/api/echo/", "application/json", 256 * KB + 1, 413),
        ("/api/echo/", "text/csv", 5 * MB, 200),
        ("/api/large/", "application/json", 8 * MB, 200),
        ("/api/large/", "application/json", 40 * MB, 413),
        ("/nowhere/", "text/csv", 20 * MB, 404),
    ],
)
def test_a_client_that_sends_everything_before_it_reads_gets_its_answer(front, path, kind, size, status):
    response = front.ask("POST", path, b" " * size, Content_Type=kind)

    assert response.status == status
    if status == 200:
        assert json.loads(response.content)["size"] == size
    if status == 413:
        assert error_in(response) == (413, "too_large", "1")


def test_a_length_may_be_repeated(front):
    assert (
        json.loads(answer_on(front.send(HEAD + b"Content-Length: 2\r\n" * 2 + b"\r\n{}")).content)["size"]
        == 2
    )
    assert answer_on(front.send(HEAD + b"Content-Length: 2, 2\r\n\r\n{}")).status in (200, 400)


def test_a_client_that_asks_first_is_refused_before_it_sends(front):
    asking = front.send(HEAD + b"Content-Length: 9000000\r\nExpect: 100-continue\r\n\r\n")

    assert asking.recv(12) == b"HTTP/1.1 413"


def test_large_bodies_share_a_limit_that_does_not_hold_up_a_round(front, monkeypatch):
    def post(size):
        return front.ask("POST", "/api/echo/", b" " * size, Content_Type="text/csv")

    monkeypatch.setattr(bodies, "MOST_HELD", 2 * MB)

    assert error_in(post(4 * MB)) == (503, "busy", "1")
    assert [post(MB).status for _ in range(3)] == [200] * 3
    monkeypatch.setattr(bodies, "MOST_HELD", -1)
    assert post(10 * KB).status == 200
