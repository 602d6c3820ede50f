"""How the totals in the standings came about: every result, what it earned, and whether it counts."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import Literal, NamedTuple

from django.utils.translation import gettext as _

from scoring.earnings import seat_points
from scoring.points import Scale
from scoring.voiding import struck_out
from tournaments.models import Qualifier, Seat, SitOut, Stage, Tournament
from tournaments.services.base.errors import NotFound
from tournaments.services.base.locks import snapshot
from tournaments.services.ranking.results import SEAT_FIELDS, scale_in, seat_result, voided_in
from tournaments.services.ranking.standings import Standing, rank_entrants, standings_of


class Entry(NamedTuple):
    """One line of an account. A forfeit has a `match` only if the seat stayed in it.

    `for_score` is the part of `points` that the score earned. `counted` says whether the entry is in its
    stage's total, and `toward_total` is what it adds to the entrant's points in the standings.
    """

    kind: Literal["match", "bye", "forfeit", "penalty", "bonus"]
    heat: int
    points: Fraction
    match: int | None = None
    table: int | None = None
    place: int | None = None
    score: int | Fraction | None = None
    for_score: Fraction = Fraction(0)
    reason: str = ""
    counted: bool = True
    toward_total: Fraction = Fraction(0)

    @property
    def for_place(self) -> Fraction:
        return self.points - self.for_score


class StageAccount(NamedTuple):
    """`in_total` is false for a stage after which the entrant's points started afresh."""

    stage: Stage
    scale: Scale
    results: Sequence[Entry]
    adjustments: Sequence[Entry]
    # What the results that count come to: their sum, or their mean.
    earned: Fraction
    in_total: bool

    @property
    def entries(self) -> list[Entry]:
        return [*self.results, *self.adjustments]

    @property
    def points(self) -> Fraction:
        return self.earned + sum(entry.points for entry in self.adjustments)


class Account(NamedTuple):
    standing: Standing
    stages: Sequence[StageAccount]


def account_of(tournament: Tournament, entrant: int, *, stage: int | None = None) -> Account:
    """One row of the standings, opened: as they stand, or as a stage left them."""
    with snapshot():
        for row in standings_of(tournament, stage=stage).rows:
            if row.entrant == entrant:
                return _accounts(tournament, [row], stage, entrant=entrant)[0]
    raise NotFound("not_found", _("There is no such entrant in the standings."))


def all_accounts(tournament: Tournament) -> list[Account]:
    """Every entrant's account, in the order of the standings. The caller holds a snapshot."""
    return _accounts(tournament, rank_entrants(tournament), None)


def _accounts(
    tournament: Tournament, rows: Sequence[Standing], through_stage: int | None, **only: int
) -> list[Account]:
    stages = list(tournament.stages.all()[:through_stage])
    qualifiers = Qualifier.objects.filter(stage__tournament=tournament, **only)
    qualified = set(qualifiers.values_list("stage__number", "entrant_id"))
    books = [(stage, scale_in(stage)) for stage in stages]
    entries = [(_results(stage, scale, only), _adjustments(stage, only)) for stage, scale in books]
    accounts = []
    for row in rows:
        ranked_in = [
            stage
            for stage in stages[: row.stage]
            if not stage.has_fixed_field or (stage.number, row.entrant) in qualified
        ]
        # Only a bracket carries points on. Any other stage starts from nothing.
        afresh = max((stage.number for stage in ranked_in if not stage.is_bracket), default=1)
        parts = [
            _settle(
                stage,
                scale,
                results.get(row.entrant, []),
                adjustments.get(row.entrant, []),
                in_total=stage in ranked_in and stage.number >= afresh,
            )
            for (stage, scale), (results, adjustments) in zip(books, entries, strict=True)
        ]
        accounts.append(Account(row, [part for part in parts if part.entries]))
    return accounts


def _settle(
    stage: Stage, scale: Scale, results: Sequence[Entry], adjustments: Sequence[Entry], *, in_total: bool
) -> StageAccount:
    points = [entry.points for entry in results]
    counting = scale.counting(points)
    weight = Fraction(in_total, (sum(counting) or 1) if scale.total == "mean" else 1)
    return StageAccount(
        stage,
        scale,
        [
            entry._replace(counted=counts, toward_total=entry.points * weight * counts)
            for entry, counts in zip(results, counting, strict=True)
        ],
        [entry._replace(toward_total=entry.points * in_total) for entry in adjustments],
        scale.total_of(points),
        in_total,
    )


def _results(stage: Stage, scale: Scale, only: Mapping[str, int]) -> Mapping[int, list[Entry]]:
    """Each entrant's matches, byes and forfeits, in order of play."""
    results, leavers = defaultdict(list), voided_in(stage)
    for entrant, entry in _at_tables(stage, scale, only, leavers):
        results[entrant].append(entry)
    sit_outs = SitOut.objects.filter(heat__in=stage.seated_heats.shown(), **only).exclude(entrant__in=leavers)
    for entrant, kind, heat in sit_outs.values_list("entrant_id", "kind", "heat__number"):
        if kind == SitOut.Kind.BYE:
            results[entrant].append(Entry("bye", heat, scale.bye_points(stage.table_size)))
        else:
            results[entrant].append(Entry("forfeit", heat, scale.forfeit))
    return {entrant: sorted(own, key=attrgetter("heat")) for entrant, own in results.items()}


def _at_tables(
    stage: Stage, scale: Scale, only: Mapping[str, int], leavers: set[int]
) -> Iterator[tuple[int, Entry]]:
    seats = Seat.objects.filter(heat__stage=stage).confirmed()
    if only:
        seats = seats.filter(match__in=Seat.objects.filter(**only).values("match"))
    rows = seats.values_list("match_id", "heat__number", "match__table", *SEAT_FIELDS)
    tables = {
        where: struck_out([seat_result(*row[3:]) for row in group], leavers)
        for where, group in groupby(rows, itemgetter(0, 1, 2))
    }
    for (_stage, heat, _match), table in tables.items():
        if len(table) == 1 and (alone := table[0].entrant) is not None:
            bye = Entry("bye", heat, scale.bye_points(stage.table_size))
            yield alone, Entry("forfeit", heat, scale.forfeit) if table[0].forfeited else bye
    tables = {where: table for where, table in tables.items() if len(table) > 1}
    played = list(tables.values())
    for_places = seat_points(played, replace(scale, per_score=Fraction(0), per_mean=Fraction(0)))
    for ((match, heat, number), table), *earned in zip(
        tables.items(), seat_points(played, scale), for_places, strict=True
    ):
        for seat, points, for_place in zip(table, *earned, strict=True):
            if seat.entrant is not None:
                kind: Literal["forfeit", "match"] = "forfeit" if seat.forfeited else "match"
                yield (
                    seat.entrant,
                    Entry(kind, heat, points, match, number, seat.place, seat.score, points - for_place),
                )


def _adjustments(stage: Stage, only: Mapping[str, int]) -> Mapping[int, list[Entry]]:
    adjustments = defaultdict(list)
    for each in stage.adjustments.standing().filter(**only):
        adjustments[each.entrant_id].append(
            Entry(
                "penalty" if each.points < 0 else "bonus",
                each.heat_number,
                Fraction(each.points),
                reason=each.reason,
            )
        )
    return adjustments
