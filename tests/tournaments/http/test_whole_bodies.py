from io import BytesIO

import pytest
from django.core.handlers.wsgi import WSGIRequest
from django.http import UnreadablePostError

from tournaments.http.whole_bodies import WholeInput, with_whole_bodies


def names_in(body, stated_length):
    application = with_whole_bodies(lambda environ, _: WSGIRequest(environ).POST["names"])
    environ = {"REQUEST_METHOD": "POST", "CONTENT_TYPE": "application/x-www-form-urlencoded"}
    return application(environ | {"CONTENT_LENGTH": stated_length, "wsgi.input": BytesIO(body)}, None)


def test_the_api_says_that_a_body_did_not_arrive(client):
    cut_short = {"CONTENT_LENGTH": "50", "wsgi.input": WholeInput(BytesIO(b'{"game": '))}

    response = client.post("/api/v1/verify/", "{}", content_type="application/json", **cut_short)

    assert (response.status_code, response.json()["errors"][0]["code"]) == (408, "body_incomplete")


def test_half_a_form_is_not_taken_for_the_whole():
    assert names_in(b"names=Ada+Bo", 12) == "Ada Bo"
    with pytest.raises(UnreadablePostError):
        names_in(b"names=Ada", 12)
