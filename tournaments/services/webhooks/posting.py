"""One POST to an address that nobody vouches for.

It uses `http.client`, which follows no redirect, obeys no proxy variable, logs no address, and can be given
the very socket whose address has been checked.
"""

import socket
import ssl
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from functools import cache
from http.client import HTTPConnection, HTTPException
from typing import NamedTuple
from urllib.parse import urlsplit

import certifi

from tournaments.models import Delivery
from tournaments.services.webhooks.addresses import may_connect

Problem = Delivery.Problem

# For the whole exchange.
SECONDS = 15.0
# For each of a host's addresses, so that a dead one leaves time for the next.
CONNECT_SECONDS = 5.0
MOST_READ = 4096


class Reply(NamedTuple):
    status: int
    # With names in lower case.
    headers: Mapping[str, str]
    # Only of a 429, which may say in it how long to wait.
    body: bytes = b""


class NoReply(Exception):
    def __init__(self, problem: Problem) -> None:
        self.problem = problem


def post(url: str, body: bytes, headers: Mapping[str, str]) -> Reply:
    parts, deadline = urlsplit(url), time.monotonic() + SECONDS
    host, secure = parts.hostname or "", parts.scheme == "https"
    port = parts.port or (443 if secure else 80)
    target = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
    own = {"Host": parts.netloc, "Content-Type": "application/json", "User-Agent": "Roundkeeper"}
    try:
        with closing(HTTPConnection(host, port)) as http:
            http.sock = _connect(host, port, deadline)
            with _cut_off(http.sock, deadline):
                if secure:
                    http.sock = _tls().wrap_socket(http.sock, server_hostname=host)
                http.request("POST", target, body, {**own, **headers})
                with http.getresponse() as response:
                    told = {name.lower(): value for name, value in response.getheaders()}
                    why = response.read(MOST_READ) if response.status == 429 else b""
                    return Reply(response.status, told, why)
    except (OSError, HTTPException, ValueError) as error:
        if isinstance(error, TimeoutError) or time.monotonic() >= deadline:
            raise NoReply(Problem.TIMEOUT) from None
        raise NoReply(Problem.TLS if isinstance(error, ssl.SSLError) else Problem.NO_CONNECTION) from None


def _connect(host: str, port: int, deadline: float) -> socket.socket:
    """Connect to a host that the guard allows.

    The name is looked up once, so it cannot give the guard one answer and the connection another.
    """
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except socket.gaierror:
        raise NoReply(Problem.UNKNOWN_HOST) from None
    addresses = [str(address[0]) for *_, address in found]
    if not may_connect(host, addresses):
        raise NoReply(Problem.REFUSED_ADDRESS)
    failure: OSError = TimeoutError()
    for address in addresses:
        if (left := deadline - time.monotonic()) > 0:
            try:
                connection = socket.create_connection((address, port), min(left, CONNECT_SECONDS))
            except OSError as error:
                failure = error
            else:
                connection.settimeout(left)
                return connection
    raise failure


@contextmanager
def _cut_off(connection: socket.socket, deadline: float) -> Iterator[None]:
    """Shut the connection at the deadline.

    A socket's timeout is for each read, so a receiver that sent a byte at a time could go on for ever.
    """
    # A copy, because TLS takes the original over.
    with connection.dup() as copy:

        def cut() -> None:
            with suppress(OSError):
                copy.shutdown(socket.SHUT_RDWR)

        timer = threading.Timer(deadline - time.monotonic(), cut)
        timer.daemon = True
        timer.start()
        try:
            yield
        finally:
            timer.cancel()


@cache
def _tls() -> ssl.SSLContext:
    context = ssl.create_default_context()
    # Python on macOS and Windows may know few authorities, or none.
    context.load_verify_locations(certifi.where())
    return context
