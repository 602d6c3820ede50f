import pytest


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("path", "host", "status"),
    [
        ("/plain/", "testserver", 200),
        ("/healthz", "testserver", 200),
        ("/static/site/logo.svg", "testserver", 200),
        ("/no-such-page/", "testserver", 404),
        ("/plain/", "not a host", 400),
    ],
)
def test_every_kind_of_answer_says_that_it_is_ours(client, path, host, status):
    response = client.get(path, headers={"Host": host})

    assert (response.status_code, response["X-Roundkeeper"]) == (status, "1")
