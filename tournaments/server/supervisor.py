"""Runs several commands as one program."""

import signal
import time
from collections.abc import Callable, Iterable, Sequence

from tournaments.server.child import Child
from tournaments.server.lifeline import GRACE_SECONDS

# Closing the terminal sends SIGHUP, or on Windows SIGBREAK. No system has both.
STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]
TICK_SECONDS = 0.1


def supervise(
    commands: Iterable[Sequence[str]], *, is_ready: Callable[[], bool], on_ready: Callable[[], None]
) -> None:
    """Keep the commands running until a signal says stop, calling `on_ready` once."""
    received: list[int] = []
    for stop_signal in STOP_SIGNALS:
        # Under nohup, a hang-up is meant to be ignored.
        if stop_signal.name != "SIGHUP" or signal.getsignal(stop_signal) != signal.SIG_IGN:
            signal.signal(stop_signal, lambda number, _: received.append(number))

    children = [Child(*command) for command in commands]
    announced = False
    try:
        while not received:
            for child in children:
                child.keep_running()
            if not announced and is_ready():
                announced = True
                on_ready()
            time.sleep(TICK_SECONDS)
    finally:
        for child in children:
            child.ask_to_stop()
        deadline = time.monotonic() + GRACE_SECONDS
        for child in children:
            child.finish(deadline)
