"""How fast people may sign up.

A venue's phones share one address, so that limit is wide and soon over, and each browser has a narrow one.
Only sign-ups that went through are counted, so one person's mistakes cost nobody anything.
"""

from contextlib import suppress

from django.core.cache import cache
from django.utils.translation import gettext as _

from tournaments.models import Tournament
from tournaments.services.base.errors import ServiceError

SECONDS = 60
PER_BROWSER = 6
PER_ADDRESS = 200


class TooFast(ServiceError):
    status = 429

    def __init__(self, code: str, message: str, *, seconds: int = SECONDS) -> None:
        super().__init__(code, message)
        self.seconds = seconds


class Allowance:
    def __init__(self, tournament: Tournament, *, address: str, browser: str = "") -> None:
        self._limits = {f"sign-ups:{tournament.uid}:address:{address}": PER_ADDRESS}
        if browser:
            self._limits[f"sign-ups:{tournament.uid}:browser:{browser}"] = PER_BROWSER

    def require(self) -> None:
        if any(cache.get(key, 0) >= limit for key, limit in self._limits.items()):
            raise TooFast("too_fast", _("That is a lot of sign-ups at once. Wait a minute, and press again."))

    def spend(self) -> None:
        for key in self._limits:
            if not cache.add(key, 1, SECONDS):
                # The count may run out between the two calls.
                with suppress(ValueError):
                    cache.incr(key)
