"""Agreeing to a result, or disputing it."""

from collections.abc import Mapping

from django.db.models import F

from tournaments.models import Heat, Match, Tournament
from tournaments.models.match import MatchQuerySet
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.changes import announce
from tournaments.services.base.changes.matches import DisputeSettled, MatchConfirmed, MatchDisputed
from tournaments.services.base.errors import Conflict, Forbidden, ServiceError
from tournaments.services.base.locks import lock_matches, organising
from tournaments.services.base.records import set_status, unconfirmed_status
from tournaments.services.base.text import read_reason
from tournaments.services.matches.match_transaction import changing, require_unconfirmed, require_version
from tournaments.services.progression.progress import move_on
from tournaments.services.progression.reseating import follow_corrections

STATUS_FIELDS = ("status", "version", "dispute", "disputed_by")


def confirm(*, actor: Actor, match: Match, version: int | None = None) -> Match:
    """Make a finished match count. Confirming it again changes nothing."""
    with changing(actor, match) as match:
        if match.status == Match.Status.CONFIRMED and version in (
            None,
            match.version,
            _confirmed_version(match),
        ):
            return match
        require_version(match, version)
        if refusal := why_not_confirm(actor, match):
            raise refusal
        match.dispute, match.disputed_by = "", None
        set_status(actor, match, Match.Status.CONFIRMED)
        match.save(update_fields=STATUS_FIELDS)
        announce(MatchConfirmed(actor, match))
    return match


def confirm_all(*, actor: Actor, heat: Heat, versions: Mapping[int, int] | None = None) -> list[Match]:
    """Confirm the heat's finished, undisputed matches: with `versions` by match id, only those as seen."""
    return _confirm_finished(actor, heat.tournament_id, heat.matches.all(), versions)


def confirm_as_seen(*, actor: Actor, tournament: Tournament, versions: Mapping[int, int]) -> list[Match]:
    """As `confirm_all`, for matches of any of the tournament's heats."""
    return _confirm_finished(actor, tournament.pk, tournament.matches.unconfirmed(), versions)


def why_not_confirm(actor: Actor, match: Match) -> ServiceError | None:
    """For one of the table's players, or an organiser."""
    if not match.finished:
        return Conflict("not_finished", "The match is not finished, so there is no result to confirm.")
    if actor.entrant is None:
        return None
    if match.dispute:
        return Conflict("match_disputed", "The result is disputed. The organiser will settle it.")
    if match.tournament.confirmation == Tournament.Confirmation.ORGANISER:
        return Forbidden("organiser_confirms", "In this tournament the organiser confirms each result.")
    if match.changed_by_id == actor.entrant.pk:
        return Forbidden("second_player", "You made the last change, so someone else has to confirm it.")
    return None


def dispute(*, actor: Actor, match: Match, reason: str, version: int | None = None) -> Match:
    """Call the organiser. The match cannot count until they have settled it."""
    reason = read_reason(reason, required=True)
    with changing(actor, match) as match:
        if (match.dispute, match.disputed_by) == (reason, actor.entrant):
            return match
        require_version(match, version)
        require_unconfirmed(actor, match)
        match.dispute, match.disputed_by = reason, actor.entrant
        set_status(actor, match, Match.Status.DISPUTED)
        match.save(update_fields=STATUS_FIELDS)
        announce(MatchDisputed(actor, match, reason=reason))
    return match


def settle_dispute(*, actor: Actor, match: Match, reason: str = "", version: int | None = None) -> Match:
    """Let the record stand as it now is: a finished match is confirmed, and any other plays on."""
    with changing(actor, match) as match:
        require_organiser(actor, match.tournament.club_id)
        require_version(match, version)
        if not match.dispute:
            raise Conflict("not_disputed", "This match is not disputed.")
        match.dispute, match.disputed_by = "", None
        set_status(actor, match, Match.Status.CONFIRMED if match.finished else unconfirmed_status(match))
        match.save(update_fields=STATUS_FIELDS)
        announce(DisputeSettled(actor, match, reason=reason))
    return match


def _confirmed_version(match: Match) -> int:
    """The version that was agreed to. Confirming advances it, except where a result counts at once."""
    return match.version - 1 if unconfirmed_status(match) == Match.Status.FINISHED else match.version


def _confirm_finished(
    actor: Actor, tournament_id: int, candidates: MatchQuerySet, versions: Mapping[int, int] | None
) -> list[Match]:
    with organising(actor, tournament_id) as tournament:
        waiting = Match.objects.whole().filter(pk__in=lock_matches(candidates), status=Match.Status.FINISHED)
        matches = [each for each in waiting if versions is None or versions.get(each.pk) == each.version]
        for match in matches:
            set_status(actor, match, Match.Status.CONFIRMED)
        if matches:
            confirmed = Match.objects.filter(pk__in=[match.pk for match in matches])
            confirmed.update(status=Match.Status.CONFIRMED, version=F("version") + 1)
            announce(*(MatchConfirmed(actor, match) for match in matches))
            follow_corrections(actor, tournament)
    move_on(tournament.pk)
    return matches
