"""The web server."""

import gc
import multiprocessing
import os
import socket
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from functools import partial

from django.conf import settings
from django.core.servers.basehttp import get_internal_wsgi_application
from django.db import connections
from django.urls import get_resolver
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from tournaments.server.lifeline import GRACE_SECONDS, stop_after

# Granian counts idle connections against this, and every phone in the room keeps one open beside its stream.
CONNECTIONS = 16_384
# Some versions of macOS refuse a higher limit, although they report none.
MACOS_MOST_FILES = 10_240
# At Python's 700, ranking a large field sets off a hundred collections that find nothing.
OBJECTS_BETWEEN_COLLECTIONS = 20_000
# How long one thread may compute while another waits for the interpreter. A save gives it up at every query,
# and at Python's 5 ms would take ten times as long beside a thread that is ranking the field.
SWITCH_SECONDS = 0.001


def add_web_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets other devices in (default: %(default)s)"
    )
    parser.add_argument("--port", type=int, default=8000, help="default: 8000")
    parser.add_argument(
        "--processes",
        type=_count,
        # Granian can run only one on Windows.
        default=1 if sys.platform == "win32" else min(os.cpu_count() or 1, 4),
        help="default: one a core, up to 4; on Windows, 1",
    )
    parser.add_argument(
        "--threads", type=_count, default=8, help="for Django, in each process (default: %(default)s)"
    )


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text} is not a whole number of 1 or more")
    return int(text)


def is_listening(host: str, port: int) -> bool:
    try:
        socket.create_connection((host, port), timeout=1).close()
    except OSError:
        return False
    return True


def run_web(*, host: str, port: int, processes: int, threads: int) -> None:
    allow_many_connections()
    # A connection must not be shared with the processes about to be forked.
    connections.close_all()
    Granian(
        "tournaments.site.asgi:application",
        address=host,
        port=port,
        interface=Interfaces.ASGI,
        http=HTTPModes.http1,
        websockets=False,
        workers=processes,
        backlog=CONNECTIONS,
        backpressure=CONNECTIONS,
        respawn_failed_workers=True,
        respawn_interval=0.5,
        workers_kill_timeout=GRACE_SECONDS - 2,
        log_level=LogLevels(settings.LOG_LEVEL.lower()),
        log_dictconfig=deepcopy(settings.LOGGING),
    ).serve(target_loader=partial(_load_application, threads), wrap_loader=False)


def _load_application(threads: int) -> Callable[..., object]:
    # An orphan would go on answering on the port, beside the server that replaced it.
    if parent := multiprocessing.parent_process():
        stop_after(parent.join)
    django = get_internal_wsgi_application()
    # It needs the models, and in a process that was spawned and not forked they have only now been loaded.
    from tournaments.http.front.application import Front

    application = Front(django, threads=threads, streams=_most_streams())
    # Import every view now, and not while the first visitor waits.
    get_resolver().reverse_dict  # noqa: B018
    # What is loaded now stays for good. Searching it for garbage would halt every request in the process.
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    sys.setswitchinterval(SWITCH_SECONDS)
    return application


def _most_streams() -> int:
    """The limit on streams: at most half of the system's connections, so that requests still get in."""
    allowed = CONNECTIONS
    if sys.platform != "win32":
        import resource

        if (limit := resource.getrlimit(resource.RLIMIT_NOFILE)[0]) > 0:
            allowed = min(allowed, limit)
    return min(int(settings.MOST_STREAMS), allowed // 2)


def allow_many_connections() -> None:
    """Raise the limit on open files. Each connection is one, and macOS allows 256 and Linux 1,024."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (MACOS_MOST_FILES, CONNECTIONS):
            if 0 < allowed < wanted:
                with suppress(OSError, ValueError):
                    limit = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
                    resource.setrlimit(resource.RLIMIT_NOFILE, (limit, most))
