"""A table's call for an organiser to come over.

Unlike a dispute it holds nothing up, and leaves the match's version alone: nobody's round or confirmation is
refused because a neighbour raised their hand.
"""

from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext as _

from tournaments.models import Match, Tournament
from tournaments.models.match import MatchQuerySet
from tournaments.services.base.actors import Actor
from tournaments.services.base.changes import announce
from tournaments.services.base.changes.calls import CallAnswered, CallWithdrawn, OrganiserCalled
from tournaments.services.base.errors import Conflict
from tournaments.services.matches.match_transaction import changing


def call_organiser(*, actor: Actor, match: Match) -> Match:
    """A table that is calling already keeps its place in the queue."""
    with changing(actor, match) as match:
        if match.tournament.is_quick:
            raise Conflict("quick_match", _("A quick match has nobody to call."))
        if match.called_at is None:
            match.called_at = timezone.now()
            match.save(update_fields=["called_at"])
            announce(OrganiserCalled(actor, match))
    return match


def close_call(*, actor: Actor, match: Match, called_at: datetime | None = None) -> Match:
    """An organiser has been, or the table no longer needs one. With `called_at`, a later call stays."""
    with changing(actor, match) as match:
        if match.called_at is not None and called_at in (None, match.called_at):
            match.called_at = None
            match.save(update_fields=["called_at"])
            announce((CallWithdrawn if actor.entrant else CallAnswered)(actor, match))
    return match


def open_calls(tournament: Tournament) -> MatchQuerySet:
    """The tables that are waiting, the longest first."""
    return Match.objects.with_heat().filter(tournament=tournament).calling()
