"""Real processes that a test can start, stop and kill."""

import os
import random
import signal
import socket
import subprocess
import time
from contextlib import suppress

PATIENCE_SECONDS = 90


def free_port():
    """A port below the range that outgoing connections draw from, so that it stays free over a restart."""
    while True:
        port = random.SystemRandom().randrange(15_000, 32_768)
        with socket.socket() as trial, suppress(OSError):
            trial.bind(("127.0.0.1", port))
            return port


def wait_for(condition, what, *, seconds=PATIENCE_SECONDS):
    """Return the first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Waited {seconds} s for {what}."
        time.sleep(0.1)
    return value


def is_alive(process):
    """Whether a psutil process still runs. A container may have nothing that collects dead orphans."""
    import psutil

    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Process:
    """A program in a process group of its own. It can be started again, and its output goes to `log`."""

    def __init__(self, arguments, *, log, is_ready=lambda: True, stop_signal=signal.SIGTERM, **options):
        self.arguments = [str(argument) for argument in arguments]
        self.log = log
        self.is_ready = is_ready
        self.stop_signal = stop_signal
        self.options = options
        self.popen = None

    @property
    def running(self):
        return self.popen is not None and self.popen.poll() is None

    @property
    def output(self):
        return self.log.read_text(errors="replace")

    def start(self):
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

    def wait_until_ready(self):
        wait_for(lambda: not self.running or self.is_ready(), f"{self.log.stem} to start")
        assert self.running, f"{self.log.stem} ended:\n{self.output}"
        return self

    def restart(self):
        self.stop()
        return self.start().wait_until_ready()

    def send(self, number):
        """Signal the whole group, as a terminal does."""
        with suppress(ProcessLookupError):
            os.killpg(self.popen.pid, number)

    def kill(self):
        """SIGKILL: no chance to finish or to tidy up."""
        self.send(signal.SIGKILL)
        self.popen.wait()

    def stop(self):
        """Ask it to end, and return its exit status."""
        if self.running:
            self.popen.send_signal(self.stop_signal)
            try:
                self.popen.wait(15)
            except subprocess.TimeoutExpired:
                self.kill()
        return self.popen.returncode
