"""A season's table from PostgreSQL, with nothing kept in memory: `python -m benchmarks.seasons`."""

import random
import time
from collections.abc import Callable
from functools import partial
from statistics import median

from django.db import connection
from django.db.models import F
from django.test import Client
from django.test.utils import CaptureQueriesContext, override_settings

from benchmarks.events import GAME, analyse, finish, publish
from benchmarks.stack.scratch import scratch_deployment
from tournaments.models import Player, Season
from tournaments.services.base.actors import SERVER
from tournaments.services.clubs.organisers import create_organiser
from tournaments.services.clubs.seasons import create_season
from tournaments.services.clubs.setup import create_tournament
from tournaments.services.entrants.entering import enter_players
from tournaments.services.progression.progress import move_on
from tournaments.services.ranking.seasons import season_table

# Nights, the club's players, and how many of them come to each night.
SIZES = ((5, 40, 20), (50, 500, 100), (50, 500, 500))
REPEATS = 9


def make_season(nights: int, players: int, turnout: int) -> Season:
    name, chance = f"season-{nights}-{players}-{turnout}", random.Random(1)
    club = create_organiser(username=name)[0].user.clubs.get()
    members = Player.objects.bulk_create(Player(club=club, name=f"Player number {n}") for n in range(players))
    tournaments = []
    for number in range(nights):
        tournament = create_tournament(
            actor=SERVER,
            club=club,
            name=f"{name}-{number}",
            game=GAME,
            stages=[{"format": "swiss", "table_size": 4, "heats": 1}],
        )
        enter_players(actor=SERVER, tournament=tournament, players=chance.sample(members, turnout))
        finish(publish(tournament))
        move_on(tournament.pk)
        tournaments.append(tournament)
    season = create_season(
        actor=SERVER,
        club=club,
        name=name,
        tournaments=tournaments,
        points=list(range(100, 0, -1)),
        best=nights * 2 // 3,
        attendance=0.5,
        minimum=3,
        planned_nights=nights + 1,
    )
    analyse()
    return season


def cold(season: Season, read: Callable[[], object]) -> tuple[float, int]:
    """The median in milliseconds, and the number of queries. A new version empties every cache of it."""
    times = []
    for _ in range(REPEATS):
        Season.objects.filter(pk=season.pk).update(version=F("version") + 1)
        with CaptureQueriesContext(connection) as queries:
            start = time.perf_counter()
            read()
            times.append(time.perf_counter() - start)
    return median(times) * 1000, len(queries)


def fetch(url: str) -> None:
    if (status := Client().get(url).status_code) != 200:
        raise SystemExit(f"{url} answered {status}.")


def main() -> None:
    with scratch_deployment(), override_settings(ALLOWED_HOSTS=["testserver"]):
        print(
            "nights  players  each night    table (ms, queries)      API (ms, queries)     page (ms, queries)"
        )
        for nights, players, turnout in SIZES:
            season = make_season(nights, players, turnout)
            reads = (
                partial(season_table, season, public=True),
                partial(fetch, f"/api/v1/seasons/{season.slug}/standings/"),
                partial(fetch, season.get_absolute_url()),
            )
            figures = "".join("{:>18.0f}{:>5}".format(*cold(season, read)) for read in reads)
            print(f"{nights:>6}{players:>9}{turnout:>12}{figures}", flush=True)


if __name__ == "__main__":
    main()
