"""Every write is announced as a change: a typed fact about something that was done.

    with acting():
        entrant.save()
        announce(Dropped(actor, tournament, entrant, reason=reason))

The kind of change, not the service, says what follows: its line in the history, and which revisions it
advances. The kinds are in `matches`, `heats`, `entrants`, `imports`, `seasons` and `clubs`.
"""

from tournaments.services.base.changes import (
    accounts,
    calls,
    clubs,
    entrants,
    heats,
    imports,
    matches,
    privacy,
    seasons,
    subscribers,
)
from tournaments.services.base.changes.announcing import acting, announce, rehearsing
from tournaments.services.base.changes.change import KINDS, Change, Touches

__all__ = [
    "KINDS",
    "Change",
    "Touches",
    "accounts",
    "acting",
    "announce",
    "calls",
    "clubs",
    "entrants",
    "heats",
    "imports",
    "matches",
    "privacy",
    "rehearsing",
    "seasons",
    "subscribers",
]
