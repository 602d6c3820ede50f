import numpy as np
import pytest

from benchmarks.seating import count_repeats, roomy_heats
from scoring.seating.designs.finite_fields import addition_table, multiplication_table
from scoring.seating.designs.methods import find_design
from scoring.seating.request import PastHeat


def check(tables, size, heats):
    design = find_design(tables, size, heats)
    assert design.shape == (heats, tables, size)
    assert all(sorted(heat.ravel()) == list(range(tables * size)) for heat in design)
    assert count_repeats([PastHeat(heat.tolist()) for heat in design]) == 0


@pytest.mark.parametrize("size", range(2, 9))
def test_every_roomy_number_of_tables_has_a_design(size):
    # Beyond 49 tables, multiplication modulo their number always gives 8 heats.
    for tables in range(size, 51):
        check(tables, size, roomy_heats(tables * size, size))


@pytest.mark.parametrize("case", [(9, 3, 13), (16, 4, 21), (8, 4, 9), (9, 5, 9), (7, 7, 8), (8, 8, 9)])
def test_fields_and_their_groups_give_long_designs(case):
    check(*case)


@pytest.mark.parametrize(("prime", "degree"), [(2, 2), (2, 5), (3, 3), (5, 2), (7, 1)])
def test_a_field_distributes_and_has_no_zero_divisors(prime, degree):
    add, times = addition_table([prime] * degree), multiplication_table(prime, degree)
    assert times[1:, 1:].all()
    assert np.array_equal(times[:, add], add[times[:, :, None], times[:, None, :]])
