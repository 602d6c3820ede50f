"""The standings: one order and one row an entrant, for pages, the API and exports alike."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from scoring.seating.brackets import bracket_ranks
from scoring.standings import Row
from tournaments.models import Stage, Tournament
from tournaments.services.base.built_once import BuiltOnce
from tournaments.services.base.locks import reread, snapshot
from tournaments.services.base.revisions import standings_revision
from tournaments.services.ranking.brackets import tree_of
from tournaments.services.ranking.results import rank_stage


class Standing(NamedTuple):
    """`stage` is the furthest that the entrant reached, and the figures are that stage's.

    A bracket ranks by progress, not points, so there the points and matches run on from the stage before.
    `decided_by` is "points", a tiebreak, "progress", "place", "seed", or None where nothing parts two rows.
    """

    rank: int
    entrant: int
    player: int | None
    name: str
    bot: str
    status: str
    stage: int
    points: Fraction
    played: int
    tiebreaks: Mapping[str, Fraction | int]
    decided_by: str | None


@dataclass(frozen=True)
class Standings:
    revision: int
    final: bool
    rows: Sequence[Standing]


_standings: BuiltOnce[Standings] = BuiltOnce(size=8)


def standings_of(
    tournament: Tournament, *, after_heat: int | None = None, stage: int | None = None
) -> Standings:
    """As they stand, as they stood after a heat, or as a stage left them. Built once for each revision."""

    def build() -> Standings:
        with snapshot():
            fresh = reread(tournament)
            rows = rank_entrants(fresh, after_heat=after_heat, through_stage=stage)
            later = fresh.heats.none()
            if after_heat is not None:
                later |= fresh.heats.filter(number__gt=after_heat)
            if stage is not None:
                later |= fresh.heats.filter(stage__number__gt=stage)
            final = fresh.state == Tournament.State.FINISHED and not later.exists()
            return Standings(standings_revision(fresh.pk), final, rows)

    return _standings.get((tournament.uid, after_heat, stage), standings_revision(tournament.pk), build)


def tiebreaks_in_force(row: Standing, stage: Stage) -> Mapping[str, Fraction | int]:
    """None in a bracket. A row's figures there are the stage before's, and would not fit its matches."""
    return {} if stage.is_bracket else row.tiebreaks


def rank_entrants(
    tournament: Tournament, *, after_heat: int | None = None, through_stage: int | None = None
) -> list[Standing]:
    """Worked out afresh, for the services that seat from them."""
    entrants = tournament.entrants.admitted()
    lots, people = {}, {}
    for pk, lot, player, name, bot, status in entrants.values_list(
        "pk", "lot", "player_id", "name", "bot", "status"
    ):
        lots[pk], people[pk] = lot, (player, name, bot, status)
    heats = tournament.heats.shown()
    if after_heat is not None:
        heats = heats.filter(number__lte=after_heat)
    begun = set(heats.values_list("stage_id", flat=True))
    first, *later = tournament.stages.all()[:through_stage]

    reached = dict.fromkeys(lots, 1)
    rows: list[Row] = []
    if not (first.has_fixed_field and first.pk in begun):
        rows = rank_stage(first, lots, tournament.tiebreaks, after_heat=after_heat)
    for stage in (first, *later):
        if stage.has_fixed_field and stage.pk in begun:
            top = _rank_fixed_field(stage, lots, rows, after_heat)
            reached.update((row.entrant, stage.number) for row in top)
            rows = _put_above(
                top, rows or [Row(n, pk, Fraction(), 0, {}, "seed") for n, pk in enumerate(lots)]
            )
    standings = []
    for rank, entrant, points, played, tiebreaks, decided_by in rows:
        player, name, bot, status = people[entrant]
        standings.append(
            Standing(
                rank,
                entrant,
                player,
                name,
                bot,
                status,
                reached[entrant],
                points,
                played,
                tiebreaks,
                decided_by,
            )
        )
    return standings


def _rank_fixed_field(
    stage: Stage, lots: Mapping[int, int], earlier: Sequence[Row], after_heat: int | None
) -> list[Row]:
    field = {pk: lots[pk] for pk in stage.qualifiers.values_list("entrant_id", flat=True)}
    tiebreaks = stage.tournament.tiebreaks
    if stage.is_bracket:
        return _rank_bracket(stage, rank_stage(stage, field, (), after_heat=after_heat), earlier, after_heat)
    if stage.number == 1:
        return rank_stage(stage, field, tiebreaks, after_heat=after_heat)
    # What the earlier stage's standings can settle is not left to a lot.
    rows = rank_stage(stage, field, [name for name in tiebreaks if name != "lot"], after_heat=after_heat)
    return [
        row._replace(rank=rank, decided_by=row.decided_by or ("seed" if rank < len(rows) else None))
        for rank, row in enumerate(rows, 1)
    ]


def _rank_bracket(
    stage: Stage, own: Sequence[Row], earlier: Sequence[Row], after_heat: int | None
) -> list[Row]:
    tree = tree_of(stage, after_heat=after_heat)
    before = {row.entrant: row for row in earlier}
    here = {row.entrant: row for row in own}
    rows = []
    for rank, (entrant, decided_by) in enumerate(
        bracket_ranks(tree.bracket, tree.seeds, tree.orders, tree.places), 1
    ):
        row = here[entrant]._replace(rank=rank, decided_by=decided_by)
        if old := before.get(entrant):
            row = row._replace(
                points=row.points + old.points, played=row.played + old.played, tiebreaks=old.tiebreaks
            )
        rows.append(row)
    return rows


def _put_above(top: Sequence[Row], earlier: Sequence[Row]) -> list[Row]:
    """Those who went on, then the rest in the order that they had."""
    went_on = {row.entrant for row in top}
    rows = list(top)
    # Rows that were not neighbours are parted by the weightiest thing that lay between them.
    gap: list[str | None] = ["progress"]
    for row in earlier:
        if row.entrant in went_on:
            gap.append(row.decided_by)
            continue
        weights = ["progress", "place", "points", *row.tiebreaks, "seed"]
        parted_by = next((name for name in weights if name in gap), None)
        rows[-1] = rows[-1]._replace(decided_by=parted_by)
        rows.append(row._replace(rank=len(rows) + 1 if parted_by else rows[-1].rank, decided_by=None))
        gap = [row.decided_by]
    return rows
