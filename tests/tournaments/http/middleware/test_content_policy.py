import pytest


def policy(response):
    return dict(rule.split(" ", 1) for rule in response["Content-Security-Policy"].split("; "))


@pytest.mark.django_db
@pytest.mark.parametrize("path", ["/plain/", "/no-such-page/"])
def test_pages_allow_nothing_inline_and_no_framing(client, path):
    response = client.get(path)

    assert policy(response)["default-src"] == "'self'"
    assert policy(response)["frame-ancestors"] == "'none'"
    assert "unsafe" not in response["Content-Security-Policy"]


@pytest.mark.django_db
def test_the_panel_may_eval_but_runs_no_inline_script(client):
    assert policy(client.get("/admin/login/"))["script-src"] == "'self' 'unsafe-eval'"


def test_a_view_may_let_other_sites_frame_it(client):
    response = client.get("/framed/")

    assert "frame-ancestors" not in policy(response)
    assert "X-Frame-Options" not in response
