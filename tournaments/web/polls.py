"""The names by which the pad marks its region for the front to keep."""

from tournaments.http.keeping import Stamp, kept

polled = kept

__all__ = ["Stamp", "polled"]
