from math import ceil, log
from random import Random

import pytest

from scoring.seating.brackets import bracket_ranks, is_over, lineups
from tests.scoring.seating.brackets.checks import SHAPES, check_results, check_tree, plan, random_orders

every_shape = pytest.mark.parametrize("shape", SHAPES, ids=lambda shape: "-".join(map(str, shape.values())))


def check(entrants, shape, smallest, rng):
    bracket = plan(entrants, smallest=smallest, **shape)
    check_tree(bracket, entrants, smallest=smallest, **shape)
    seeds = rng.sample(range(10_000), entrants)
    check_results(bracket, seeds, random_orders(bracket, rng), double=shape["double"])
    return bracket


@every_shape
@pytest.mark.slow
def test_every_small_field_under_every_smallest_table(shape):
    rng = Random(1)
    for smallest in range(2, shape["size"] + 1):
        for entrants in range(smallest, 34 if smallest < 4 else 20):
            check(entrants, shape, smallest, rng)


@every_shape
def test_a_large_field_takes_few_heats(shape):
    rng = Random(str(shape))
    entrants = int(2 ** rng.uniform(6, 11))
    bracket = check(entrants, shape, min(shape["size"], rng.choice([2, 3])), rng)
    ideal = ceil(log(entrants, shape["size"] / shape["advance"]))
    assert bracket.heats <= (2 * ideal + 3 if shape["double"] else ideal + 1)


@pytest.mark.parametrize(
    ("size", "advance", "double", "heats"), [(2, 1, True, 25), (4, 2, False, 11), (8, 7, False, 52)]
)
def test_the_largest_field(size, advance, double, heats):
    assert check(4096, {"size": size, "advance": advance, "double": double}, 2, Random(2)).heats == heats


@every_shape
def test_changing_or_taking_back_a_result_keeps_everyone_in_one_place(shape):
    rng = Random(3)
    bracket, seeds = plan(23, **shape), list(range(100, 123))
    orders = random_orders(bracket, rng)
    for node in rng.choices(bracket.nodes[:-1], k=4):
        del orders[node.key]
        assert not is_over(bracket, seeds, orders)
        assert sorted(entrant for entrant, _ in bracket_ranks(bracket, seeds, orders, {})) == seeds
        assert any(None in lineup for lineup in lineups(bracket, seeds, orders).values())
        orders[node.key] = random_orders(bracket, rng)[node.key]
        check_results(bracket, seeds, orders, double=shape["double"])
