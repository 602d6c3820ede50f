"""A rotation as plain text, to pin on a wall."""

from collections import Counter
from collections.abc import Iterable, Sequence

from scoring.seating.meetings import meetings
from scoring.seating.request import Seating


def print_out(plan: Sequence[Seating], players: int) -> str:
    """Each heat's tables in seat order, and then how often players meet again."""
    label_width = len(f"Table {max(number for heat in plan for number in heat.tables)}")

    def row(label: str, seats: Iterable[int | None]) -> str:
        return f"  {label:<{label_width}} " + "".join(f"{seat:>{len(str(players)) + 2}}" for seat in seats)

    lines = []
    for number, heat in enumerate(plan, 1):
        lines += [f"Heat {number}", *(row(f"Table {table}", seats) for table, seats in heat.tables.items())]
        lines += [row("Bye", heat.byes), ""] if heat.byes else [""]
    return "\n".join([*lines, _verdict(plan)])


def _verdict(plan: Sequence[Seating]) -> str:
    met = Counter(pair for heat in plan for pair in meetings(heat.tables.values()))
    repeats = met.total() - len(met)
    if not repeats:
        return "Nobody meets twice."
    return f"Repeat meetings: {repeats:,}. No pair meets more than {max(met.values())} times."
