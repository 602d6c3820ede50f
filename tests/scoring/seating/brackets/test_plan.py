from random import Random

import pytest

from scoring.errors import SetupError
from scoring.seating.brackets import lineups
from tests.scoring.seating.brackets.checks import SHAPES, by_seed, plan, play, random_orders


def as_seeded(bracket, entrants):
    """Each heat's tables, if every result follows the seeding."""
    seeds = range(1, entrants + 1)
    filled = lineups(bracket, seeds, play(bracket, seeds, by_seed)[0])
    return [[filled[node.key] for node in bracket.in_heat(heat + 1)] for heat in range(bracket.heats)]


def test_sixteen_at_fours_are_snaked_and_then_split_up():
    assert as_seeded(plan(16, 4, 2), 16) == [
        [(1, 8, 9, 16), (2, 7, 10, 15), (3, 6, 11, 14), (4, 5, 12, 13)],
        [(1, 4, 6, 7), (2, 3, 5, 8)],
        [(1, 2, 3, 4)],
    ]


@pytest.mark.parametrize(
    ("entrants", "size", "advance", "smallest", "heats"),
    [
        (6, 2, 1, 2, [[(3, 6), (4, 5)], [(1, 4), (2, 3)], [(1, 2)]]),
        (6, 4, 2, 2, [[(3, 4, 5, 6)], [(1, 2, 3, 4)]]),
        (5, 4, 1, 2, [[(4, 5)], [(1, 2, 3, 4)]]),
        (5, 4, 1, 3, [[(3, 4, 5)], [(1, 2, 3)]]),
        (4, 3, 1, 3, [[(2, 3, 4)], [(1, 2, 3)]]),
        (10, 5, 2, 2, [[(1, 4, 5, 8, 9), (2, 3, 6, 7, 10)], [(1, 2, 3, 4)]]),
        (3, 4, 2, 2, [[(1, 2, 3)]]),
    ],
)
def test_awkward_fields(entrants, size, advance, smallest, heats):
    assert as_seeded(plan(entrants, size, advance, smallest=smallest), entrants) == heats


@pytest.mark.parametrize("shape", [shape for shape in SHAPES if not shape["double"]], ids=str)
def test_the_best_seeds_stay_apart_and_go_furthest(shape):
    for entrants in (13, 50):
        left = set(range(1, entrants + 1))
        bracket = plan(entrants, **shape)
        for heat, tables in enumerate(as_seeded(bracket, entrants), 1):
            playing = sorted(seed for table in tables for seed in table)
            assert [min(table) for table in tables] == playing[: len(tables)]
            for node, table in zip(bracket.in_heat(heat), tables, strict=True):
                left -= set(sorted(table)[node.advance :])
            assert left == set(range(1, len(left) + 1))


def test_double_knockout_at_twos_has_the_usual_shape():
    bracket = plan(16, 2, 1, double=True)
    lower = [sum(node.side == "lower" for node in bracket.in_heat(heat)) for heat in range(1, 10)]
    assert lower == [0, 4, 4, 2, 2, 1, 1, 0, 0]
    assert (len(bracket.nodes), bracket.heats) == (31, 9)


@pytest.mark.parametrize("entrants", [8, 9, 12, 13, 16, 23, 32, 64])
def test_nobody_enters_the_lower_bracket_against_someone_they_just_beat(entrants):
    bracket, rng = plan(entrants, 2, 1, double=True), Random(4)
    last_upper = max(node.heat for node in bracket.nodes if node.side == "upper")
    for _ in range(20):
        filled = lineups(bracket, range(entrants), random_orders(bracket, rng))
        for node in (node for node in bracket.nodes if node.side == "lower"):
            for source in node.sources:
                left = bracket.node(source.node)
                # The loser of the upper final has only one table to go to.
                if left.side == "upper" and left.heat < last_upper:
                    before = [set(filled[each.node]) for each in left.sources if each.node]
                    assert set(filled[node.key]) not in before


def test_the_upper_bracket_takes_the_odd_seat():
    bracket = plan(30, 5, 2, double=True)
    sides = [bracket.node(source.node).side for source in bracket.node("final").sources]
    assert sides == ["upper"] * 3 + ["lower"] * 2


@pytest.mark.parametrize(
    ("size", "double", "reset", "last"),
    [
        (2, True, True, "reset"),
        (2, True, False, "final"),
        (2, False, True, "final"),
        (4, True, True, "final"),
    ],
)
def test_only_a_double_knockout_at_twos_has_a_reset(size, double, reset, last):
    assert plan(8, size, 1, double=double, reset=reset).nodes[-1].side == last


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        ((8, 4, 4), {}, "at most 3 of 4"),
        ((8, 4, 0), {}, "At least one"),
        ((8, 5, 3), {"double": True}, "half of a table can advance: 2 of 5"),
        ((8, 2, 1), {"smallest": 3}, "at least 3 seats"),
        ((2, 4, 2), {"smallest": 3}, "at least 3 entrants, not 2"),
        ((1, 2, 1), {"smallest": 1}, "at least 2 entrants, not 1"),
        ((200, 40, 39), {}, r"200 entrants need \d+ heats, and a stage can have 64"),
    ],
)
def test_refusals(arguments, options, message):
    with pytest.raises(SetupError, match=message):
        plan(*arguments, **options)
