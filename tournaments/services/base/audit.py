from typing import Any

from tournaments.models import AuditEntry, Club, Match, Tournament
from tournaments.services.base.actors import Actor
from tournaments.services.base.text import read_reason


def log(
    actor: Actor,
    subject: Club | Tournament | Match,
    action: str,
    summary: str,
    *,
    reason: str = "",
    **data: Any,
) -> None:
    """Write the audit entry for a change. Call it inside the change's transaction."""
    match = subject if isinstance(subject, Match) else None
    owner = subject.tournament if isinstance(subject, Match) else subject
    tournament = owner if isinstance(owner, Tournament) else None
    AuditEntry.objects.create(
        club_id=tournament.club_id if tournament else owner.pk,
        tournament=tournament,
        match=match,
        user=actor.user,
        entrant=actor.entrant,
        actor_name=actor.name,
        action=action,
        summary=f"{match}: {summary}" if match else summary,
        reason=read_reason(reason),
        data=data,
    )
