"""One supervised process."""

import logging
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

from tournaments.server.lifeline import SUPERVISED

logger = logging.getLogger(__name__)

FIRST_PAUSE = 0.5
LONGEST_PAUSE = 10.0
STEADY_SECONDS = 30
OWN_GROUP_ON_WINDOWS = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)


class Child:
    """A `roundkeeper` command, started again whenever it dies."""

    def __init__(self, *arguments: str) -> None:
        self.arguments = arguments
        self.pause = FIRST_PAUSE
        self.restart_at: float | None = None
        self._start()

    def _start(self) -> None:
        self.started_at = time.monotonic()
        self.process = subprocess.Popen(
            # -P and our own path: a `games` folder where the user happens to stand must not be imported.
            [sys.executable, "-P", "-m", "tournaments.site", *self.arguments],
            env=os.environ | {SUPERVISED: "1", "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
            stdin=subprocess.PIPE,
            # Ctrl-C then reaches the supervisor alone, and the child's own children can be found by group.
            start_new_session=True,
            creationflags=OWN_GROUP_ON_WINDOWS,
        )

    def keep_running(self) -> None:
        now = time.monotonic()
        if self.restart_at is None and self.process.poll() is not None:
            self.ask_to_stop()
            self._kill()
            if now - self.started_at > STEADY_SECONDS:
                self.pause = FIRST_PAUSE
            logger.warning(
                "The %s process ended with status %d. Starting it again in %g s.",
                *(self.arguments[0], self.process.returncode, self.pause),
            )
            self.restart_at = now + self.pause
            self.pause = min(self.pause * 2, LONGEST_PAUSE)
        elif self.restart_at is not None and now >= self.restart_at:
            self.restart_at = None
            self._start()

    def ask_to_stop(self) -> None:
        if self.process.stdin:
            self.process.stdin.close()

    def finish(self, deadline: float) -> None:
        if self.restart_at is None:
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(max(0, deadline - time.monotonic()))
            self._kill()

    def _kill(self) -> None:
        if sys.platform == "win32":
            self.process.kill()
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
