"""Swiss seating: neighbours in the standings sit together."""

from collections import Counter

from scoring.seating.meetings import meetings
from scoring.seating.numbering import number_tables
from scoring.seating.request import Request, Seating
from scoring.seating.sizes import table_sizes


def seat_swiss(request: Request) -> Seating:
    """Seat the next heat."""
    sizes, bye_count = table_sizes(
        len(request.entrants), size=request.size, smallest=request.smallest, fill=request.fill
    )
    rested = Counter(entrant for heat in request.history for entrant in heat.byes)
    byes = sorted(reversed(request.entrants), key=lambda e: (e in request.pins, rested[e]))[:bye_count]
    met = {pair for heat in request.history for pair in meetings(heat.tables)}
    met.update(meetings(request.apart))
    waiting = [entrant for entrant in request.entrants if entrant not in byes]
    tables: list[tuple[int | None, ...]] = []
    for size in sizes:
        table: list[int] = []
        while len(table) < size:
            table.append(min(waiting[:32], key=lambda a: sum((min(a, b), max(a, b)) in met for b in table)))
            waiting.remove(table[-1])
        tables.append((*table, *[None] * (request.size - size if request.fill == "bots" else 0)))
    numbers = number_tables(tables, request.pins)
    return Seating(dict(sorted((numbers[i], seats) for i, seats in enumerate(tables))), tuple(byes))
