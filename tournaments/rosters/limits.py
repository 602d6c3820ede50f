"""What a roster may cost to read."""

from tournaments.limits import MAX_ENTRANTS

MAX_BYTES = 5 * 1024 * 1024
MAX_UNPACKED_BYTES = 50 * 1024 * 1024
MAX_EMAIL_LENGTH = 254
MAX_SEED = 999_999

# Room for titles, repeated headers and many extra columns around the largest field.
MAX_LINES = 3 * MAX_ENTRANTS
MAX_CELLS = 1_000_000
MAX_SHEETS = 30

TOO_MANY = f"The list has more than {MAX_ENTRANTS:,} players, the most that a tournament takes."
