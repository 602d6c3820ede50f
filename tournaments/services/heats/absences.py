"""An entrant who does not turn up, or leaves in mid-match. They forfeit, whatever happens to the seat."""

from dataclasses import replace

from django.utils.translation import gettext as _

from games.records import Ending
from tournaments.models import Entrant, Heat, Match, SitOut
from tournaments.services.base.actors import Actor
from tournaments.services.base.changes import announce
from tournaments.services.base.changes.heats import SeatForfeited, SeatReplaced
from tournaments.services.base.errors import Conflict
from tournaments.services.base.locks import lock_match, reread
from tournaments.services.base.records import record_of
from tournaments.services.heats.seats import (
    rearranging,
    require_free,
    require_hands_unseen,
    require_not_voided,
)
from tournaments.services.matches.match_transaction import require_version
from tournaments.services.matches.rulings import set_ending
from tournaments.services.progression.lineups import awaits_people, lineup_of, passes_hands_on, reseat


def forfeit(*, actor: Actor, match: Match, seat: int, reason: str = "", version: int | None = None) -> Match:
    """Before play, the others play on without the seat if the game allows it. Otherwise the match ends."""
    with rearranging(actor, match.heat) as heat:
        match, leaver = _open_seat(match, seat, version)
        lineup = [entrant for entrant in lineup_of(match) if entrant != leaver]
        if awaits_people(match) and len(lineup) in match.table_sizes and any(lineup):
            if heat.stage.duplicate and passes_hands_on(match, lineup):
                message = _("In duplicate mode each seat keeps its hands, so give this one to a house bot.")
                raise Conflict("hands_dealt", message)
            SitOut.objects.create(heat=heat, entrant=leaver, kind=SitOut.Kind.FORFEIT)
            match.steps = []
            match.save(update_fields=["steps"])
            (match,) = reseat(actor, {match: lineup})
        else:
            ending = record_of(match).ending or Ending()
            if ending.places:
                raise Conflict("ruling_stands", _("Withdraw the declared places first."))
            set_ending(actor, match, replace(ending, forfeits=tuple(sorted({*ending.forfeits, seat}))))
        announce(SeatForfeited(actor, match, leaver, reason=reason))
    return match


def replace_entrant(
    *,
    actor: Actor,
    match: Match,
    seat: int,
    substitute: Entrant | None = None,
    reason: str = "",
    version: int | None = None,
) -> Match:
    """Hand a seat, as it stands, to a substitute or else to a house bot."""
    with rearranging(actor, match.heat) as heat:
        match, leaver = _open_seat(match, seat, version)
        if match.finished:
            raise Conflict("match_finished", _("The match is finished, so there is nothing left to play."))
        if substitute:
            substitute = _bring_in(heat, reread(substitute), leaver)
        if not heat.stage.has_fixed_field or heat.stage.qualifiers.filter(entrant=leaver).exists():
            SitOut.objects.create(heat=heat, entrant=leaver, kind=SitOut.Kind.FORFEIT)
        (match,) = reseat(actor, {match: [substitute if who == leaver else who for who in lineup_of(match)]})
        handed_over = match.seats.all()[seat - 1]
        handed_over.left_by = leaver
        handed_over.save(update_fields=["left_by"])
        announce(SeatReplaced(actor, match, seat, leaver, substitute, reason=reason))
    return match


def _open_seat(match: Match, seat: int, version: int | None) -> tuple[Match, Entrant]:
    match = lock_match(match.pk)
    require_version(match, version)
    if match.heat.status == Heat.Status.DRAFT:
        raise Conflict(
            "heat_is_draft",
            _("%(heat)s is a draft. Drop the entrant and seat it again.") % {"heat": match.heat},
        )
    leaver = dict(enumerate(lineup_of(match), 1)).get(seat)
    if leaver is None:
        raise Conflict(
            "no_entrant",
            _("No entrant sits in seat %(seat)s at table %(table)s.") % {"seat": seat, "table": match.table},
            field="seat",
        )
    return match, leaver


def _bring_in(heat: Heat, substitute: Entrant, leaver: Entrant) -> Entrant:
    """Where the field is fixed, an outsider takes over the leaver's seed for the rest of the stage."""
    stage = heat.stage
    require_free(heat, substitute)
    require_hands_unseen(heat, substitute)
    require_not_voided(substitute)
    qualified = stage.qualifiers.filter(entrant=substitute).exists()
    if stage.is_bracket and qualified:
        raise Conflict(
            "bracket_decides",
            _("%(substitute)s has a place of their own in this bracket.") % {"substitute": substitute},
        )
    if stage.has_fixed_field and not qualified:
        if leaver.seats.filter(heat__stage=stage).exclude(heat=heat).exists():
            raise Conflict(
                "leaver_has_played",
                _("%(leaver)s has played in this stage, so nobody can take their seed.") % {"leaver": leaver},
            )
        stage.qualifiers.filter(entrant=leaver).update(entrant=substitute)
    heat.sit_outs.filter(entrant=substitute).delete()
    substitute.status = Entrant.Status.PRESENT
    substitute.save(update_fields=["status"])
    return substitute
