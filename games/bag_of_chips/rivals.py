"""What a rival is likely to score, given how the chips fall.

A score of 60 wins a round in which few cards are completed and loses one in which many are,
so the expert judges a score against the rivals' in the same final.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from games.bag_of_chips.bag import BAG, KINDS, SEEN_AT_CHOICE
from games.bag_of_chips.cards import HAND
from games.bag_of_chips.choices import PICKED
from games.bag_of_chips.draws import Indexes, finals, states
from games.bag_of_chips.editions import Deck, score_bounds
from games.bag_of_chips.odds import card_odds

SAMPLES = 200
"""Hands played for each final."""
TIE = 0.7
"""How much of a win a tie is: it earns the same rewards, but earns the rival as many."""

CERTAIN = 255
"""Chances are kept in a byte each, so that the table fits in the processor's cache."""

_DIGITS = (max(BAG) + 1) ** np.arange(len(BAG))


@cache
def beaten(deck: Deck) -> NDArray[np.uint8]:
    """For each final and each score from the lowest up: the chance that it beats one greedy rival."""
    low, high = score_bounds(deck)
    # NumPy promises that RandomState's numbers never change.
    random = np.random.RandomState(0)
    seen = np.zeros((len(finals()), high - low + 1), np.int32)
    for _ in range(SAMPLES):
        seen[np.arange(len(seen)), _sample_scores(deck, random) - low] += 1
    beats: NDArray[np.float64] = seen.cumsum(axis=1, dtype=np.int32) - (1 - TIE) * seen
    return np.rint(beats * (CERTAIN / SAMPLES)).astype(np.uint8)


def _sample_scores(deck: Deck, random: np.random.RandomState) -> Indexes:
    """One rival's score in each final, with a random hand and a random order of the first thirteen chips."""
    odds, rows = card_odds(deck), np.arange(len(finals()))[:, None]
    chips = _DIGITS[_first_chips()[:, random.permutation(_first_chips().shape[1])]].cumsum(axis=1)
    held = np.tile(random.permutation(len(deck))[:HAND], (len(rows), 1))
    for drawn, picked in zip(SEEN_AT_CHOICE, PICKED, strict=True):
        worth = odds.expected[drawn][_numbering(drawn)[chips[:, drawn - 1, None]], held]
        ranked = held[rows, worth.argsort(axis=1, kind="stable")]
        held = ranked[:, picked:]
    scores: Indexes = odds.values[ranked, rows] @ np.array([-1, 1, 1])
    return scores


@cache
def _first_chips() -> Indexes:
    return np.array(
        [[kind for kind in KINDS for _ in range(counts[kind] - (kind == last))] for counts, last in finals()]
    )


@cache
def _numbering(drawn: int) -> Indexes:
    """A state's number, by its counts read as digits."""
    numbers = np.zeros((max(BAG) + 1) ** len(BAG), np.intp)
    numbers[np.array(list(states(drawn))) @ _DIGITS] = np.arange(len(states(drawn)))
    return numbers
