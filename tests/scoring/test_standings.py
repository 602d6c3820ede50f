from fractions import Fraction
from itertools import pairwise
from random import Random

import pytest

from scoring.points import Scale, read_scale
from scoring.results import SeatResult
from scoring.standings import rank
from scoring.tiebreaks import DEFAULT_TIEBREAKS


def table(*seats, forfeited=()):
    """A table from (entrant, game score) pairs."""
    return [
        SeatResult(entrant, 1 + sum(other > score for _, other in seats), score, entrant in forfeited)
        for entrant, score in seats
    ]


def standings(count, *tables, **changes):
    lots = {entrant: 100 - entrant for entrant in range(1, count + 1)}
    settings = {"byes": {}, "forfeits": {}, "adjustments": {}, "scale": Scale(), "table_size": 4}
    settings |= {"lots": lots, "tiebreaks": DEFAULT_TIEBREAKS} | changes
    return {row.entrant: row for row in rank(tables=iter(tables), **settings)}


def test_one_table():
    rows = standings(4, table((1, 9), (2, 9), (3, 5), (4, 2))).values()
    assert [(row.rank, row.entrant, row.points, row.decided_by) for row in rows] == [
        (1, 2, 6, "lot"),
        (2, 1, 6, "points"),
        (3, 3, 3, "points"),
        (4, 4, 1, None),
    ]
    assert next(iter(rows)).tiebreaks == {
        "wins": Fraction(1, 2),
        "opponents": Fraction(10, 3),
        "share": Fraction(36, 25),
        "head_to_head": 0,
        "lot": 98,
    }


def test_a_tenth_and_two_tenths_tie_exactly_with_three_tenths():
    scores = [(1, 1), (1, 2), (2, 3), (2, 0)]
    tables = [table((entrant, score), (3, 10 - score)) for entrant, score in scores]
    rows = standings(3, *tables, tiebreaks=["share", "lot"])
    assert rows[1].tiebreaks["share"] == rows[2].tiebreaks["share"] == Fraction(3, 10)
    assert rows[2].decided_by == "lot"


def test_a_difference_too_small_for_floats_still_decides():
    rows = standings(2, adjustments={1: 1 + Fraction(1, 10**30), 2: Fraction(1)})
    assert rows[1].decided_by == "points"


def test_byes_forfeits_and_penalties_earn_points_but_are_not_matches():
    extras = {"byes": {1: 2}, "forfeits": {1: 1}, "adjustments": {1: Fraction(-1, 2)}}
    rows = standings(2, table((1, 3), (2, 0)), scale=read_scale({"forfeit": -1}), **extras)
    assert (rows[1].points, rows[1].played) == (Fraction(27, 2), 1)
    assert rows[2].tiebreaks["opponents"] == 7


def test_a_forfeited_seat_earns_forfeit_points_and_never_a_win():
    rows = standings(4, table((1, 3), (2, 2), (3, 1), (4, 0), forfeited=[4]))
    assert [(row.points, row.played) for row in rows.values()] == [(7, 1), (5, 1), (3, 1), (0, 1)]
    rows = standings(2, table((1, 0), (2, 0), forfeited=[1, 2]))
    assert (rows[1].points, rows[1].tiebreaks["wins"], rows[1].tiebreaks["share"]) == (0, 0, 1)


def test_a_house_bot_takes_a_place_and_nothing_else():
    rows = standings(2, table((None, 50), (1, 3), (2, 1)))
    assert [(row.entrant, row.points) for row in rows.values()] == [(1, 4), (2, 1)]
    assert [rows[1].tiebreaks[name] for name in ("wins", "opponents", "share")] == [0, 1, Fraction(3, 2)]


def test_ties_that_nothing_breaks_share_a_rank_in_seed_order():
    rows = standings(0, lots={5: 3, 9: 1, 2: 2}, byes={5: 1, 9: 1}, tiebreaks=["wins"]).values()
    assert [(row.rank, row.entrant, row.decided_by) for row in rows] == [
        (1, 5, None),
        (1, 9, "points"),
        (3, 2, None),
    ]


def test_nobody_to_rank():
    assert standings(0, table((1, 1), (2, 0))) == {}


def by_definition(entrants, tables, scale, order):
    """Each entrant's points and then tiebreaks, worked out slowly, more being better."""

    def mean(values):
        return Fraction(sum(values), len(values) or 1)

    def sat(entrant):
        return [(seat, seats) for seats in tables for seat in seats if seat.entrant == entrant]

    def met(entrant):
        return [(me, it) for me, seats in sat(entrant) for it in seats if it.entrant not in (None, entrant)]

    def earned(entrant):
        return [scale.table_points([it.place for it in seats])[seats.index(me)] for me, seats in sat(entrant)]

    def share(seat, seats):
        measures = [each.measure for each in seats if each.entrant is not None]
        return seat.measure / mean(measures) if any(measures) else 1

    keys = {entrant: [sum(earned(entrant))] for entrant in entrants}
    rules = {
        "wins": lambda e: sum(
            Fraction(me.place == 1, sum(it.place == 1 for it in seats)) for me, seats in sat(e)
        ),
        "opponents": lambda e: mean([mean(earned(it.entrant)) for _, it in met(e)]),
        "share": lambda e: mean([share(me, seats) for me, seats in sat(e)]),
        "head_to_head": lambda e: sum(
            (me.place < it.place) - (me.place > it.place) for me, it in met(e) if keys[it.entrant] == keys[e]
        ),
        "lot": lambda e: e - 100,
    }
    for name in order:
        keys = {entrant: [*keys[entrant], rules[name](entrant)] for entrant in entrants}
    return keys


@pytest.mark.parametrize("seed", range(60))
def test_random_events_agree_with_the_definitions(seed):
    rng, entrants = Random(seed), range(1, 10)
    scores = [0, 0, 1, 2, Fraction(1, 3)]
    tables = [
        table(*[(who, rng.choice(scores)) for who in rng.sample([*entrants, None], rng.randint(2, 8))])
        for _ in range(rng.randint(1, 5))
    ]
    scale, order = Scale(rng.choice(["places", "wins"])), rng.sample(DEFAULT_TIEBREAKS, 5)
    keys = by_definition(entrants, tables, scale, order)
    rows = standings(9, *tables, scale=scale, tiebreaks=order)
    assert list(rows) == sorted(entrants, key=keys.get, reverse=True)
    for entrant, row in rows.items():
        values = row.tiebreaks | {"lot": -row.tiebreaks["lot"]}
        assert [row.points, *values.values()] == keys[entrant]
    for above, below in pairwise(rows):
        columns = zip(["points", *order], keys[above], keys[below], strict=True)
        assert rows[above].decided_by == next(name for name, a, b in columns if a != b)
