"""The ranks of many tournaments at once, for seasons and for a player's history.

A finished tournament's are stored with the revision that they were made for. A reader who finds them behind
works them out in memory, so they are never stale, and the sweep has the worker store them again.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import F, QuerySet

from tournaments.models import FinalRanks, Revision, Tournament
from tournaments.services.base.built_once import BuiltOnce
from tournaments.services.base.locks import lock_tournaments, reread, snapshot
from tournaments.services.ranking.standings import rank_entrants

# After an upgrade every tournament is behind, and the next sweep should not find these still waiting.
MOST_IN_A_SWEEP = 25


class Ranked(NamedTuple):
    """One entrant's final rank. `played` is 0 for someone who never came, and a bot has no `player`."""

    entrant: int
    player: int | None
    rank: int
    points: Fraction
    played: int


_worked_out: BuiltOnce[Sequence[Ranked]] = BuiltOnce(size=256)
_fraction = lru_cache(maxsize=4096)(Fraction)


def ranks_of(tournaments: Iterable[Tournament]) -> dict[int, Sequence[Ranked]]:
    """By tournament id, its entrants in order. It takes one query where all are finished and stored."""
    by_id = {each.pk: each for each in tournaments}
    ranks: dict[int, Sequence[Ranked]] = dict.fromkeys(by_id, ())
    with snapshot():
        found = Revision.objects.filter(pk__in=by_id).values_list(
            "pk", "standings", "tournament__final_ranks__revision", "tournament__final_ranks__rows"
        )
        for pk, revision, stored_at, rows in found:
            if stored_at == revision:
                ranks[pk] = _read(rows)
            else:
                ranks[pk] = _worked_out.get(by_id[pk].uid, revision, partial(_rank, by_id[pk]))
    return ranks


def behind() -> QuerySet[Tournament]:
    """The finished tournaments whose stored ranks are missing or out of date."""
    current = FinalRanks.objects.filter(revision=F("tournament__revision__standings"))
    finished = Tournament.objects.filter(state=Tournament.State.FINISHED, club__clear_after=None)
    return finished.exclude(pk__in=current.values("pk"))


def ids_behind() -> list[int]:
    return list(behind().values_list("pk", flat=True)[:MOST_IN_A_SWEEP])


def store_ranks(tournament_id: int) -> None:
    """Store a finished tournament's ranks. Call it outside any action.

    If a result changes meanwhile, what is stored is out of date again, and the sweep finds that.
    """
    with snapshot():
        tournament = behind().filter(pk=tournament_id).select_related("revision").first()
        if tournament is None:
            return
        rows = [[*row[:3], str(row.points), row.played] for row in _rank(tournament)]
    with transaction.atomic():
        if lock_tournaments(Tournament.objects.filter(pk=tournament_id)):
            stored = {"revision": tournament.revision.standings, "rows": rows}
            FinalRanks.objects.update_or_create(tournament_id=tournament_id, defaults=stored)


def _rank(tournament: Tournament) -> list[Ranked]:
    return [
        Ranked(row.entrant, row.player, row.rank, row.points, row.played if row.came else 0)
        for row in rank_entrants(reread(tournament))
    ]


def _read(rows: Sequence[Any]) -> list[Ranked]:
    return [
        Ranked(entrant, player, rank, _fraction(points), played)
        for entrant, player, rank, points, played in rows
    ]
