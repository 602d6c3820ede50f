"""A player's page while results come in, and a bot's move during a heat of 256 bot tables.

On PostgreSQL and Redis, with one web process and one worker.
"""

import json
import subprocess
import sys
import time
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import cycle
from pathlib import Path
from typing import Any

from benchmarks.events import Table
from benchmarks.serving.sides import Side, another_side
from benchmarks.stack.deployment import ROOT
from benchmarks.stack.load import Timings
from benchmarks.stack.processes import Process, wait_for
from benchmarks.stack.scratch import cpu_seconds, scratch_deployment

RESULTS_A_SECOND = 3
ONLINE_TABLES = 5


class Club:
    def __init__(self, side: Side, matches: int) -> None:
        self.deployment, self.timings = side.deployment, Timings()
        self.deployment.run("migrate")
        command = [sys.executable, "-P", str(Path(__file__).with_name("fixtures.py")), str(matches)]
        self.built = json.loads(
            subprocess.run(command, env=side.variables, stdout=subprocess.PIPE, check=True).stdout
        )
        made = self.deployment.run("organiser", "ada", "--club", f"{self.built['bots']}’s club", "--json")
        self.token = json.loads(made.stdout)["token"]
        self.worker, self.scheduler = self.deployment.worker(), self.deployment.scheduler()
        self.web = self.deployment.web()
        wait_for(lambda: self.web.status("/readyz") == 200, "the worker")
        wait_for(lambda: _is_idle(self.worker), "the worker to rate the club", seconds=600)

    def call(self, method: str, path: str, body: object = None, *, token: str = "", kind: str = "") -> Any:
        began = time.perf_counter()
        answer = self.web.request(
            method, f"/api/v1/{path}", token=token or self.token, json=body, timeout=120
        )
        if kind:
            self.timings.seconds[kind].append(time.perf_counter() - began)
        assert answer.ok, answer.text
        return answer.json()

    def read_pages_while_results_come_in(self) -> None:
        tables = [Table(*row) for row in self.built["tables"]]
        for table in tables:
            for number, data in enumerate(table.rounds, 1):
                self.call("PUT", f"matches/{table.match}/rounds/{number}/", data, token=table.tokens[0])
        with ThreadPoolExecutor() as threads:
            confirming = threads.submit(self._confirm, tables)
            for player in cycle(self.built["players"]):
                began = time.perf_counter()
                self.web.get(f"/players/{player}/", timeout=120).raise_for_status()
                self.timings.seconds["a player's page"].append(time.perf_counter() - began)
                time.sleep(0.2)
                if confirming.done():
                    break
            confirming.result()

    def _confirm(self, tables: list[Table]) -> None:
        for table in tables:
            self.call("POST", f"matches/{table.match}/confirm/", {}, token=table.tokens[1], kind="confirming")
            time.sleep(1 / RESULTS_A_SECOND)

    def wait_for_bots_during_a_heat(self) -> None:
        """In Bag of Chips every seat chooses at once, so a bot owes a move as soon as its table is seated."""
        stages = [{"format": "swiss", "table_size": 2, "heats": 1, "online": True, "fill": "bots"}]
        slugs = [f"online-{number}" for number in range(ONLINE_TABLES)]
        for slug in slugs:
            self.call("POST", "tournaments/", {"name": slug, "game": "bag-of-chips", "stages": stages})
            self.call("POST", f"tournaments/{slug}/entrants/", {"name": "Ada"})
        self.call("POST", f"tournaments/{self.built['bots']}/heats/", {"publish": True})
        for slug in slugs:
            if not self.call("GET", f"tournaments/{self.built['bots']}/matches/?status=playing")["results"]:
                break
            self.call("POST", f"tournaments/{slug}/heats/", {"publish": True})
            began = time.perf_counter()
            while self.call("GET", f"tournaments/{slug}/matches/")["results"][0]["version"] == 1:
                time.sleep(0.03)
            self.timings.seconds["a bot's move"].append(time.perf_counter() - began)

    def stop(self) -> None:
        for process in (self.web, self.scheduler, self.worker):
            process.stop()


def _is_idle(worker: Process) -> bool:
    before = cpu_seconds(worker)
    time.sleep(6)
    return cpu_seconds(worker) - before < 0.2


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.worker", description=__doc__)
    parser.add_argument("--matches", type=int, default=20_000, help="in the club (default: %(default)s)")
    parser.add_argument("--beside", type=Path, metavar="PATH", help="another checkout, such as a release")
    options = parser.parse_args()
    with scratch_deployment() as deployment, ExitStack() as stack:
        sides = [Side("this checkout", ROOT, deployment)]
        if options.beside:
            sides.append(stack.enter_context(another_side(options.beside.resolve(), deployment)))
        for side in sides:
            club = Club(side, options.matches)
            club.read_pages_while_results_come_in()
            club.wait_for_bots_during_a_heat()
            club.stop()
            print(side.name)
            club.timings.report()


if __name__ == "__main__":
    main()
