import json
import logging

from tests.support.fronts import answer_on


def test_django_gets_the_request_as_it_was_sent(front):
    request = (
        b"GET /api/echo/Zo%C3%AB%20%25?q=%C3%AB HTTP/1.1\r\nHost: localhost\r\n"
        b"Cookie: a=1\r\nCookie: b=2\r\nX-Twice: 1\r\nX-Twice: 2\r\nX_Forwarded_Proto: https\r\n\r\n"
    )

    seen = json.loads(answer_on(front.send(request)).content)

    assert (seen["path"], seen["QUERY_STRING"]) == ("/api/echo/Zoë %", "q=%C3%AB")
    assert (seen["HTTP_COOKIE"], seen["HTTP_X_TWICE"], seen["REMOTE_ADDR"]) == (
        "a=1; b=2",
        "1,2",
        "127.0.0.1",
    )
    assert "HTTP_X_FORWARDED_PROTO" not in seen


def test_an_answer_in_parts_arrives_whole_with_every_cookie(front):
    response = front.get("/parts/")

    assert response.content == b"one two"
    assert response.headers.get_all("Set-Cookie") == ["first=1; Path=/", "second=2; Path=/"]


def test_a_static_file_has_a_body_unless_only_its_head_is_asked_for(front):
    whole, head = (front.ask(method, "/static/site/logo.svg") for method in ("GET", "HEAD"))

    assert whole.content.startswith(b"<svg")
    assert (head.status, int(head.headers["Content-Length"])) == (200, len(whole.content))


def test_each_request_is_logged_once_whoever_answers_it(front, caplog, settings):
    settings.PROXIES = 1
    caplog.set_level(logging.INFO, "tournaments.requests")

    for path in ("/healthz", "/api/echo/"):
        front.get(path, X_Forwarded_For="192.0.2.7")

    lines = [each.getMessage().split()[:4] for each in caplog.records if each.name == "tournaments.requests"]
    assert lines == [["192.0.2.7", "GET", "/healthz", "200"], ["192.0.2.7", "GET", "/api/echo/", "200"]]
