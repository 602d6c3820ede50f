"""Voiding a leaver's matches in a rotation, so that it does not matter who met them before they left."""

from django.utils.translation import gettext as _

from tournaments.models import Entrant, Stage
from tournaments.services.base.actors import Actor
from tournaments.services.base.changes import announce
from tournaments.services.base.changes.entrants import MatchesRestored, MatchesVoided
from tournaments.services.base.errors import Conflict, ServiceError
from tournaments.services.base.locks import organising, reread
from tournaments.services.entrants.adjustments import stage_reached
from tournaments.services.progression.reseating import follow_corrections


def void_matches(*, actor: Actor, entrant: Entrant, reason: str = "") -> Entrant:
    """Score each of their tables without them. The records stay, and so do the ratings."""
    with organising(actor, entrant.tournament_id) as tournament:
        entrant = reread(entrant)
        if not entrant.voided_in.exists():
            if refusal := why_not_void(entrant):
                raise refusal
            stage_reached(entrant).voided.add(entrant)
            announce(MatchesVoided(actor, tournament, entrant, reason=reason))
            follow_corrections(actor, tournament)
    return entrant


def restore_matches(*, actor: Actor, entrant: Entrant, reason: str = "") -> Entrant:
    with organising(actor, entrant.tournament_id) as tournament:
        entrant = reread(entrant)
        if entrant.voided_in.exists():
            entrant.voided_in.clear()
            announce(MatchesRestored(actor, tournament, entrant, reason=reason))
            follow_corrections(actor, tournament)
    return entrant


def why_not_void(entrant: Entrant) -> ServiceError | None:
    if entrant.status != Entrant.Status.DROPPED:
        return Conflict("not_dropped", _("%(entrant)s has not left. Drop them first.") % {"entrant": entrant})
    stage = stage_reached(entrant)
    if stage.format != Stage.Format.ROTATION:
        return Conflict(
            "not_rotation", _("Only a rotation’s matches can be voided: other formats seat by results.")
        )
    if not entrant.seats.filter(heat__in=stage.seated_heats.shown()).exists():
        return Conflict("no_matches", _("%(entrant)s has no matches in this stage.") % {"entrant": entrant})
    return None
