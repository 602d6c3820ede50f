"""What Swiss and rotation both promise."""

import os
import random
from collections import Counter
from dataclasses import replace

import pytest

from scoring.errors import SetupError
from scoring.seating.request import PastHeat
from scoring.seating.sizes import FILLS, table_sizes
from tests.scoring.seating.checks import FORMATS, after, ask, go_round, met, people, repeats

pytestmark = pytest.mark.parametrize("seat", FORMATS)

EVENTS = int(os.environ.get("FUZZ_RUNS", "10"))


@pytest.mark.parametrize(
    ("players", "size", "fill", "heats"),
    [(7, 2, "short", 9), (7, 2, "bots", 7), (11, 4, "byes", 4), (7, 4, "short", 5), (22, 4, "bots", 4)],
)
def test_byes_short_tables_and_bot_tables_go_round(seat, players, size, fill, heats):
    assert go_round(seat(ask(players, size, fill), heats), range(1, players + 1))


def test_no_repeats_comes_before_short_tables_where_both_cannot_be_had(seat):
    heats = seat(ask(17, 4), 2)
    assert (repeats(heats), go_round(heats, range(1, 18))) == (0, False)


def test_pins_hold_for_companions_and_for_a_number_beyond_the_tables(seat):
    for heat in seat(ask(14, 4, pins={3: 2, 9: 2, 5: 30}), 3):
        assert list(heat.tables) == [1, 2, 3, 30]
        assert {3, 9} <= set(heat.tables[2])
        assert 5 in heat.tables[30]


def test_pins_that_cannot_all_hold_are_kept_as_far_as_they_can_be(seat):
    (crowded,) = seat(ask(6, 2, pins={1: 1, 2: 1, 3: 1}), 1)
    (scattered,) = seat(ask(4, 2, pins={1: 5, 2: 6, 3: 7}), 1)
    assert set(crowded.tables[1]) == {1, 2}
    assert len(scattered.tables) == len({5, 6, 7} & set(scattered.tables)) == 2


def test_keeping_apart_comes_before_repeats_and_before_fair_byes(seat):
    assert (1, 2) not in met(seat(ask(4, 2, apart=[(2, 1)]), 3))
    assert (1, 2) not in met(seat(ask(5, 4, "byes", apart=[(1, 2)]), 4))


def test_wishes_about_the_absent_are_ignored(seat):
    assert seat(ask(8, 4, pins={99: 1}, apart=[(1, 99), (2, 2)]), 1) == seat(ask(8, 4), 1)


def test_someone_who_returns_keeps_their_bye_and_their_meetings(seat):
    history = [PastHeat([(1, 2), (3, 4)], [5]), PastHeat([(5, 1), (2, 3)], [4]), PastHeat([(1, 3), (2, 4)])]
    (heat,) = seat(ask(5, 2, history=history), 1)
    assert heat.byes[0] in (1, 2, 3)
    assert not set(met([heat])) & {(1, 2), (3, 4), (1, 5), (2, 3), (1, 3), (2, 4)}


def test_an_entrant_listed_twice_is_refused(seat):
    with pytest.raises(SetupError, match="twice"):
        seat(ask(4, 2, entrants=[1, 2, 2, 3]), 1)


def random_request(chance):
    size = chance.randint(2, 8)
    players = chance.choice([chance.randint(0, 2 * size), chance.randint(2, size * size + 20)])
    everyone = range(1, players + 4)
    return ask(
        players,
        size,
        chance.choice(FILLS),
        smallest=chance.choice([2, 2, min(size, 3)]),
        seed=str(chance.random()),
        pins={entrant: chance.randint(1, 5) for entrant in chance.sample(everyone, chance.randint(0, 2))},
        apart=[tuple(chance.sample(everyone, 2)) for _ in range(chance.randint(0, 2))],
    )


def check_heat(request, heat):
    tables, present = people(heat), list(request.entrants)
    assert sorted([*heat.byes, *(e for table in heat.tables.values() for e in table if e)]) == sorted(present)
    sizes = table_sizes(len(present), size=request.size, smallest=request.smallest, fill=request.fill)
    assert (sorted(map(len, tables), reverse=True), len(heat.byes)) == sizes
    for table in heat.tables.values():
        assert request.smallest <= len(table) <= request.size
        assert len(table) == request.size if request.fill == "bots" else None not in table
    if len(tables) < 3:
        return  # the wishes may be impossible
    for entrant, number in request.pins.items():
        assert entrant not in present or entrant in heat.byes or entrant in heat.tables[number]
    for first, second in request.apart:
        pinned_together = request.pins.get(first, 0) == request.pins.get(second)
        assert pinned_together or not any({first, second} <= table for table in tables)
    had = Counter(entrant for past in request.history for entrant in past.byes)
    assert all(had[resting] <= had[other] for resting in heat.byes for table in tables for other in table)


@pytest.mark.parametrize("seed", range(EVENTS))
def test_every_heat_is_legal_and_fair_as_people_come_and_go(seat, seed):
    chance = random.Random(seed)
    request = random_request(chance)
    everyone = range(1, len(request.entrants) + 4)
    for _ in range(2):
        for heat in seat(request, chance.randint(1, 2)):
            check_heat(request, heat)
            request = after(request, [heat])
        request = replace(request, entrants=chance.sample(everyone, len(everyone) - chance.randint(0, 3)))


def test_the_seed_and_the_order_decide_and_not_the_ids(seat):
    def outcome(ids):
        request = ask(22, 4, entrants=ids, pins={ids[4]: 2}, apart=[(ids[0], ids[9]), (ids[3], ids[2])])
        first = seat(request, 1)
        heats = first + seat(after(request, first, entrants=ids[1:]), 2)
        return [{n: [ids.index(e) for e in table] for n, table in heat.tables.items()} for heat in heats]

    assert outcome(list(range(22))) == outcome(random.Random(1).sample(range(10_000), 22))
