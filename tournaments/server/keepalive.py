"""Finds out that a phone has gone.

One that leaves the wifi in mid-request never closes its connection, and granian would wait for the rest of
the body for ever, on one of the few threads that serve everybody. It has no setting for this, so TCP
keep-alive is turned on at its listening socket, from which every connection inherits it.
"""

import os
import socket
import threading
import time

# Ask after 5 s of silence, and give up after three unanswered tries 3 s apart. macOS has the second name.
TIMINGS = {"TCP_KEEPIDLE": 5, "TCP_KEEPALIVE": 5, "TCP_KEEPINTVL": 3, "TCP_KEEPCNT": 3}


def keep_alive_once_listening() -> None:
    # Windows does not tell which handle a socket has.
    if os.name == "posix":
        threading.Thread(target=_wait_and_set, name="keepalive", daemon=True).start()


def _wait_and_set() -> None:
    import psutil

    process = psutil.Process()
    while not (found := [each.fd for each in process.net_connections() if each.status == psutil.CONN_LISTEN]):
        time.sleep(0.1)
    for descriptor in found:
        with socket.socket(fileno=os.dup(descriptor)) as listener:
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
            for name, value in TIMINGS.items():
                if hasattr(socket, name):
                    listener.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)
