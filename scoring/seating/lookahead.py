"""In a small Swiss, a faultless heat can still force faults on later ones. This steers round dead ends."""

import numpy as np

from scoring.seating.closeness import Distance
from scoring.seating.field import Field
from scoring.seating.layout import Faults, Heat
from scoring.seating.placing import Placer
from scoring.seating.search import Plan, mend

# Looking ahead costs closeness, so it is kept to the fields that need it.
TIGHT_PLAYERS = 20  # these can run out of new opponents
# These can leave the last turns at a short table to players who have already met.
UNEVEN_PLAYERS, UNEVEN_AHEAD = 64, 2
EFFORT = 8_000_000
ALTERNATIVES = 6
WITH_REPEATS = Faults(any_repeat=True)


def leave_room(field: Field, heat: Heat, distance: Distance, heats_after: int) -> Heat:
    """This heat, unless another lets those after it go better. Then the closest such that is found."""
    ahead = min(heats_after, _horizon(field))
    if ahead < 1:
        return heat
    following = _plan_from(field, heat._replace(pinned=frozenset(range(field.count))), ahead).faults
    # A repeat is worth avoiding at the price of an unfair short table. An unfair table is worth avoiding
    # only if that leaves no fault at all.
    worthwhile = WITH_REPEATS if following >= WITH_REPEATS else Faults(unfair_tables=1)
    choices: list[Plan] = []
    while following >= worthwhile and len(choices) < ALTERNATIVES:
        plan = _plan_from(field, heat, ahead)
        if plan.faults >= worthwhile:
            break
        choices.append(plan)

    def cost(plan: Plan) -> tuple[Faults, int]:
        return plan.faults, sum(int(distance(np.array(table)).sum()) for table in plan.heats[0].tables)

    return min(choices, key=cost).heats[0] if choices else heat


def _horizon(field: Field) -> int:
    """How many more heats to look at: never more than could be played without a repeat."""
    if field.width < 2 or len(field.sizes) < field.width:
        return 0
    seats = field.width * (len(field.sizes) + bool(field.byes))
    possible = (seats - 1) // (field.width - 1) - len(field.request.history) - 1
    if field.count <= TIGHT_PLAYERS:
        return possible
    uneven = field.count <= UNEVEN_PLAYERS and field.sizes[-1] < field.width
    return min(possible, UNEVEN_AHEAD) if uneven else 0


def _plan_from(field: Field, heat: Heat, ahead: int) -> Plan:
    placer = Placer(field)
    placer.record(heat)
    later = [placer.place([], field.random.permutation(field.count)) for _ in range(ahead)]
    return mend(field, [heat, *later], EFFORT)
