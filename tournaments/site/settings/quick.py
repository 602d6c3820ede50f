"""Quick matches: whether anyone may start one, how many, and for how long they are kept."""

from tournaments.site.settings.environment import checked

_ON, _OFF = ("on", "true", "yes", "1"), ("off", "false", "no", "0")


def _from_one_to(most: int, name: str, default: int) -> int:
    must = f"be a whole number from 1 to {most}"
    return int(checked(name, str(default), lambda text: 1 <= int(text) <= most, must))


QUICK_MATCHES = (
    checked(
        "ROUNDKEEPER_QUICK_MATCHES", "on", lambda text: text.lower() in _ON + _OFF, "be on or off"
    ).lower()
    in _ON
)
QUICK_DAYS = _from_one_to(3650, "ROUNDKEEPER_QUICK_DAYS", 30)
QUICK_PER_HOUR = _from_one_to(100_000, "ROUNDKEEPER_QUICK_PER_HOUR", 60)
