"""How large a tournament may be. The engine keeps its own limit on rounds."""

from scoring.seating.brackets.plan import MAX_HEATS as MAX_HEATS

MAX_ENTRANTS = 4096
MAX_STAGES = 8
MAX_NAME = 100
# An entrant's name, with the number that tells namesakes apart.
MAX_LABEL = MAX_NAME + len(f" ({MAX_ENTRANTS})")
MAX_REASON = 500
MAX_MINUTES = 24 * 60
