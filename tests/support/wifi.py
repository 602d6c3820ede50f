"""A venue's wifi: a relay on loopback between browsers and a server, which a test can switch off."""

import socket
import threading
from contextlib import suppress

import pytest


class Wifi:
    def __init__(self, server_port):
        self._server = ("127.0.0.1", server_port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self.on = True
        # For each open connection, by the browser's end of it, the path that it last asked for.
        self._asked = {}
        self._muted = set()
        threading.Thread(target=self._accept, daemon=True).start()

    @property
    def streams(self):
        """The connections over which a stream is being heard."""
        asked = self._asked.copy()
        return {near for near, path in asked.items() if b"/stream/" in path} - self._muted

    def switch(self, on):
        self.on = on
        for near in () if on else self._asked.copy():
            _hang_up(near)

    def lose_streams_silently(self):
        """As when a router forgets a quiet connection: nothing more arrives, and neither end is told."""
        self._muted |= self.streams

    def close(self):
        self.switch(on=False)
        _hang_up(self._listener)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                threading.Thread(target=self._connect, args=[near], daemon=True).start()

    def _connect(self, near):
        self._asked[near] = b""
        with near, suppress(OSError):
            if self.on:
                with socket.create_connection(self._server) as far:
                    threading.Thread(target=self._carry_answers, args=[far, near], daemon=True).start()
                    self._carry_requests(near, far)
        del self._asked[near]

    def _carry_requests(self, near, far):
        far.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        try:
            while data := near.recv(65536):
                if data.startswith((b"GET ", b"POST ")):
                    self._asked[near] = data.split()[1]
                far.sendall(data)
        finally:
            _hang_up(far)

    def _carry_answers(self, far, near):
        with suppress(OSError):
            near.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := far.recv(65536):
                if near not in self._muted:
                    near.sendall(data)
        if near not in self._muted:
            _hang_up(near)


@pytest.fixture
def wifi(front):
    """In front of the real front."""
    wifi = Wifi(front.port)
    yield wifi
    wifi.close()


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
