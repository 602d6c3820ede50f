"""One stage's confirmed results, read from the database and ranked by `scoring`."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from scoring.points import Scale, read_scale
from scoring.results import SeatResult, Table
from scoring.standings import Row, rank
from scoring.tally import HeatResults, running_totals
from scoring.tiebreaks import TIEBREAKS, Tiebreak, tiebreaks_for
from scoring.voiding import struck_out
from tournaments.models import Seat, SitOut, Stage, Tournament
from tournaments.services.base.games import games_in, score_kind_of

# The arguments of `seat_result`, as fields of a seat.
SEAT_FIELDS = ("entrant_id", "place", "measure", "forfeited", "score")


def rank_stage(
    stage: Stage,
    lots: Mapping[int, int],
    tiebreaks: Sequence[str],
    *,
    after_heat: int | None,
    tables: Sequence[Table] | None = None,
) -> list[Row]:
    """Rank a stage's entrants by its stored results, or by `tables` if those are given."""
    tables, byes, forfeits, adjustments = results_in(stage, after_heat=after_heat, tables=tables)
    return rank(
        lots=lots,
        tables=tables,
        byes=byes,
        forfeits=forfeits,
        adjustments=adjustments,
        scale=scale_in(stage),
        table_size=stage.table_size,
        tiebreaks=tiebreaks,
        lowest_wins=stage.playing_in(1).lowest_wins,
    )


def results_in(stage: Stage, *, after_heat: int | None, tables: Sequence[Table] | None = None) -> HeatResults:
    """All that counts in a stage, without the leavers who are struck out of it."""
    heats = stage.seated_heats.shown()
    if after_heat is not None:
        heats = heats.filter(number__lte=after_heat)
    heat_ids = list(heats.values_list("pk", flat=True))
    byes, forfeits = _sit_outs(heat_ids)
    tables = _tables(heat_ids) if tables is None else tables
    if leavers := voided_in(stage):
        left = [struck_out(table, leavers) for table in tables]
        tables = [table for table in left if len(table) > 1]
        for (alone,) in (table for table in left if len(table) == 1):
            if alone.entrant is not None:
                (forfeits if alone.forfeited else byes)[alone.entrant] += 1
        for leaver in leavers:
            del byes[leaver], forfeits[leaver]
    return HeatResults(tables, byes, forfeits, _adjustments(stage, after_heat))


def voided_in(stage: Stage) -> set[int]:
    """The leavers who are struck out of the stage's results."""
    return set(stage.voided.values_list("pk", flat=True)) if stage.format == Stage.Format.ROTATION else set()


def points_going_in(stage: Stage, entrants: Sequence[int]) -> list[Mapping[int, Fraction]]:
    """For each of the stage's heats so far, everyone's points as it began."""
    heats = list(stage.seated_heats.values_list("pk", "number"))
    played = [HeatResults(_tables([pk]), *_sit_outs([pk]), _adjustments(stage, n)) for pk, n in heats[:-1]]
    after_each = running_totals(entrants, played, scale=scale_in(stage), table_size=stage.table_size)
    return [{}, *after_each] if heats else []


def scale_in(stage: Stage) -> Scale:
    """The scale of points for a stage.

    A later bracket's points are added to those of the stage before. They cannot be added to a mean or to a
    best few, so with such a scale none of its results count.
    """
    scale = read_scale(stage.tournament.scale)
    is_plain_sum = scale.best is None and scale.total == "sum"
    return scale if is_plain_sum or not stage.is_bracket or stage.number == 1 else replace(scale, best=0)


def tiebreaks_of(tournament: Tournament) -> dict[str, Tiebreak]:
    """The tournament's tiebreaks in its order, in its game's words."""
    uses_scores = any(TIEBREAKS[name].uses_scores for name in tournament.tiebreaks)
    kind = score_kind_of(games_in(tournament)) if uses_scores else None
    worded = tiebreaks_for(kind.label, lowest_wins=kind.lowest_wins) if kind else TIEBREAKS
    return {name: worded[name] for name in tournament.tiebreaks}


def seat_result(
    entrant: int | None, place: int | None, measure: str, forfeited: bool, score: str
) -> SeatResult:
    return SeatResult(entrant, place or 0, _exact(measure), forfeited, _exact(score) if score else None)


@lru_cache(maxsize=1024)
def _exact(stored: str) -> int | Fraction:
    return Fraction(stored) if "/" in stored else int(stored)


def _tables(heat_ids: Sequence[int]) -> list[list[SeatResult]]:
    tables: dict[int, list[SeatResult]] = defaultdict(list)
    # Naming the heats twice keeps PostgreSQL from reading the matches of every tournament.
    seats = Seat.objects.filter(heat__in=heat_ids, match__heat__in=heat_ids).confirmed().order_by()
    for match, entrant, place, measure, forfeited, score in seats.values_list("match_id", *SEAT_FIELDS):
        tables[match].append(seat_result(entrant, place, measure, forfeited, score))
    return list(tables.values())


def _sit_outs(heat_ids: Sequence[int]) -> tuple[Counter[int], Counter[int]]:
    """How many byes each entrant has had, and how many forfeits away from any table."""
    sit_outs = list(SitOut.objects.filter(heat__in=heat_ids).values_list("entrant_id", "kind"))
    return (
        Counter(entrant for entrant, kind in sit_outs if kind == SitOut.Kind.BYE),
        Counter(entrant for entrant, kind in sit_outs if kind == SitOut.Kind.FORFEIT),
    )


def _adjustments(stage: Stage, after_heat: int | None) -> dict[int, Fraction]:
    standing = stage.adjustments.standing()
    if after_heat is not None:
        standing = standing.filter(heat_number__lte=after_heat)
    totals: dict[int, Fraction] = defaultdict(Fraction)
    for entrant, points in standing.values_list("entrant_id", "points"):
        totals[entrant] += Fraction(points)
    return dict(totals)
