"""The demo's season: five nights from a spreadsheet, with the club night in progress as its last."""

import random
from collections.abc import Iterator
from datetime import timedelta

from django.utils import timezone

from seeds.names import PLAYERS
from tournaments.models import Club, Tournament
from tournaments.services.base.actors import Actor
from tournaments.services.clubs.seasons import create_season
from tournaments.services.imports.nights import import_nights, read_nights_upload

# How many came to each. They fill tables of three and four.
TURNOUTS = (8, 11, 7, 12, 9)
HEATS = 2


def club_league(actor: Actor, club: Club, slug: str, last_night: Tournament | None) -> None:
    season = create_season(
        actor=actor,
        club=club,
        slug=slug,
        name="Club league",
        tournaments=[last_night] if last_night else [],
        points=[10, 8, 6, 5, 4, 3, 2, 1],
        best=4,
        attendance=1,
        minimum=3,
        planned_nights=len(TURNOUTS) + 1,
    )
    import_nights(actor=actor, season=season, nights=read_nights_upload(source="\n".join(_sheet())).nights)


def _sheet() -> Iterator[str]:
    chance = random.Random("league")
    yield "night,date,heat,table,name,score"
    for night, turnout in enumerate(TURNOUTS, 1):
        day = timezone.localdate() - timedelta(weeks=len(TURNOUTS) + 1 - night)
        present, tables = chance.sample(PLAYERS, turnout), -(-turnout // 4)
        for heat in range(1, HEATS + 1):
            chance.shuffle(present)
            for table in range(tables):
                for name in present[table::tables]:
                    yield f"{night},{day},{heat},{table + 1},{name},{chance.randint(20, 70)}"
