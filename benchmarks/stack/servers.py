"""A PostgreSQL or a Redis of one's own, on a free port, to stop or kill at will.

`python -m benchmarks.stack.servers COMMAND...` runs a command against one of each.
"""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import psutil
import psycopg
import redis

from benchmarks.stack.processes import Process, free_port, is_alive, wait_for
from tournaments.server.web import is_listening

P = TypeVar("P", bound=Process)


class NotInstalled(Exception):
    pass


class PostgreSQL(Process):
    """Unless `durable`, it does not wait for the disk, which only a power cut would show."""

    def __init__(self, folder: Path, *, port: int = 0, durable: bool = False) -> None:
        self.programs = programs = _postgresql_programs()
        # PostgreSQL refuses to run as root.
        options: dict[str, Any] = {"cwd": folder, "user": "nobody" if os.geteuid() == 0 else None}
        if options["user"]:
            shutil.chown(folder, options["user"])
        make: list[str | Path] = [
            programs / "initdb",
            "data",
            "--username=postgres",
            "--auth=trust",
            "--no-sync",
        ]
        subprocess.run(
            [*make, "--encoding=UTF8", "--locale=C"], check=True, stdout=subprocess.DEVNULL, **options
        )
        self.port = port or free_port()
        self.url = f"postgres://postgres@127.0.0.1:{self.port}/postgres"
        super().__init__(
            [
                programs / "postgres",
                "-D",
                "data",
                "-h",
                "127.0.0.1",
                "-p",
                self.port,
                "-k",
                "",
                f"--fsync={'on' if durable else 'off'}",
                "-N",
                300,
            ],
            log=folder / "postgresql.log",
            is_ready=self._answers,
            stop_signal=signal.SIGINT,
            **options,
        )

    def _answers(self) -> bool:
        with suppress(psycopg.OperationalError), psycopg.connect(self.url):
            return True
        return False

    def kill(self) -> None:
        """Each backend has a group of its own, and a survivor would block the next start."""
        server = psutil.Process(self.popen.pid)
        server.suspend()
        backends = server.children()
        for backend in backends:
            with suppress(psutil.NoSuchProcess):
                backend.kill()
        super().kill()
        wait_for(lambda: not any(map(is_alive, backends)), "PostgreSQL to die")


class Redis(Process):
    """Keeps nothing on disk, so a restart also empties it."""

    def __init__(self, folder: Path, *, port: int = 0) -> None:
        program = shutil.which("redis-server")
        if program is None:
            raise NotInstalled("needs Redis: install redis-server on the PATH")
        self.port = port or free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        super().__init__(
            [program, "--bind", "127.0.0.1", "--port", self.port, "--save", ""],
            log=folder / "redis.log",
            is_ready=lambda: is_listening("127.0.0.1", self.port),
            cwd=folder,
        )

    def empty(self) -> None:
        with redis.Redis.from_url(self.url) as client:
            client.flushall()


def _postgresql_programs() -> Path:
    # Debian keeps the server's programs off the PATH.
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True), shutil.which("initdb")]
    if found[0] is None:
        raise NotInstalled("needs PostgreSQL: install it, with initdb on the PATH")
    return Path(str(found[0])).resolve().parent


@contextmanager
def running(kind: Callable[[Path], P]) -> Iterator[P]:
    # Not under pytest's own folder, which only its owner may enter.
    with TemporaryDirectory(prefix="roundkeeper-server-") as folder:
        server = kind(Path(folder)).start()
        try:
            yield server.wait_until_ready()
        finally:
            server.stop()


if __name__ == "__main__":
    with running(PostgreSQL) as database, running(Redis) as broker:
        stack = {"DATABASE_URL": database.url, "CELERY_BROKER_URL": broker.url}
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | stack))
