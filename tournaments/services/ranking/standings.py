"""The standings: one order and one row an entrant, for pages, the API and exports alike."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple, Protocol

from django.db.models import Exists, F, OuterRef

from scoring.seating.brackets import bracket_ranks
from scoring.standings import Row
from scoring.tiebreaks import Value
from tournaments.models import Entrant, Qualifier, Seat, SitOut, Stage, Tournament
from tournaments.models.readers import name_column, public_names, shows_whole_names
from tournaments.services.base.built_once import BuiltOnce
from tournaments.services.base.locks import reread, snapshot
from tournaments.services.base.revisions import standings_revision
from tournaments.services.ranking.brackets import tree_of
from tournaments.services.ranking.notes import notes_on
from tournaments.services.ranking.results import rank_stage

MOST_COLUMNS = 3


class Standing(NamedTuple):
    """`stage` is the furthest that the entrant reached, and the figures are that stage's.

    A bracket ranks by progress, not points, so there the points and matches run on from the stage before.
    `decided_by` is "points", a tiebreak, "progress", "place", "seed", "attendance", or None where nothing
    parts two rows. `came` is false for someone who dropped, or has not checked in, before any match or bye.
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
    tiebreaks: Mapping[str, Value]
    decided_by: str | None
    came: bool = True

    @property
    def is_listed(self) -> bool:
        """Whether the public pages show the row. They leave out those who dropped without ever playing."""
        return self.came or self.status != Entrant.Status.DROPPED


@dataclass(frozen=True)
class Standings:
    revision: int
    final: bool
    rows: Sequence[Standing]
    # What the results alone do not explain, in whole sentences.
    notes: Sequence[str] = ()


_standings: BuiltOnce[Standings] = BuiltOnce(size=8, revision_of=lambda standings: standings.revision)
_kept_back: BuiltOnce[dict[int, str]] = BuiltOnce(size=8)


def standings_of(
    tournament: Tournament, *, after_heat: int | None = None, stage: int | None = None
) -> Standings:
    """The standings: now, after a heat, or at the end of a stage. Built once for each revision."""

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
            return Standings(standings_revision(fresh.pk), final, rows, notes_on(fresh))

    # Ranked once for everyone, with the organisers' names put in afterwards.
    with public_names():
        shared = _standings.get((tournament.uid, after_heat, stage), standings_revision(tournament.pk), build)
    return _with_whole_names(tournament, shared) if shows_whole_names() else shared


def standings_between(tournament: Tournament, oldest: int, newest: int) -> Standings:
    """Those of any of these revisions, if they are at hand. Otherwise as they stand."""
    at_hand = _standings.latest((tournament.uid, None, None))
    return at_hand if at_hand and oldest <= at_hand.revision <= newest else standings_of(tournament)


def _with_whole_names(tournament: Tournament, standings: Standings) -> Standings:
    differing = tournament.entrants.exclude(name=F("whole_name")).values_list("pk", "whole_name")
    whole = _kept_back.get(tournament.uid, standings.revision, lambda: dict(differing))
    if not whole:
        return standings
    rows = [row._replace(name=whole.get(row.entrant, row.name)) for row in standings.rows]
    return replace(standings, rows=rows, notes=standings.notes and notes_on(tournament))


def tiebreaks_in_force(row: Standing, stage: Stage) -> Mapping[str, Value]:
    """A row's tiebreaks, or none in a bracket, where its figures are those of the stage before."""
    return {} if stage.is_bracket else row.tiebreaks


class Parted(Protocol):
    @property
    def decided_by(self) -> str | None: ...


def telling_tiebreaks(rows: Iterable[Parted], in_force: Iterable[str]) -> list[str]:
    """The few that deserve a column: those that part two of these rows, and the sum of the scores.

    A lot is a number that means nothing by itself.
    """
    telling = {"score", *(row.decided_by for row in rows)} - {"lot"}
    return [name for name in in_force if name in telling][:MOST_COLUMNS]


def rank_entrants(
    tournament: Tournament,
    *,
    after_heat: int | None = None,
    through_stage: int | None = None,
    absent_last: bool = True,
) -> list[Standing]:
    """The rows of the standings, worked out afresh and not cached, for the services that seat from them."""
    entrants = tournament.entrants.admitted()
    lots, people = {}, {}
    for pk, lot, player, name, bot, status in entrants.values_list(
        "pk", "lot", "player_id", name_column(), "bot", "status"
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
                top, rows or [Row(n, pk, Fraction(), 0, {}, "seed") for n, pk in enumerate(lots)], "progress"
            )
    some_away = absent_last and {each[-1] for each in people.values()} != {Entrant.Status.PRESENT}
    absent = _never_came(tournament, begun=bool(begun)) if some_away else {}
    for status in (Entrant.Status.EXPECTED, Entrant.Status.DROPPED):
        if last := {pk for pk, own in absent.items() if own == status}:
            rows = _put_above(_without(rows, last), rows, "attendance")
    return [
        Standing(rank, pk, *people[pk], reached[pk], points, played, tiebreaks, decided_by, pk not in absent)
        for rank, pk, points, played, tiebreaks, decided_by in rows
    ]


def _never_came(tournament: Tournament, *, begun: bool) -> dict[int, str]:
    """The status of those who dropped, or never checked in for play, with no seat or bye that counts.

    Whoever made a later stage's cut keeps their place, or their dropping would make the cut again.
    """
    away = [Entrant.Status.DROPPED, Entrant.Status.EXPECTED] if begun else [Entrant.Status.DROPPED]
    shown, own = tournament.heats.shown(), OuterRef("pk")
    byes = SitOut.objects.filter(entrant=own, heat__in=shown, kind=SitOut.Kind.BYE)
    took_part = Exists(Seat.objects.filter(entrant=own, heat__in=shown)) | Exists(byes)
    entrants = tournament.entrants.filter(
        ~took_part | Exists(Stage.voided.through.objects.filter(entrant=own)),
        ~Exists(Qualifier.objects.filter(entrant=own, stage__number__gt=1)),
        status__in=away,
    )
    return dict(entrants.values_list("pk", "status"))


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


def _put_above(top: Sequence[Row], everyone: Sequence[Row], reason: str) -> list[Row]:
    """The rows of `top`, then the rest in the order that they had. `reason` parts the two."""
    rest = _without(everyone, {row.entrant for row in top}, first_rank=len(top) + 1)
    if not (top and rest):
        return [*top, *rest]
    return [*top[:-1], top[-1]._replace(decided_by=reason), *rest]


def _without(rows: Sequence[Row], entrants: Collection[int], first_rank: int = 1) -> list[Row]:
    """The other rows, ranked afresh. New neighbours are parted by the weightiest thing between them."""
    kept: list[Row] = []
    gap: list[str | None] = []
    for row in rows:
        if row.entrant not in entrants:
            rank = first_rank + len(kept)
            if kept:
                weights = ["attendance", "progress", "place", "points", *row.tiebreaks, "seed"]
                parted_by = next((name for name in weights if name in gap), None)
                kept[-1] = kept[-1]._replace(decided_by=parted_by)
                rank = rank if parted_by else kept[-1].rank
            kept.append(row._replace(rank=rank, decided_by=None))
            gap = []
        gap.append(row.decided_by)
    return kept
