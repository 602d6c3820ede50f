"""Mail and webhooks over TLS, to servers on loopback whose certificate is made on the spot."""

import runpy
import shutil
import ssl
import subprocess
from contextlib import closing

import pytest
from aiosmtpd.smtp import AuthResult

from tests.factories import Event
from tests.support.receivers import MailServer, Receiver, send_everything
from tests.tournaments.services.mail.test_mail import with_addresses
from tournaments.models import Delivery, Letter
from tournaments.services.mail.links import mail_links
from tournaments.services.webhooks import managing, posting
from tournaments.site.settings import outbox

pytestmark = [
    pytest.mark.django_db,
    pytest.mark.slow,
    pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl"),
    # aiosmtpd's own, on each sign-in, and on TLS that it does not start itself.
    pytest.mark.filterwarnings("ignore:Session.login_data", "ignore:Requiring AUTH"),
]

PASSWORD, SPELT = b"p@ss:w/rd+1", "p%40ss%3Aw%2Frd+1"


@pytest.fixture
def tls(tmp_path, monkeypatch):
    """A server's context. Call its `trust` to have clients accept it."""
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    command = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*command.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate, key)
    context.trust = lambda: monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    posting._tls.cache_clear()
    yield context
    posting._tls.cache_clear()


def signs_in(server, session, envelope, mechanism, given):
    return AuthResult(success=(given.login, given.password) == (b"club@example.org", PASSWORD), handled=False)


@pytest.mark.usefixtures("mail_server")
@pytest.mark.parametrize("scheme", ["smtp+tls", "smtp+ssl"])
@pytest.mark.parametrize(
    ("trusted", "password", "logged"),
    [
        (True, SPELT, None),
        (False, SPELT, "CERTIFICATE_VERIFY_FAILED"),
        (True, "hunter2", "SMTPAuthenticationError"),
        (True, "hunter2%C3%A9", "must be ASCII"),
    ],
)
def test_mail_goes_with_tls_and_a_login_or_waits(
    tls, settings, monkeypatch, caplog, scheme, trusted, password, logged
):
    options = (
        {"tls_context": tls} if scheme == "smtp+tls" else {"ssl_context": tls, "auth_require_tls": False}
    )
    server = MailServer(authenticator=signs_in, auth_required=True, **options)
    monkeypatch.setenv("EMAIL_URL", f"{scheme}://club%40example.org:{password}@127.0.0.1:{server.port}")
    for name, value in runpy.run_path(outbox.__file__).items():
        if name.startswith("EMAIL_"):
            setattr(settings, name, value)
    if trusted:
        tls.trust()
    try:
        mail_links(**with_addresses().whole)
        send_everything()
    finally:
        server.stop()
    assert len(server.mail) == (0 if logged else 2)
    assert Letter.objects.waiting().filter(attempts=1).count() == (2 if logged else 0)
    ours = " ".join(each.getMessage() for each in caplog.records if each.name.startswith("tournaments"))
    assert logged in ours if logged else not ours
    assert "hunter2" not in ours


@pytest.mark.parametrize(("trusted", "outcome"), [(True, ("delivered", "")), (False, ("failed", "tls"))])
def test_a_webhook_checks_its_receivers_certificate(tls, settings, trusted, outcome):
    settings.WEBHOOK_HOSTS = ["127.0.0.1"]
    if trusted:
        tls.trust()
    event = Event(0)
    with closing(Receiver(tls)) as receiver:
        webhook = managing.add_webhook(actor=event.organiser, club=event.tournament.club, url=receiver.url)
        managing.send_test(actor=event.organiser, webhook=webhook)
        send_everything()
    assert Delivery.objects.values_list("status", "problem").get() == outcome
    assert len(receiver.heard) == trusted
