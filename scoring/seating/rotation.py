"""Rotation seating: every heat planned at once, whatever the results."""

from collections.abc import Iterator, Sequence

from scoring.seating.casting import cast
from scoring.seating.designs.methods import find_design
from scoring.seating.field import Field
from scoring.seating.layout import Heat
from scoring.seating.placing import Placer, Sketch
from scoring.seating.regulars import part_regulars, recast_regulars
from scoring.seating.request import PastHeat, Request, Seating
from scoring.seating.search import Plan, mend
from scoring.seating.seat_order import balance_seats
from scoring.seating.teams import mix_teams, spread_seats

EFFORT_A_HEAT = 4_000_000
FUNDED_HEATS = (8, 24)  # a search has the effort of at least the first and at most the second


def plan_rotation(request: Request, heats: int, earlier: Sequence[PastHeat] = ()) -> list[Seating]:
    """The next `heats` heats, respecting the request's history.

    `earlier` is what remains of the plan that this one replaces. A tight plan is hard to find again from
    its first heats, so after a drop or a late entry it is often the best place to start from.
    """
    field = Field(request)
    if heats < 1 or not field.sizes:
        return [field.seating([], range(field.count)) for _ in range(heats)]
    effort = EFFORT_A_HEAT * min(max(heats, FUNDED_HEATS[0]), FUNDED_HEATS[1])
    plans: list[Plan] = []
    for sketches in _starts(field, heats, earlier):
        plans.append(mend(field, _place(field, sketches, heats), effort))
        if plans[-1].ideal:
            break
    best = min(plans, key=lambda plan: plan.faults).heats
    best = mix_teams(field, part_regulars(field, recast_regulars(field, best)))
    seated = balance_seats(field, [heat.tables for heat in best])
    spread_seats(field, seated)
    return [field.seating(tables, heat.byes) for tables, heat in zip(seated, best, strict=True)]


def _starts(field: Field, heats: int, earlier: Sequence[PastHeat]) -> Iterator[list[Sketch]]:
    """Sketches to search from. Each is made only if those before it fell short."""
    if not field.request.history and field.width > 1:
        if field.byes:  # a table more, whose players sit out
            yield _from_design(field, len(field.sizes) + 1, heats)
        yield _from_design(field, len(field.sizes), heats)
    yield []
    if earlier:
        sketches: list[Sketch] = [[field.present(table) for table in heat.tables] for heat in earlier]
        # Another order of the same heats is as good, and gives "seat again" something new to show.
        yield [sketches[index] for index in field.random.permutation(len(sketches))]
        if min(field.sizes) < field.width or field.byes:
            yield sketches


def _from_design(field: Field, tables: int, heats: int) -> list[Sketch]:
    design = find_design(tables, field.width, heats)
    sketches = cast(field, design)
    everybody_meets = len(design) * (field.width - 1) == design[0].size - 1
    while everybody_meets and len(sketches) < heats:
        # A round robin comes round in the same order, which keeps rematches far apart. Larger tables are
        # cast afresh, so that the same company does not sit down again.
        sketches += sketches[: len(design)] if field.width == 2 else cast(field, design)
    return sketches


def _place(field: Field, sketches: Sequence[Sketch], heats: int) -> list[Heat]:
    placer = Placer(field)
    return [
        placer.place(sketches[heat] if heat < len(sketches) else [], field.random.permutation(field.count))
        for heat in range(heats)
    ]
