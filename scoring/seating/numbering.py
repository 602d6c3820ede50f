"""Table numbers, with pinned entrants kept at theirs."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import count


def number_tables(tables: Sequence[Sequence[int | None]], pins: Mapping[int, int]) -> dict[int, int]:
    """Map each index in `tables` to a table number.

    Where pins disagree, the claim that suits most entrants wins, then the earlier table. The other tables
    take the lowest free numbers, in order.
    """
    claims = Counter(
        (index, pins[entrant])
        for index, table in enumerate(tables)
        for entrant in table
        if entrant is not None and entrant in pins
    )
    numbers: dict[int, int] = {}
    taken: set[int] = set()
    for (index, number), _ in claims.most_common():
        if index not in numbers and number not in taken:
            numbers[index] = number
            taken.add(number)
    free = (number for number in count(1) if number not in taken)
    return {index: numbers[index] if index in numbers else next(free) for index in range(len(tables))}
