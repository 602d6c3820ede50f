"""What the largest tournament's slowest actions cost everyone else: `python -m benchmarks.archives`.

It runs `roundkeeper serve` on SQLite with one web process, afresh for each action. Meanwhile a table of
another tournament saves or takes back a round five times a second, through the same process.
"""

import json
import shutil
import sqlite3
import sys
import threading
import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil
import requests

from benchmarks import largest
from benchmarks.stack.deployment import ROOT, Deployment, Web
from benchmarks.stack.processes import Process, wait_for

PATIENCE_SECONDS = 3600
DATABASE = "roundkeeper.sqlite3"


class Laptop:
    """One checkout, on its own copy of the database."""

    web: Web

    def __init__(self, checkout: Path, folder: Path, database: Path) -> None:
        folder.mkdir()
        program = (sys.executable, checkout / "manage.py")
        self.deployment = Deployment(folder, program=program, ROUNDKEEPER_BACKUP_MINUTES="0")
        self.deployment.home.mkdir()
        shutil.copy(database, self.deployment.home / DATABASE)
        self.command("migrate")
        made = self.deployment.run("organiser", "ada", "--club", largest.CLUB, "--json")
        self.token = json.loads(made.stdout)["token"]
        self.archive = b""

    def command(self, name: str) -> None:
        process: Process = self.deployment.start(name)
        assert process.popen.wait() == 0, process.output

    def send(self, method: str, path: str, **options: Any) -> requests.Response:
        return self.web.request(
            method, f"/api/v1/{path}", token=self.token, timeout=PATIENCE_SECONDS, **options
        )

    def call(self, method: str, path: str, **options: Any) -> requests.Response:
        answer = self.send(method, path, **options)
        assert answer.status_code in (200, 201, 204), answer.text
        return answer

    def seat(self) -> None:
        """One heat more than it was stored with."""
        path = f"tournaments/{largest.SLUG}/"
        [stage] = self.call("GET", path).json()["stages"]
        self.heat = stage["heats"] + 1
        self.call(
            "PATCH",
            path,
            json={"stages": [{"format": "swiss", "table_size": 4, "fill": "byes", "heats": self.heat}]},
        )
        self.call("POST", f"{path}heats/", json={"publish": True})

    def call_time(self) -> None:
        self.call(
            "POST", f"tournaments/{largest.SLUG}/heats/{self.heat}/call-time/", json={"finish_round": False}
        )

    def confirm_all(self) -> None:
        self.call("POST", f"tournaments/{largest.SLUG}/heats/{self.heat}/confirm/", json={})

    def export(self) -> None:
        self.archive = self.call("GET", f"tournaments/{largest.SLUG}/archive/").content

    def take_in(self) -> None:
        self.call("POST", "archives/", files={"file": self.archive}, data={"slug": "copy"})

    def delete(self) -> None:
        """Until the last of its rows has gone, whoever removes them."""
        self.call("DELETE", f"tournaments/{largest.SLUG}/")
        with closing(sqlite3.connect(self.deployment.home / DATABASE, timeout=PATIENCE_SECONDS)) as database:
            left = "SELECT 1 FROM tournaments_tournament WHERE id = 1"
            wait_for(
                lambda: not database.execute(left).fetchall(), "the rows to go", seconds=PATIENCE_SECONDS
            )

    def open_table(self, slug: str) -> int:
        stages = [{"format": "swiss", "table_size": 2, "heats": 1}]
        settings = {"game": "score-sheet", "options": {"rounds": 3}, "stages": stages}
        self.call("POST", "tournaments/", json={"name": slug, "slug": slug, **settings})
        for seat in (1, 2):
            self.call("POST", f"tournaments/{slug}/entrants/", json={"name": f"{slug} {seat}"})
        self.call("POST", f"tournaments/{slug}/heats/", json={"publish": True})
        return int(self.call("GET", f"tournaments/{slug}/matches/").json()["results"][0]["id"])

    def keep_saving(self, match: int, done: threading.Event) -> tuple[float, int]:
        """The longest wait, and how many saves were turned away."""
        path = f"matches/{match}/rounds/1/"
        steps = cycle([("PUT", path, {"scores": [1, 2]}), ("POST", f"{path}take-back/", {})])
        method, path, body = next(steps)
        longest, failures = 0.0, 0
        while not done.wait(0.2):
            began = time.monotonic()
            saved = self.send(method, path, json=body).status_code == 200
            longest, failures = max(longest, time.monotonic() - began), failures + (not saved)
            if saved:
                method, path, body = next(steps)
        return longest, failures

    def measure(self, name: str, action: Callable[[], None]) -> str:
        with self.serving(), ThreadPoolExecutor() as threads:
            match, done = self.open_table(f"beside-{name.lower()}"), threading.Event()
            saves, memory = threads.submit(self.keep_saving, match, done), threads.submit(peak_memory, done)
            began = time.monotonic()
            try:
                action()
            finally:
                done.set()
            seconds, (longest, failures) = time.monotonic() - began, saves.result()
        peaks = "".join(f"{peak / 1e6:8.0f} MB" for peak in memory.result())
        return f"{name:<8}{seconds:8.1f} s{peaks}{longest:12.2f} s{failures:8}"

    @contextmanager
    def serving(self) -> Iterator[None]:
        self.web = self.deployment.serve()
        try:
            wait_for(lambda: self.web.status("/readyz") == 200, "the worker")
            yield
        finally:
            self.web.stop()


def peak_memory(done: threading.Event) -> list[int]:
    """The most that the web process or a command held, and that the worker did. Looks ten times a second."""
    peaks = [0, 0]
    while True:
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                which = "worker" in process.cmdline()
                peaks[which] = max(peaks[which], process.memory_info().rss)
        if done.wait(0.1):
            return peaks


def run(checkout: Path, folder: Path, database: Path) -> None:
    laptop = Laptop(checkout, folder, database)
    actions = {
        "Seat": laptop.seat,
        "Time": laptop.call_time,
        "Confirm": laptop.confirm_all,
        "Export": laptop.export,
        "Backup": lambda: laptop.command("backup"),
        "Import": laptop.take_in,
        "Delete": laptop.delete,
    }
    print(f"\n{checkout}\n{'Time':>18}{'Memory':>11}{'Worker':>11}{'Longest save':>14}{'Failed':>8}")
    with closing(laptop.deployment):
        for name, action in actions.items():
            print(laptop.measure(name, action), flush=True)
    print(f"The archive is {len(laptop.archive) / 1e6:.1f} MB.")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--entrants", type=int, default=4096)
    parser.add_argument("--heats", type=int, default=64)
    parser.add_argument("--beside", type=Path, metavar="PATH", help="another checkout to measure as well")
    options = parser.parse_args()
    print(f"{psutil.cpu_count()} cores, with a load of {psutil.getloadavg()[0]:.1f} beforehand", flush=True)
    with TemporaryDirectory(prefix="roundkeeper-benchmark-") as scratch:
        first = Deployment(Path(scratch))
        first.run("migrate", "tournaments", "0001")
        largest.fill(first.home / DATABASE, options.entrants, options.heats - 1)
        for number, checkout in enumerate(filter(None, (ROOT, options.beside))):
            run(checkout.resolve(), Path(scratch, str(number)), first.home / DATABASE)


if __name__ == "__main__":
    main()
