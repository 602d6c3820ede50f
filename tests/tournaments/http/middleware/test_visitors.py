import logging

import pytest
from django.test import Client

from tournaments.site.redaction import RedactingFormatter


@pytest.mark.parametrize(
    ("proxies", "forwarded", "address"),
    [
        (0, "192.0.2.1", "127.0.0.1"),
        (1, "192.0.2.1", "192.0.2.1"),
        (1, "claimed, 192.0.2.1", "192.0.2.1"),
        (2, "192.0.2.9, 192.0.2.1, 192.0.2.2", "192.0.2.1"),
        (2, "192.0.2.1", "127.0.0.1"),
        (1, "nonsense", "127.0.0.1"),
    ],
)
def test_only_our_own_proxies_are_believed(client, settings, proxies, forwarded, address):
    settings.PROXIES = proxies

    assert client.get("/plain/", headers={"X-Forwarded-For": forwarded}).text == address


@pytest.mark.django_db
def test_a_crash_on_a_private_link_is_logged_without_its_token(caplog):
    caplog.set_level(logging.INFO)
    caplog.handler.setFormatter(RedactingFormatter())

    Client(raise_request_exception=False).get("/p/sesame/faulty/?search=sesame")

    assert "127.0.0.1 GET /p/[hidden]/faulty/ 500" in caplog.text
    assert "Traceback" in caplog.text
    assert "sesame" not in caplog.text
