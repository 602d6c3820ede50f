"""What a file may cost to read."""

from typing import NamedTuple

from roundkeeper.messages import Amount, Message
from tournaments.limits import MAX_ENTRANTS

MAX_BYTES = 5 * 1024 * 1024
MAX_UNPACKED_BYTES = 50 * 1024 * 1024
MAX_EMAIL_LENGTH = 254
MAX_SEED = 999_999

MAX_CELLS = 1_000_000
MAX_SHEETS = 30

TOO_MANY = Message(
    "The list has more than {most} players, the most that a tournament takes.", most=Amount(MAX_ENTRANTS)
)


class LineLimit(NamedTuple):
    most: int
    refusal: str


# Room for titles and repeated headers around the largest field.
MAX_LINES = LineLimit(3 * MAX_ENTRANTS, TOO_MANY)
MAX_RESULT_LINES = LineLimit(
    50_000, Message("The sheet has more than 50,000 rows. Import a few heats at a time.")
)
