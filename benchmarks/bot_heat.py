"""A heat of 256 tables of experts through Celery, for each game: `python -m benchmarks.bot_heat`.

It is timed from the request to seat it until its last result counts. Meanwhile, people in another tournament
save five rounds a second, one at a time.
"""

import asyncio
import time
from argparse import ArgumentParser
from collections.abc import Iterator

from benchmarks.events import Table, analyse, make_tournament, publish, tables_of
from benchmarks.phones import put_round
from benchmarks.stack.load import Timings
from benchmarks.stack.processes import wait_for
from benchmarks.stack.scratch import cpu_seconds, scratch_deployment
from games.registry import all_games
from tournaments.models import Tournament
from tournaments.services.base.queue import worker_is_alive
from tournaments.services.reports.replay_audit import audit_tournament

TABLES = 256
PAUSE_SECONDS = 0.2
MOST_SECONDS = 60


class People:
    def __init__(self, port: int) -> None:
        self.port, self.timings = port, Timings()
        tables = tables_of(publish(make_tournament(4 * TABLES)))
        self.to_save: Iterator[tuple[Table, int]] = (
            (table, number) for table in tables for number in range(1, len(table.rounds) + 1)
        )

    def save_a_round(self, kind: str) -> None:
        started = time.perf_counter()
        asyncio.run(put_round(self.port, self.timings, kind, *next(self.to_save)))
        time.sleep(max(0, started + PAUSE_SECONDS - time.perf_counter()))


def play_heat(tournament: Tournament, people: People) -> float:
    start = time.perf_counter()
    publish(tournament)
    while tournament.matches.open().exists():
        if time.perf_counter() - start > MOST_SECONDS:
            raise SystemExit(f"The bots had not finished after {MOST_SECONDS} s.")
        people.save_a_round(f"saving beside {tournament.game}")
    return time.perf_counter() - start


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--workers", type=int, default=1, help="default: one, as `serve` runs")
    workers = parser.parse_args().workers
    with scratch_deployment() as deployment:
        working = [deployment.worker() for _ in range(workers)]
        deployment.scheduler()
        people = People(deployment.web().port)
        games = [game for game in all_games() if game.bot_levels]
        tournaments = [make_tournament(4 * TABLES, game=each.slug, bot=each.bot_levels[-1]) for each in games]
        analyse()
        wait_for(worker_is_alive, "a worker")
        for _ in range(25):
            people.save_a_round("saving, with no bots")
        for tournament in tournaments:
            before = sum(map(cpu_seconds, working))
            seconds = play_heat(tournament, people)
            cpu = sum(map(cpu_seconds, working)) - before
            findings = audit_tournament(tournament)
            print(
                f"{tournament.game}: {seconds:.1f} s, with {cpu:.1f} s of the workers' CPU, for "
                f"{findings.rounds:,} rounds. The audit finds {len(findings.differences)} differences."
            )
    people.timings.report()


if __name__ == "__main__":
    main()
