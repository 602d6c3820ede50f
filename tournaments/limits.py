"""How large a tournament may be. The engine keeps its own limit on rounds."""

from scoring.seating.brackets.plan import MAX_HEATS as MAX_HEATS

MAX_ENTRANTS = 4096
MAX_STAGES = 8
MAX_NAME = 100
# An entrant's name, with the number that tells namesakes apart.
MAX_LABEL = MAX_NAME + len(f" ({MAX_ENTRANTS})")
MAX_PLACE = 200
# A nickname, or a first name that stands for a whole one.
MAX_NICKNAME = 40
MAX_REASON = 500
# A heat's clock. Slow online play runs to weeks.
MAX_MINUTES = 60 * 24 * 60
MOVE_SECONDS = (5, 7 * 24 * 3600)
