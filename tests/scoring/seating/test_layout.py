import random

import numpy as np
import pytest

from scoring.seating.field import APART, Field
from scoring.seating.layout import Layout
from scoring.seating.placing import Placer
from tests.scoring.seating.checks import after, ask, swiss_heats


@pytest.mark.parametrize("fill", ["short", "byes"])
def test_a_swap_costs_what_was_foretold_and_what_a_recount_finds(fill):
    request = ask(14, 4, fill, apart=[(1, 2)])
    field = Field(after(request, swiss_heats(request, 1)))
    placer, chance = Placer(field), random.Random(0)
    layout = Layout(field, [placer.place([], np.arange(14)) for _ in range(3)])

    def totals(layout):
        faults = layout.faults()
        return np.array([faults.repeats + APART * faults.together, layout.turns.unfairness])

    for _ in range(100):
        heat, (first, second) = chance.randrange(3), chance.sample(range(14), 2)
        if layout.table_of[heat, first] == layout.table_of[heat, second]:
            continue
        foretold = totals(layout) + np.array(
            [
                part.swap_costs(np.array([heat]), np.array([first]))[0, second]
                for part in (layout, layout.turns)
            ]
        )
        layout.swap(heat, first, second)
        recount = Layout(field, layout.heats(layout.seats))
        assert list(foretold) == list(totals(layout)) == list(totals(recount))
        assert np.array_equal(layout.friction, recount.friction)
