"""Few random runs both enter a remote bot and reach its turn, so this one does for certain."""

import random

import pytest

from tests.stateful import test_machine
from tests.stateful.actions.remote_bots import enter_a_remote_bot
from tests.stateful.hall import Hall
from tests.stateful.playing import take_next_step, work_for_bots
from tournaments.services.matches.turns import take_turn, turn_of

pytestmark = [pytest.mark.django_db, pytest.mark.slow]


def test_remote_bots_play_to_the_end_under_the_machines_checks(monkeypatch):
    monkeypatch.setattr("tests.stateful.hall.note", print)
    stage = {"format": "swiss", "table_size": 2, "heats": 1, "online": True, "duplicate": True}
    settings = {"game": "bag-of-chips", "scale": {"kind": "places"}, "random_seed": "1"}
    hall, chance = Hall(0, [stage], settings), random.Random(1)
    for _ in range(2):
        enter_a_remote_bot(hall, chance)
    while not hall.published_matches():
        take_next_step(hall, chance)
    (match,) = hall.matches()
    while hall.matches(finished=False):
        hall.must(work_for_bots, match=match)
        turns = [turn for bot in hall.entrants(bot="remote") if (turn := turn_of(bot))]
        assert turns
        for turn in turns:
            take_turn(entrant=turn.seat.entrant, move=chance.choice(turn.view["moves"]))
        hall.ledger.observe(hall.tournament_id)
        for check in test_machine.INVARIANTS:
            check(hall)
    assert hall.tournament.state == "finished"
