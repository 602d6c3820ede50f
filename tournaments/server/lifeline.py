"""Ends a process when the one that started it ends, even by SIGKILL, which no handler can pass on."""

import os
import signal
import threading
import time
from collections.abc import Callable

SUPERVISED = "ROUNDKEEPER_SUPERVISED"
GRACE_SECONDS = 5


def stop_after(wait: Callable[[], object]) -> None:
    """Once `wait` returns, ask this process to stop, and then insist."""

    def watch() -> None:
        wait()
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(GRACE_SECONDS)
        os._exit(1)

    threading.Thread(target=watch, name="lifeline", daemon=True).start()


def follow_supervisor() -> None:
    """The supervisor holds our standard input open and never writes, so a read ends when it lets go."""
    if os.environ.get(SUPERVISED):
        stop_after(lambda: os.read(0, 1))
