"""Builds a club with many matches and a field of bots, and prints their names as JSON.

It is run with the checkout that is being measured on its path, so it may use only the models and what every
release's `benchmarks.events` has.
"""

import json
import random
import sys
from copy import copy
from datetime import timedelta
from types import ModuleType
from typing import Any
from uuid import uuid4

import django

# The real module would point Django at a new database of its own.
sys.modules["benchmarks.stack.scratch"] = ModuleType("scratch")

ENTRANTS, HEATS, REGULARS = 128, 5, 400


def copied(rows: Any, change: Any) -> dict[int, Any]:
    """Store a copy of each row, with the fields that `change` gives for it. By the original's id."""
    copies = {}
    for row in rows:
        copies[row.pk] = fresh = copy(row)
        fresh._state.fields_cache = {}
        for name, value in {"pk": None, **change(row)}.items():
            setattr(fresh, name, value)
    rows.model.objects.bulk_create(copies.values())
    return copies


def add_earlier_night(night: Any, weeks_ago: int, players: list[int]) -> None:
    """The same results, had by other players."""
    from tournaments.models import Revision, Seat, Tournament

    own = {"uid": uuid4(), "slug": f"night-{weeks_ago}", "state": "finished"}
    [earlier] = copied(Tournament.objects.filter(pk=night.pk), lambda _: own).values()
    Revision.objects.create(tournament=earlier)
    owner = {"tournament": earlier}
    [stage] = copied(night.stages.defer(None), lambda _: owner | {"heats": HEATS}).values()
    entrants = copied(night.entrants.all(), lambda _: owner | {"player_id": players.pop()})
    ago, closed = timedelta(weeks=weeks_ago), owner | {"stage": stage, "status": "closed"}
    heats = copied(night.heats.all(), lambda heat: closed | {"published_at": heat.published_at - ago})
    matches = copied(night.matches.all(), lambda match: owner | {"heat": heats[match.heat_id]})
    copied(
        Seat.objects.filter(match__tournament=night),
        lambda seat: {
            "heat": heats[seat.heat_id],
            "match": matches[seat.match_id],
            "entrant": entrants[seat.entrant_id],
        },
    )


def main() -> None:
    django.setup()
    from benchmarks.events import analyse, make_tournament, played, publish, tables_of
    from tournaments.models import Player

    night, chance = played(ENTRANTS, HEATS), random.Random(1)
    Player.objects.bulk_create(
        Player(club=night.club, name=f"Regular {n}") for n in range(REGULARS - ENTRANTS)
    )
    players = list(night.club.players.order_by("pk").values_list("pk", flat=True))
    for weeks_ago in range(1, int(sys.argv[1]) // night.matches.count()):
        add_earlier_night(night, weeks_ago, chance.sample(players, ENTRANTS))
    tables, bots = tables_of(publish(night)), make_tournament(1024, bot="expert")
    analyse()
    json.dump({"players": players[:ENTRANTS], "tables": tables, "bots": bots.slug}, sys.stdout)


if __name__ == "__main__":
    main()
