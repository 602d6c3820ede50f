"""Standings and Swiss seating from PostgreSQL, as the field grows: `python -m benchmarks.standings`."""

import resource
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from statistics import median

from benchmarks.events import finish, make_tournament, publish
from benchmarks.stack.scratch import scratch_deployment
from scoring.tiebreaks import TIEBREAKS
from tournaments.models import Tournament
from tournaments.services.base.actors import SERVER
from tournaments.services.base.changes import acting, announce
from tournaments.services.base.changes.heats import FieldSettled
from tournaments.services.ranking.standings import standings_of

FIELDS = (400, 1024, 4000)
HEATS = 6
REPEATS = 9


def seconds_for(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def rebuild_standings(tournament: Tournament) -> float:
    with acting():
        announce(FieldSettled(SERVER, tournament))
    return seconds_for(partial(standings_of, tournament))


def measure(entrants: int) -> tuple[float, float]:
    """The median for the standings, and the slowest heat to seat and publish."""
    tournament, seatings = make_tournament(entrants), []
    for _ in range(HEATS):
        seatings.append(seconds_for(partial(publish, tournament)))
        finish(tournament.heats.latest("number"))
    standings = median(rebuild_standings(tournament) for _ in range(REPEATS))
    tracemalloc.start()
    rebuild_standings(tournament)
    allocated = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    Tournament.objects.filter(pk=tournament.pk).update(tiebreaks=list(TIEBREAKS))
    with_all = median(rebuild_standings(tournament) for _ in range(REPEATS))
    print(f"{entrants:>8}{standings * 1000:>15.0f}{with_all * 1000:>21.0f}", end="")
    print(f"{allocated / 1e6:>15.0f}{max(seatings):>12.2f}", flush=True)
    return standings, max(seatings)


def main() -> None:
    with scratch_deployment():
        print("entrants  standings (ms)  every tiebreak (ms)  allocated (MB)  seating (s)")
        smallest, *_, largest = map(measure, FIELDS)
    standings, seating = (large / small for small, large in zip(smallest, largest, strict=True))
    print(f"Growth from {FIELDS[0]} to {FIELDS[-1]}: standings {standings:.1f} times, seating {seating:.1f}")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
    print(f"The whole process at its largest, setting up included: {peak:.0f} MB")


if __name__ == "__main__":
    main()
