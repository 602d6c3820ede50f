"""One stage's confirmed results, read from the database and ranked by `scoring`."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction

from scoring.points import read_scale
from scoring.results import SeatResult, Table
from scoring.standings import Row, rank
from tournaments.models import Seat, SitOut, Stage


def rank_stage(
    stage: Stage,
    lots: Mapping[int, int],
    tiebreaks: Sequence[str],
    *,
    after_heat: int | None,
    tables: Sequence[Table] | None = None,
) -> list[Row]:
    """`tables` takes the place of the stored results."""
    heats = stage.seated_heats.shown()
    if after_heat is not None:
        heats = heats.filter(number__lte=after_heat)
    heat_ids = list(heats.values_list("pk", flat=True))
    sit_outs = list(SitOut.objects.filter(heat__in=heat_ids).values_list("entrant_id", "kind"))
    return rank(
        lots=lots,
        tables=_tables(heat_ids) if tables is None else tables,
        byes=Counter(entrant for entrant, kind in sit_outs if kind == SitOut.Kind.BYE),
        forfeits=Counter(entrant for entrant, kind in sit_outs if kind == SitOut.Kind.FORFEIT),
        adjustments=_adjustments(stage, after_heat),
        scale=read_scale(stage.tournament.scale),
        table_size=stage.table_size,
        tiebreaks=tiebreaks,
    )


def _tables(heat_ids: Sequence[int]) -> list[list[SeatResult]]:
    tables: dict[int, list[SeatResult]] = defaultdict(list)
    seats = Seat.objects.filter(heat__in=heat_ids).confirmed().order_by()
    for match, entrant, place, measure, forfeited in seats.values_list(
        "match_id", "entrant_id", "place", "measure", "forfeited"
    ):
        exact = int(measure) if measure.isdecimal() else Fraction(measure)
        tables[match].append(SeatResult(entrant, place or 0, exact, forfeited))
    return list(tables.values())


def _adjustments(stage: Stage, after_heat: int | None) -> dict[int, Fraction]:
    standing = stage.adjustments.standing()
    if after_heat is not None:
        standing = standing.filter(heat_number__lte=after_heat)
    totals: dict[int, Fraction] = defaultdict(Fraction)
    for entrant, points in standing.values_list("entrant_id", "points"):
        totals[entrant] += Fraction(points)
    return dict(totals)
