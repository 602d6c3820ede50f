"""The real front on a real granian, on a thread of the test's own process.

It starts at once and shares the test's database, settings and patches. `deployment` has real processes.
"""

import asyncio
import json
import socket
import threading
from http.client import HTTPConnection, HTTPResponse

import pytest
from granian.constants import Interfaces
from granian.server.embed import Server

from benchmarks.stack.processes import free_port, wait_for
from tournaments.http.front.application import Front
from tournaments.server.web import is_listening
from tournaments.site import wsgi

PATIENCE_SECONDS = 30


class RunningFront:
    def __init__(self, **options):
        self.port, self.sockets = free_port(), []
        self.url = f"http://127.0.0.1:{self.port}"
        # Every request that Django has been given, as its WSGI environment.
        self.reached_django = []
        self.front = Front(self._django, **options)
        self.loop = asyncio.new_event_loop()
        self.server = Server(
            self.front, port=self.port, interface=Interfaces.ASGI, backpressure=4096, log_enabled=False
        )
        self.thread = threading.Thread(target=self.loop.run_until_complete, args=[self.server.serve()])
        self.thread.start()
        wait_for(lambda: is_listening("127.0.0.1", self.port), "the front to listen")

    def _django(self, environ, start_response):
        self.reached_django.append(environ)
        return wsgi.application(environ, start_response)

    def begin(self, method, path, body=None, **headers):
        """Send a request, and return a function that waits for its answer. `If_Match=` is `If-Match:`."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)
        connection.request(method, path, body, {name.replace("_", "-"): v for name, v in headers.items()})
        self.sockets.append(sock := connection.sock)
        return lambda: answer_on(sock, method)

    def ask(self, method, path, body=None, **headers):
        return self.begin(method, path, body, **headers)()

    def get(self, path, **headers):
        return self.ask("GET", path, **headers)

    def follow(self, tournament, watch="", **headers):
        self.sockets.append(stream := EventStream(self.port, tournament.slug, watch, **headers))
        return stream

    def send(self, data):
        """A connection on which just these bytes have been sent."""
        self.sockets.append(sock := socket.create_connection(("127.0.0.1", self.port), PATIENCE_SECONDS))
        sock.sendall(data)
        return sock

    def stop(self):
        for sock in self.sockets:
            sock.close()
        if self.thread.is_alive():
            self.loop.call_soon_threadsafe(self.server.stop)
            self.thread.join(PATIENCE_SECONDS)
            self.loop.close()


class EventStream:
    """A tournament's stream, read as a script would read it. `response` has the status and the headers."""

    def __init__(self, port, slug, watch="", *, of="tournaments", **headers):
        self.connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE_SECONDS)
        headers = {"Accept": "text/event-stream", **headers}
        self.connection.request("GET", f"/api/v1/{of}/{slug}/stream/?watch={watch}", headers=headers)
        self.response = self.connection.getresponse()

    def next(self, *, pings=False):
        """The next event's name and data, or None once the server has closed the stream."""
        while line := self.response.readline():
            if line.startswith(b"event: "):
                name, data = line[7:].decode().strip(), json.loads(self.response.readline()[6:])
                if pings or name != "ping":
                    return name, data
        return None

    def close(self):
        self.response.close()
        self.connection.close()


def answer_on(sock, method="GET"):
    """The response, with its body as `content`."""
    response = HTTPResponse(sock, method=method)
    response.begin()
    response.content = response.read()
    return response


@pytest.fixture
def new_front(transactional_db):
    made = []

    def new_front(**options):
        made.append(RunningFront(**options))
        return made[-1]

    yield new_front
    for front in made:
        front.stop()


@pytest.fixture
def front(new_front):
    return new_front()
