"""Roundkeeper's own commands as real processes, with a data folder and variables of their own."""

import os
import re
import subprocess
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

import requests

from benchmarks.stack.processes import PATIENCE_SECONDS, Process, free_port, wait_for
from tournaments.server.lifeline import SUPERVISED

P = TypeVar("P", bound=Process)

ROOT = Path(__file__).parents[2]
OUR_VARIABLES = ("ROUNDKEEPER_", "DJANGO_", "DATABASE_URL", "EMAIL_URL", "CELERY_", "PYTHONPATH")


class Web(Process):
    """A process that serves HTTP on `port`."""

    def __init__(
        self, arguments: Iterable[object], *, port: int, probe: str = "/healthz", **options: Any
    ) -> None:
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        super().__init__(arguments, is_ready=lambda: self.status(probe) == 200, **options)

    def request(
        self,
        method: str,
        path: str,
        *,
        token: str | None = None,
        headers: dict[str, str] | None = None,
        **options: Any,
    ) -> requests.Response:
        headers = ({"Authorization": f"Bearer {token}"} if token else {}) | (headers or {})
        with requests.Session() as session:
            session.trust_env = False
            options = {"allow_redirects": False, "timeout": PATIENCE_SECONDS, **options}
            return session.request(method, self.url + path, headers=headers, **options)

    def get(self, path: str, **options: Any) -> requests.Response:
        return self.request("GET", path, **options)

    def sign_in(
        self, username: str, password: str, *, origin: str = "", headers: dict[str, str] | None = None
    ) -> requests.Response:
        """Submit the panel's form as a browser at `origin` would, and return the answer."""
        origin = origin or self.url
        headers = {"Host": urlsplit(origin).netloc, **(headers or {})}
        secret = re.findall(
            "csrftoken=(\\w+)", self.get("/admin/login/", headers=headers).headers["Set-Cookie"]
        )[0]
        headers |= {"Origin": origin, "Referer": f"{origin}/", "Cookie": f"csrftoken={secret}"}
        form = {"username": username, "password": password, "csrfmiddlewaretoken": secret}
        return self.request("POST", "/admin/login/", data=form, headers=headers)

    def status(self, path: str) -> int | None:
        """The status of a GET, or None while nothing listens."""
        try:
            return self.get(path).status_code
        except requests.ConnectionError:
            return None


class Deployment:
    def __init__(
        self,
        folder: Path,
        *,
        program: Sequence[str | Path] = (sys.executable, ROOT / "manage.py"),
        **variables: str,
    ) -> None:
        self.folder = folder
        self.home = folder / "data földer"
        self.program = program
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(OUR_VARIABLES)}
        self.env |= {"ROUNDKEEPER_HOME": str(self.home), **variables}
        self.processes: list[Process] = []

    def run(
        self, *arguments: object, status: int = 0, text: bool = True, **options: Any
    ) -> subprocess.CompletedProcess[Any]:
        """Run a `roundkeeper` command to its end."""
        done = subprocess.run(
            [*self.program, *map(str, arguments)],
            env=self.env,
            cwd=self.folder,
            capture_output=True,
            text=text,
            timeout=PATIENCE_SECONDS,
            **options,
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done

    def python(self, code: str) -> str:
        """Run code with Django set up on this deployment's database, and return what it printed."""
        return str(self.run("shell", "--no-imports", "--command", code).stdout)

    def start(self, command: str, *arguments: object, kind: Callable[..., P] = Process, **options: Any) -> P:  # type: ignore[assignment]
        log = self.folder / f"{len(self.processes)}-{command}.log"
        # Tied to this process, so that an interrupted run leaves nothing behind.
        env = self.env | {SUPERVISED: "1"}
        process = kind([*self.program, command, *arguments], log=log, env=env, cwd=self.folder, **options)
        self.processes.append(process)
        return process.start()

    def web(self, *arguments: object, command: str = "web", **options: Any) -> Web:
        port = free_port()
        web: Web = self.start(
            command, "--port", port, "--processes=1", *arguments, kind=Web, port=port, **options
        )
        return web.wait_until_ready()

    def serve(self, *arguments: object, command: str = "serve") -> Web:
        """Start `serve` or `demo`, and wait until it has printed its addresses."""
        server = self.web(*arguments, command=command)
        wait_for(lambda: "Ctrl-C" in server.output, "the addresses")
        return server

    def worker(self) -> Process:
        return self.start("worker")

    def scheduler(self) -> Process:
        return self.start("scheduler")

    @property
    def logs(self) -> str:
        return "\n".join(f"--- {process.log.name}\n{process.output}" for process in self.processes)

    def close(self) -> None:
        for process in self.processes:
            if process.running:
                process.kill()
