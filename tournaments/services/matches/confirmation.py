"""Agreeing to a result, or disputing it."""

from collections.abc import Mapping

from django.db.models import F
from django.utils.translation import gettext as _

from tournaments.models import Dispute, Heat, LateRound, Match, Seat, Tournament
from tournaments.models.match import MatchQuerySet
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.changes import announce
from tournaments.services.base.changes.matches import DisputeSettled, MatchConfirmed, MatchDisputed
from tournaments.services.base.errors import Conflict, Forbidden, Invalid, ServiceError
from tournaments.services.base.locks import lock_matches, organising
from tournaments.services.base.records import close_disputes, set_status, unconfirmed_status
from tournaments.services.base.text import read_reason
from tournaments.services.matches.late_rounds import waiting_at
from tournaments.services.matches.match_transaction import changing, require_unconfirmed, require_version
from tournaments.services.progression.progress import move_on
from tournaments.services.progression.reseating import follow_corrections

STATUS_FIELDS = ("status", "version", "dispute", "disputed_by")
MOST_OPEN_DISPUTES = 20


def confirm(*, actor: Actor, match: Match, seat: int | None = None, version: int | None = None) -> Match:
    """Make a finished match count. Confirming it again changes nothing.

    `seat` is a second player who confirms on the actor's phone, where the tournament allows that.
    """
    with changing(actor, match) as match:
        if match.status == Match.Status.CONFIRMED and version in (
            None,
            match.version,
            _confirmed_version(match),
        ):
            return match
        require_version(match, version)
        second = None if seat is None else _second_player(actor, match, seat)
        if refusal := why_not_confirm(second or actor, match):
            raise refusal
        close_disputes(match, "")
        set_status(actor, match, Match.Status.CONFIRMED)
        match.save(update_fields=STATUS_FIELDS)
        announce(MatchConfirmed(actor, match, second.entrant if second else None))
    return match


def confirm_all(*, actor: Actor, heat: Heat, versions: Mapping[int, int] | None = None) -> list[Match]:
    """Confirm the heat's finished matches, but for any with a dispute or a late round to decide.

    With `versions` by match id, only those that are still as they were seen.
    """
    return _confirm_finished(actor, heat.tournament_id, heat.matches.all(), versions)


def confirm_as_seen(*, actor: Actor, tournament: Tournament, versions: Mapping[int, int]) -> list[Match]:
    """As `confirm_all`, for matches of any of the tournament's heats."""
    return _confirm_finished(actor, tournament.pk, tournament.matches.unconfirmed(), versions)


def why_not_confirm(actor: Actor, match: Match) -> ServiceError | None:
    """The error that confirming would meet, or None. The actor is one of its players or an organiser."""
    if not match.finished:
        return Conflict("not_finished", _("The match is not finished, so there is no result to confirm."))
    if actor.entrant is None:
        return None
    if match.dispute:
        return Conflict("match_disputed", _("The result is disputed. The organiser will settle it."))
    if waiting_at(match):
        return Conflict(
            "late_round_waits", _("A round came late. The organiser will decide whether it counts.")
        )
    if match.tournament.confirmation == Tournament.Confirmation.ORGANISER:
        return Forbidden("organiser_confirms", _("In this tournament the organiser confirms each result."))
    if match.changed_by_id == actor.entrant.pk:
        if not _other_people(actor, match):
            return Forbidden(
                "second_player", _("You are the only person at this table, so the organiser confirms it.")
            )
        return Forbidden("second_player", _("You made the last change, so someone else has to confirm it."))
    return None


def others_who_may_confirm(actor: Actor, match: Match) -> list[Seat]:
    """The players who may confirm the result on this player's phone."""
    if actor.entrant is None or match.tournament.confirmation != Tournament.Confirmation.ONE_PHONE:
        return []
    others = _other_people(actor, match)
    return [seat for seat in others if not why_not_confirm(Actor(entrant=seat.entrant), match)]


def dispute(*, actor: Actor, match: Match, reason: str, version: int | None = None) -> Match:
    """Call the organiser, or add to an earlier call. The match cannot count until they have settled it."""
    reason = read_reason(reason, required=True)
    with changing(actor, match) as match:
        if match.tournament.is_quick:
            raise Conflict("quick_match", _("A quick match has no disputes. Take the round back instead."))
        earlier = list(match.disputes.open())
        if any((each.reason, each.entrant) == (reason, actor.entrant) for each in earlier):
            return match
        require_version(match, version)
        require_unconfirmed(actor, match)
        if len(earlier) >= MOST_OPEN_DISPUTES:
            raise Conflict(
                "too_many_disputes", _("The organiser has been called. Tell them the rest in person.")
            )
        Dispute.objects.create(match=match, entrant=actor.entrant, reason=reason)
        if not match.dispute:
            match.dispute, match.disputed_by = reason, actor.entrant
        set_status(actor, match, Match.Status.DISPUTED)
        match.save(update_fields=STATUS_FIELDS)
        announce(MatchDisputed(actor, match, reason=reason))
    return match


def settle_dispute(*, actor: Actor, match: Match, reason: str = "", version: int | None = None) -> Match:
    """Let the record stand as it now is: a finished match is confirmed, and any other plays on.

    This settles all of the table's disputes, and the table is shown the reason.
    """
    with changing(actor, match) as match:
        require_organiser(actor, match.tournament.club_id)
        require_version(match, version)
        if not match.dispute:
            raise Conflict("not_disputed", _("This match is not disputed."))
        close_disputes(match, reason)
        set_status(actor, match, Match.Status.CONFIRMED if match.finished else unconfirmed_status(match))
        match.save(update_fields=STATUS_FIELDS)
        announce(DisputeSettled(actor, match, reason=reason))
    return match


def _other_people(actor: Actor, match: Match) -> list[Seat]:
    return [seat for seat in match.seats.all() if not seat.bot and seat.entrant != actor.entrant]


def _second_player(actor: Actor, match: Match, seat: int) -> Actor:
    if actor.entrant is None or match.tournament.confirmation != Tournament.Confirmation.ONE_PHONE:
        raise Forbidden("own_phone", _("In this tournament each player confirms on a phone of their own."))
    for other in _other_people(actor, match):
        if other.number == seat:
            return Actor(entrant=other.entrant)
    raise Invalid("second_player", _("No other player sits in seat %(seat)s.") % {"seat": seat}, field="seat")


def _confirmed_version(match: Match) -> int:
    """The version that was agreed to. Confirming advances it, except where a result counts at once."""
    return match.version - 1 if unconfirmed_status(match) == Match.Status.FINISHED else match.version


def _confirm_finished(
    actor: Actor, tournament_id: int, candidates: MatchQuerySet, versions: Mapping[int, int] | None
) -> list[Match]:
    with organising(actor, tournament_id) as tournament:
        waiting = Match.objects.with_heat().filter(
            pk__in=lock_matches(candidates), status=Match.Status.FINISHED
        )
        waiting = waiting.exclude(late_rounds__status=LateRound.Status.WAITING)
        matches = [each for each in waiting if versions is None or versions.get(each.pk) == each.version]
        for match in matches:
            set_status(actor, match, Match.Status.CONFIRMED)
        if matches:
            confirmed = Match.objects.filter(pk__in=[match.pk for match in matches])
            confirmed.update(status=Match.Status.CONFIRMED, version=F("version") + 1)
            announce(*(MatchConfirmed(actor, match) for match in matches))
            follow_corrections(actor, tournament)
    move_on(tournament.pk)
    return list(Match.objects.whole().filter(pk__in=[match.pk for match in matches]))
