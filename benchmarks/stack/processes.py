"""Real processes to start, stop and kill."""

import os
import random
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, Self, TypeVar

import psutil

T = TypeVar("T")

PATIENCE_SECONDS = 90


def free_port() -> int:
    """A port below the range that outgoing connections draw from, so that it stays free over a restart."""
    while True:
        port = random.SystemRandom().randrange(15_000, 32_768)
        with socket.socket() as trial, suppress(OSError):
            trial.bind(("127.0.0.1", port))
            return port


def wait_for(condition: Callable[[], T | None], what: str, *, seconds: float = PATIENCE_SECONDS) -> T:
    """Return the first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Waited {seconds} s for {what}."
        time.sleep(0.1)
    return value


def is_alive(process: psutil.Process) -> bool:
    """Whether a psutil process still runs. A container may have nothing that collects dead orphans."""
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Process:
    """A program in a process group of its own. It can be started again, and its output goes to `log`."""

    popen: subprocess.Popen[bytes]

    def __init__(
        self,
        arguments: Iterable[object],
        *,
        log: Path,
        is_ready: Callable[[], bool] = lambda: True,
        stop_signal: int = signal.SIGTERM,
        **options: Any,
    ) -> None:
        self.arguments = [str(argument) for argument in arguments]
        self.log = log
        self.is_ready = is_ready
        self.stop_signal = stop_signal
        self.options = options

    @property
    def running(self) -> bool:
        return hasattr(self, "popen") and self.popen.poll() is None

    @property
    def output(self) -> str:
        return self.log.read_text("utf-8", errors="replace")

    def start(self) -> Self:
        with self.log.open("ab") as log:
            self.popen = subprocess.Popen(
                self.arguments,
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
                start_new_session=True,
                **self.options,
            )
        return self

    def wait_until_ready(self) -> Self:
        wait_for(lambda: not self.running or self.is_ready(), f"{self.log.stem} to start")
        assert self.running, f"{self.log.stem} ended:\n{self.output}"
        return self

    def restart(self) -> Self:
        self.stop()
        return self.start().wait_until_ready()

    def send(self, number: int) -> None:
        """Signal the whole group, as a terminal does."""
        with suppress(ProcessLookupError):
            os.killpg(self.popen.pid, number)

    def kill(self) -> None:
        """SIGKILL: no chance to finish or to tidy up."""
        if sys.platform == "win32":
            with suppress(psutil.NoSuchProcess):
                for child in psutil.Process(self.popen.pid).children(recursive=True):
                    with suppress(psutil.NoSuchProcess):
                        child.kill()
            self.popen.kill()
        else:
            self.send(signal.SIGKILL)
        self.popen.wait()

    def stop(self) -> int:
        """Ask it to end, and return its exit status."""
        if self.running:
            self.popen.send_signal(self.stop_signal)
            try:
                self.popen.wait(15)
            except subprocess.TimeoutExpired:
                self.kill()
        return self.popen.returncode
