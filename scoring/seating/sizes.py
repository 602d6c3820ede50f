"""How a field divides into tables."""

from roundkeeper.messages import Listed, Message
from scoring.errors import SetupError

FILLS = ("short", "bots", "byes")


def table_sizes(players: int, *, size: int, smallest: int, fill: str) -> tuple[list[int], int]:
    """The number of entrants at each table, largest first, and the number of byes."""
    if fill not in FILLS:
        raise SetupError(
            Message("The fill must be {fills}, not {given}.", fills=Listed(FILLS, "or"), given=repr(fill))
        )
    if size < max(2, smallest):
        raise SetupError(
            Message("A table needs at least {least} seats, not {size}.", least=max(2, smallest), size=size)
        )
    # House bots make any table legal, so one entrant is enough for theirs.
    fewest = 1 if fill == "bots" else smallest
    seated = players
    if fill == "byes" and players >= size:
        seated -= players % size
    while _tables_for(seated, size) * fewest > seated:
        seated -= 1
    tables = _tables_for(seated, size)
    return [(seated + tables - 1 - table) // tables for table in range(tables)], players - seated


def _tables_for(players: int, size: int) -> int:
    return -(-players // size)
