"""A screen with a stream open, which opens it again whenever it drops."""

import socket
import threading
from contextlib import suppress
from http.client import HTTPException

from tests.support.fronts import EventStream


class Onlooker:
    def __init__(self, web, slug, watch):
        # The latest data of each thing followed, by the event's name and its id if it has one.
        self.heard = {}
        self.connections, self.stream, self.leaving = 0, None, threading.Event()
        self.thread = threading.Thread(target=self._follow, args=(web.port, slug, watch), daemon=True)
        self.thread.start()

    def _follow(self, port, slug, watch):
        while not self.leaving.wait(0.2):
            with suppress(OSError, HTTPException):
                self.stream = EventStream(port, slug, watch)
                self.connections += self.stream.response.status == 200
                for name, data in iter(self.stream.next, None):
                    self.heard[name, data.get("id")] = data

    def close(self):
        self.leaving.set()
        with suppress(OSError, AttributeError):
            self.stream.connection.sock.shutdown(socket.SHUT_RDWR)
        self.thread.join()
