"""Who goes on to a stage, and with which seed."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from django.utils.translation import ngettext

from tournaments.models import Entrant, Qualifier, Revision, SitOut, Stage, Tournament
from tournaments.services.base.actors import Actor
from tournaments.services.base.errors import Conflict
from tournaments.services.base.locks import reread, snapshot
from tournaments.services.progression.next_heat import fewest_for, next_heat, suited_heats
from tournaments.services.progression.seeding import apply_seeding, in_seeding_order
from tournaments.services.ranking.standings import Standing, rank_entrants


class Cut(NamedTuple):
    """A later stage's field, by seed. It is good for as long as its `basis` stays the same."""

    basis: Hashable
    field: list[int]


def cut_ahead(tournament: Tournament) -> Cut | None:
    """The cut that the next heat needs, if any, made before any lock is taken: ranking can take seconds."""
    with snapshot():
        tournament = reread(tournament)
        upcoming = None if tournament.matches.open().exists() else next_heat(tournament)
        if upcoming and upcoming.begins_stage and upcoming.stage.number > 1:
            return Cut(_basis(upcoming.stage), cut_now(upcoming.stage))
    return None


def begin_stage(actor: Actor, stage: Stage, ahead: Cut | None = None) -> None:
    """Make the cut, and settle how many heats suit the field. The caller holds the tournament's lock."""
    tournament = stage.tournament
    if stage.number == 1:
        apply_seeding(actor, tournament)
    field = cut_now(stage, ahead)
    if len(field) < (needed := fewest_for(stage)):
        message = ngettext(
            "A heat needs %(needed)s entrant present, and there are %(count)s.",
            "A heat needs %(needed)s entrants present, and there are %(count)s.",
            needed,
        )
        raise Conflict("too_few_entrants", message % {"needed": needed, "count": len(field)})
    if stage.has_fixed_field:
        store_qualifiers(stage, field, field)
        stage.passed_over.set(
            tournament.entrants.exclude(status=Entrant.Status.PRESENT).values_list("pk", flat=True)
        )
    stage.suited_heats, stage.plan = suited_heats(stage, len(field)), {}
    stage.save(update_fields=["suited_heats", "plan"])


def cut_now(stage: Stage, ahead: Cut | None = None) -> list[int]:
    """The field, by seed, that a stage would have if it began with those who are present."""
    if ahead and ahead.basis == _basis(stage):
        return ahead.field
    present = list(stage.tournament.entrants.present().values_list("pk", flat=True))
    if stage.number == 1:
        return present[: stage.entrants]
    here = set(present)
    return [row.entrant for row in _qualifying_rows(stage) if row.entrant in here][: stage.entrants]


def field_to_come(stage: Stage) -> list[Entrant]:
    """The field that `begin_stage` would settle on, by seed. Saves nothing."""
    if stage.number == 1:
        seeded = in_seeding_order(stage.tournament)
        return [entrant for entrant in seeded if entrant.status == Entrant.Status.PRESENT][: stage.entrants]
    entrants = stage.tournament.entrants.in_bulk()
    return [entrants[pk] for pk in cut_now(stage)]


def store_qualifiers(stage: Stage, entrants: Sequence[int], earned_by: Sequence[int]) -> None:
    stage.qualifiers.all().delete()
    Qualifier.objects.bulk_create(
        Qualifier(stage=stage, seed=seed, entrant_id=entrant, earned_by_id=earner)
        for seed, (entrant, earner) in enumerate(zip(entrants, earned_by, strict=True), 1)
    )


def cut_made_again(stage: Stage) -> list[int]:
    """Who has earned each seed of a later stage, by the results as they now stand.

    Someone who dropped after the cut keeps their place in it; someone absent at the cut stays out.
    """
    return _earners(stage)[0]


def pass_over_absent(stage: Stage) -> None:
    """Record who was absent when a correction would have brought them in: coming back moves nobody out."""
    outside = stage.tournament.entrants.exclude(qualifications__stage=stage)
    absent = outside.exclude(status=Entrant.Status.PRESENT).exclude(pk__in=stage.passed_over.values("pk"))
    earlier = stage.tournament.matches.filter(heat__stage__number__lt=stage.number)
    if stage.number > 1 and absent.exists() and not earlier.open().exists():
        stage.passed_over.add(*_earners(stage)[1])


def _earners(stage: Stage) -> tuple[list[int], list[int]]:
    """The cut, and those whom it passes over for being absent."""
    seeds = dict(stage.qualifiers.values_list("earned_by_id", "entrant_id"))
    out = {*stage.passed_over.values_list("pk", flat=True), *seeds.values()}
    byes = SitOut.objects.filter(heat__stage=_stage_before(stage), kind=SitOut.Kind.BYE)
    rested = set(byes.values_list("entrant_id", flat=True))
    # One whom the organiser chose to leave out may go home without raising the question again.
    left_out = stage.reseatings.filter(node="", kept=True).values_list("proposal", flat=True).first() or []
    earned: list[int] = []
    absent: list[int] = []
    for row in _qualifying_rows(stage):
        if len(earned) == len(seeds):
            break
        if row.entrant in seeds or (row.entrant in left_out and row.entrant not in out):
            earned.append(row.entrant)
        elif row.entrant not in out and (row.played or row.entrant in rested):
            (earned if row.status == Entrant.Status.PRESENT else absent).append(row.entrant)
    # A correction two stages back can take a qualifier out of the stage between; the field keeps its size.
    return list(dict.fromkeys([*earned, *seeds]))[: len(seeds)], absent


def lot_decides_cut(stage: Stage) -> tuple[Standing, Standing] | None:
    """The last entrant in and the first one out, if nothing that they played for parts them."""
    if stage.number == 1 or stage.entrants is None:
        return None
    present = set(Entrant.objects.in_field(_stage_before(stage)).present().values_list("pk", flat=True))
    rows = _qualifying_rows(stage)
    contending = [index for index, row in enumerate(rows) if row.entrant in present]
    if len(contending) <= stage.entrants:
        return None
    last_in, first_out = contending[stage.entrants - 1 : stage.entrants + 1]
    by_lot = all(row.decided_by in ("lot", None) for row in rows[last_in:first_out])
    return (rows[last_in], rows[first_out]) if by_lot else None


def _basis(stage: Stage) -> Hashable:
    revisions = Revision.objects.values_list("standings", "seating").get(pk=stage.tournament_id)
    return revisions, stage.pk, stage.entrants


def _stage_before(stage: Stage) -> Stage:
    return stage.tournament.stages.get(number=stage.number - 1)


def _qualifying_rows(stage: Stage) -> list[Standing]:
    field = set(Entrant.objects.in_field(_stage_before(stage)).values_list("pk", flat=True))
    rows = rank_entrants(stage.tournament, through_stage=stage.number - 1)
    return [row for row in rows if row.entrant in field]
