import logging
import runpy

import pytest
from django.core.exceptions import ImproperlyConfigured

from tournaments.models.webhook import new_secret
from tournaments.site.redaction import RedactingFormatter
from tournaments.site.settings import outbox


def test_the_mail_server_and_the_allowed_hosts_are_read(monkeypatch):
    monkeypatch.setenv("EMAIL_URL", "smtp+tls://club%40example.org:p%2Fw@mail.invalid")
    monkeypatch.setenv("ROUNDKEEPER_WEBHOOK_HOSTS", "Bot.lan, [::1]")
    read = runpy.run_path(outbox.__file__)
    assert [read[f"EMAIL_{name}"] for name in ("HOST", "PORT", "HOST_PASSWORD", "USE_TLS")] == [
        *("mail.invalid", 587, "p/w", True)
    ]
    assert (read["DEFAULT_FROM_EMAIL"], read["WEBHOOK_HOSTS"]) == ("club@example.org", ["bot.lan", "::1"])


def test_a_bad_mail_address_is_named_but_not_shown(monkeypatch):
    monkeypatch.setenv("EMAIL_URL", "imap://me:hunter2@mail.invalid")
    with pytest.raises(ImproperlyConfigured, match="EMAIL_URL must") as error:
        runpy.run_path(outbox.__file__)
    assert "hunter2" not in str(error.value)


def test_logs_hide_a_webhooks_secret_discords_token_and_a_stop_link():
    line = f"{new_secret()} /api/webhooks/123456789012345678/aB-c_d /mail/7-{'a' * 32}/"
    shown = RedactingFormatter().format(logging.makeLogRecord({"msg": line}))
    assert shown == "[hidden] /api/webhooks/123456789012345678/[hidden] /mail/[hidden]/"
