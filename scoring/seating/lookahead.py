"""In a small Swiss, a heat with no repeats can still force some later. This steers round such dead ends."""

import numpy as np

from scoring.seating.closeness import Distance
from scoring.seating.field import Field
from scoring.seating.layout import Faults, Heat
from scoring.seating.placing import Placer
from scoring.seating.search import mend

# Larger fields have room to spare, and looking ahead would cost them closeness for nothing.
MOST_PLAYERS = 20
EFFORT = 10_000_000
ALTERNATIVES = 8
WITH_REPEATS = Faults(any_repeat=True)


def leave_room(field: Field, heat: Heat, distance: Distance, heats_after: int) -> Heat:
    """This heat if those after it can do without repeats, or else the closest found that lets them."""
    if field.count > MOST_PLAYERS or len(field.sizes) < max(2, field.width) or field.width < 2:
        return heat
    parts = field.width * (len(field.sizes) + bool(field.byes))
    ahead = min(heats_after, (parts - 1) // (field.width - 1) - len(field.request.history) - 1)
    if ahead < 1 or _followed(field, heat._replace(pinned=frozenset(range(field.count))), ahead):
        return heat
    choices: list[Heat] = []
    while len(choices) < ALTERNATIVES and (choice := _followed(field, heat, ahead)):
        choices.append(choice)
    return min(
        choices,
        key=lambda choice: sum(distance(np.array(table)).sum() for table in choice.tables),
        default=heat,
    )


def _followed(field: Field, heat: Heat, ahead: int) -> Heat | None:
    """The first heat of a plan without repeats, if a search from this heat finds one."""
    placer = Placer(field)
    placer.record(heat)
    later = [placer.place([], field.random.permutation(field.count)) for _ in range(ahead)]
    plan = mend(field, [heat, *later], EFFORT)
    return plan.heats[0] if plan.faults < WITH_REPEATS else None
