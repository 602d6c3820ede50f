"""The standings of 256 against a bare Django view, in requests a second: `python -m benchmarks.reading`.

The bare view does one primary-key SELECT and returns the same bytes. No request carries an ETag or takes
gzip, so that both send the whole body. The routes take turns, and each figure is the median of its turns.
"""

import asyncio
import time
from statistics import median

from benchmarks.events import played
from benchmarks.stack.load import Timings, Visitor
from benchmarks.stack.scratch import scratch_deployment

ENTRANTS = 256
CONNECTIONS = 16
TURNS = 5
SECONDS_A_TURN = 1.5


async def requests_a_second(port: int, path: str, body: bytes) -> float:
    timings, start = Timings(), time.perf_counter()

    async def read() -> None:
        visitor = Visitor(port, timings)
        while time.perf_counter() - start < SECONDS_A_TURN:
            if (await visitor.ask(path, "GET", path)).body != body:
                raise SystemExit(f"{path} did not answer with the standings.")
        visitor.close()

    await asyncio.gather(*(read() for _ in range(CONNECTIONS)))
    return len(timings.seconds[path]) / (time.perf_counter() - start)


def main() -> None:
    with scratch_deployment() as deployment:
        tournament = played(ENTRANTS, heats=4)
        deployment.env["DJANGO_SETTINGS_MODULE"] = "benchmarks.bare.settings"
        web = deployment.web("--processes=2")
        deployment.env["BARE_WITHOUT_MIDDLEWARE"] = "1"
        # It has no /healthz, which is middleware.
        stripped = deployment.web("--processes=2", probe="/api/v1/games/")
        standings, bare = f"/api/v1/tournaments/{tournament.slug}/standings/", f"/bare/{tournament.pk}/"
        body = web.get(standings).content
        (deployment.folder / "standings.json").write_bytes(body)
        routes = {
            "the standings": (web.port, standings),
            "the bare view, on the same server": (web.port, bare),
            "the bare view, with no middleware": (stripped.port, bare),
        }
        _warm_up, *turns = (
            [asyncio.run(requests_a_second(port, path, body)) for port, path in routes.values()]
            for _ in range(TURNS + 1)
        )
    rates = [median(column) for column in zip(*turns, strict=True)]
    print(f"Requests a second for {len(body):,} bytes, and the standings' ratio to each")
    for name, rate in zip(routes, rates, strict=True):
        print(f"  {name:<36}{rate:>7.0f}{rates[0] / rate:>6.2f}")


if __name__ == "__main__":
    main()
