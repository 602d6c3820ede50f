"""How large a tournament may be. The engine keeps its own limit on rounds."""

MAX_ENTRANTS = 4096
MAX_HEATS = 64
MAX_STAGES = 8
MAX_NAME = 100
MAX_REASON = 500
MAX_MINUTES = 24 * 60
