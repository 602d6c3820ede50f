"""A webhook's receiver and a mail server, each real, and on loopback."""

import json
import threading
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import pytest

from benchmarks.stack.processes import free_port
from tournaments.models import News
from tournaments.services.mail.sending import send_due_letters
from tournaments.services.outbox.reading import read_outbox
from tournaments.services.webhooks.delivering import deliver, due_webhooks


class Heard(NamedTuple):
    path: str
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Receiver(ThreadingHTTPServer):
    """It gives `answers` in turn, and then 204. Each is a status, a tuple for `reply`, or a function."""

    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}/hook"
        self.heard, self.answers = [], []
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    @property
    def types(self):
        return [each.json["type"] for each in self.heard]

    def close(self):
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.heard.append(Heard(self.path, dict(self.headers), body))
        answer = self.server.answers.pop(0) if self.server.answers else 204
        if callable(answer):
            answer(self)
        else:
            self.reply(*answer if isinstance(answer, tuple) else [answer])

    def reply(self, status, headers=None, body=b""):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class MailServer:
    """`refusals` has the answer for each address that it does not take. `before_taking` may be replaced."""

    def __init__(self, **options):
        self.port, self.mail, self.refusals, self.options = free_port(), [], {}, options
        self.url = f"smtp://127.0.0.1:{self.port}"
        self.start()

    def start(self):
        from aiosmtpd.controller import Controller

        where = {"hostname": "127.0.0.1", "port": self.port, "server_hostname": "localhost"}
        self.controller = Controller(self, **where, **self.options)
        self.controller.start()

    def stop(self):
        self.controller.stop()

    def to(self, address):
        return [each for each in self.mail if each["To"] == address]

    async def before_taking(self):
        pass

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        if address in self.refusals:
            return self.refusals[address]
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        await self.before_taking()
        self.mail.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"


@pytest.fixture
def receiver(settings):
    settings.WEBHOOK_HOSTS = ["127.0.0.1"]
    server = Receiver()
    yield server
    server.close()


@pytest.fixture
def mail_server(settings, monkeypatch):
    # Django and smtplib would look up this machine's own name, to greet the server with.
    monkeypatch.setattr("django.core.mail.utils.DNS_NAME._fqdn", "localhost", raising=False)
    server = MailServer()
    settings.MAIL_IS_SET, settings.EMAIL_HOST, settings.EMAIL_PORT = True, "127.0.0.1", server.port
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    yield server
    server.stop()


def read_all_news():
    for tournament in set(News.objects.values_list("tournament", flat=True)):
        read_outbox(tournament)


def send_everything():
    """Do what a worker would do after a sweep."""
    read_all_news()
    for webhook in due_webhooks():
        deliver(webhook)
    send_due_letters()
