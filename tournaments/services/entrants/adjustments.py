"""Penalties and bonuses."""

from decimal import Decimal

from django.utils import timezone
from django.utils.translation import gettext as _

from tournaments.models import Adjustment, Entrant, Stage
from tournaments.services.base.actors import Actor
from tournaments.services.base.changes import announce
from tournaments.services.base.changes.entrants import PointsAdjusted, PointsRestored
from tournaments.services.base.errors import Invalid, as_invalid
from tournaments.services.base.locks import organising, reread
from tournaments.services.base.text import read_reason
from tournaments.services.progression.reseating import follow_corrections


def adjust_points(
    *, actor: Actor, entrant: Entrant, points: Decimal, reason: str, stage: Stage | None = None
) -> Adjustment:
    """Add points, or take them away, in a stage: by default the latest that the entrant has reached."""
    with organising(actor, entrant.tournament_id) as tournament:
        entrant = reread(entrant)
        if stage is not None and stage.tournament_id != tournament.pk:
            raise Invalid("unknown_stage", _("This tournament has no such stage."), field="stage")
        heat = tournament.heats.shown().last()
        adjustment = Adjustment(
            stage=stage or stage_reached(entrant),
            entrant=entrant,
            points=points,
            reason=read_reason(reason, required=True),
            heat_number=heat.number if heat else 0,
        )
        with as_invalid():
            adjustment.clean_fields()
        if adjustment.points == 0:
            raise Invalid("no_points", _("A penalty or bonus cannot be 0 points."), field="points")
        adjustment.save()
        announce(PointsAdjusted(actor, tournament, entrant, adjustment.signed, reason=reason))
        follow_corrections(actor, tournament)
    return adjustment


def withdraw_adjustment(*, actor: Actor, adjustment: Adjustment, reason: str = "") -> Adjustment:
    with organising(actor, adjustment.stage.tournament_id) as tournament:
        adjustment = reread(adjustment)
        if adjustment.withdrawn_at is None:
            adjustment.withdrawn_at = timezone.now()
            adjustment.save(update_fields=["withdrawn_at"])
            announce(PointsRestored(actor, tournament, adjustment.entrant, adjustment.signed, reason=reason))
            follow_corrections(actor, tournament)
    return adjustment


def stage_reached(entrant: Entrant) -> Stage:
    """The stage in which a penalty or a bonus counts, unless another is named."""
    tournament = entrant.tournament
    heat = tournament.heats.shown().last()
    begun = tournament.stages.filter(number__lte=heat.stage.number if heat else 1)
    return begun.filter(qualifiers__entrant=entrant).last() or begun[0]
