"""A tabu search that swaps players within a heat to mend its faults."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from scoring.seating.arrays import Ints, any_lowest
from scoring.seating.field import Field
from scoring.seating.layout import Faults, Heat, Layout

# Effort is counted in array cells, never by the clock, so that a seed gives one result on any machine.
STEP_OVERHEAD = 12_000
MOST_WEIGHED = 1_500  # swaps weighed in a step, or all of one player's in a field larger than this
MOST_SUSPECTS = 64
PATIENCE = 20  # steps without progress, for each player in each heat
REST = (2, 10)  # steps for which a player who has moved is left alone
LIGHTEST, HEAVIEST, DRIFT = 0.02, 8.0, 1.15  # the weight of unfair turns against repeats


class Plan(NamedTuple):
    faults: Faults
    heats: list[Heat]
    ideal: bool  # known to be unbeatable


def mend(field: Field, heats: Sequence[Heat], effort: int) -> Plan:
    """The best plan found from this start. It is never worse than the start."""
    layout = Layout(field, heats)
    least, best, ideal = layout.faults(), layout.seats.copy(), layout.is_ideal()
    batch = min(max(1, MOST_WEIGHED // field.count), MOST_SUSPECTS)
    cells = layout.table_of.size
    steps = effort // (STEP_OVERHEAD + batch * field.count * (field.width + 4) + cells // 4)
    resting_until = np.where(layout.movable, 0, steps)
    weight, improved = 1.0, 0
    for step in range(steps):
        numbers, players = _suspects(layout, batch)
        if ideal or not len(players) or step - improved > PATIENCE * cells:
            break
        costs = layout.swap_costs(numbers, players).astype(float)
        if layout.turns.exist:
            costs += weight * layout.turns.swap_costs(numbers, players)
        same_table = layout.table_of[numbers] == layout.table_of[numbers, players][:, None]
        costs[same_table | (resting_until[numbers] > step)] = np.inf
        costs[resting_until[numbers, players] > step] += 1
        row, other = divmod(any_lowest(costs, field.random), field.count)
        if costs[row, other] == np.inf:
            continue
        heat, player = int(numbers[row]), int(players[row])
        layout.swap(heat, player, other)
        for moved in (player, other):
            resting_until[heat, moved] = step + field.random.randint(*REST)
        faults = layout.faults()
        if faults < least:
            least, best, ideal, improved = faults, layout.seats.copy(), layout.is_ideal(), step
        # The search may pass through unfair plans. The weight drifts so as to keep it near the border.
        press = layout.turns.unfairness and (field.byes or least.any_repeat or not faults.any_repeat)
        weight = min(HEAVIEST, weight * DRIFT) if press else max(LIGHTEST, weight / DRIFT)
    return Plan(least, layout.heats(best), ideal)


def _suspects(layout: Layout, most: int) -> tuple[Ints, Ints]:
    """Some of the (heat, player) pairs that are part of a fault."""
    blamed = layout.friction > 0
    if layout.turns.unfairness:
        blamed |= layout.turns.out_of_turn() > 0
    cells = np.flatnonzero(blamed & layout.movable)
    if len(cells) > most:
        cells = cells[layout.field.random.randint(len(cells), size=most)]
    return cells // layout.field.count, cells % layout.field.count
