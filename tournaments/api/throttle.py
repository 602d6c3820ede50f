"""Rate limits. A venue's phones share one address, so a caller with a token is counted by that token."""

import time
from typing import Any

from django.conf import settings
from django.core.cache import cache
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from tournaments.api.access import actor_of

MINUTE = 60


class WritesPerMinute(BaseThrottle):
    """Counts in this process. Reads are not limited, and a bad token is refused before it is counted."""

    def allow_request(self, request: Request, view: Any) -> bool:
        if request.method in SAFE_METHODS:
            return True
        actor = actor_of(request)
        if actor.user:
            kind, who = "organiser", str(actor.user.pk)
        elif actor.entrant:
            # A new link starts afresh, in case the old one was replaced because somebody abused it.
            kind, who = "entrant", f"{actor.entrant.pk}.{actor.entrant.token_generation}"
        else:
            kind, who = "address", f"{type(view).__name__}.{request.META.get('REMOTE_ADDR')}"
        key = f"writes:{kind}:{who}:{int(time.time() // MINUTE)}"
        count: int = cache.get(key, 0) + 1
        cache.set(key, count, MINUTE)
        return count <= settings.API_WRITES_PER_MINUTE[kind]

    def wait(self) -> float:
        return MINUTE - time.time() % MINUTE
