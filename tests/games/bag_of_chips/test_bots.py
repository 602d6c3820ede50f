import pytest

from games.bag_of_chips import expert
from games.bag_of_chips.bots import BOTS
from games.bag_of_chips.choices import Hand, Sight
from games.bag_of_chips.draws import next_chip, states
from games.bag_of_chips.editions import EDITIONS
from games.bag_of_chips.rounds import in_deck_order
from games.duel import winners
from games.seeds import Stream

EDITION = EDITIONS["2021"]


def sight(cards, drawn, rewards=(0, 0, 0, 0)):
    held = in_deck_order(EDITION.cards[card] for card in cards.split())
    return Sight(EDITION.deck, Hand(held, choice={6: 0, 4: 1, 3: 2}[len(held)]), drawn, rewards, 1)


def picked(level, seen):
    return [card.id for card in BOTS[level](seen, Stream(""))]


def test_greedy_keeps_the_highest_expected_values():
    assert picked("greedy", sight("201 202 x22 x15 x11 120", (0, 0, 0, 2, 3))) == ["201", "202"]


def test_the_expert_keeps_a_dead_card_for_minus_where_greedy_does_not():
    seen = sight("201 120 x22 x15", (1, 1, 1, 3, 3))
    assert (picked("greedy", seen), picked("expert", seen)) == (["201"], ["x15"])


def test_the_expert_takes_a_certain_sudden_win():
    seen = sight("win 120 x22", (0, 3, 3, 3, 3))
    assert expert.chances(seen)[:2] == pytest.approx([1, 1])
    assert picked("expert", seen) != ["win"]


def test_the_state_of_the_match_changes_the_experts_choice():
    def picks(rewards):
        seen = (sight("win 61 x11 45", drawn, rewards) for drawn in states(9))
        return sum(picked("expert", each) == ["win"] for each in seen)

    assert picks((0, 3, 3, 3)) < picks((3, 0, 0, 0))


def test_the_second_choice_is_the_expectation_of_the_best_third():
    drawn, chances = (3, 2, 2, 1, 1), {}
    chances[states(9)[drawn]] = 1.0
    for step in (9, 10, 11):
        leads, likelihoods, spread = *next_chip(step), {}
        for state, chance in chances.items():
            for lead, likelihood in zip(leads[state], likelihoods[state], strict=True):
                spread[lead] = spread.get(lead, 0) + chance * likelihood
        chances = spread
    thirds = list(states(12))
    expected = sum(
        chance * max(expert.chances(sight("61 45 win", thirds[state]))) for state, chance in chances.items()
    )
    assert expert.chances(sight("1 61 45 win", drawn))[0] == pytest.approx(expected, abs=1e-5)


def test_the_expert_beats_chance():
    assert list(winners("bag-of-chips", {}, ["expert", "random"], 40, "test")).count(0) >= 30
