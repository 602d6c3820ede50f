"""Each card's exact odds at each choice."""

from functools import cache

import numpy as np

from games.bag_of_chips.bag import CHIPS_DRAWN, SEEN_AT_CHOICE, Counts
from games.bag_of_chips.cards import SUDDEN
from games.bag_of_chips.draws import expectation, finals, states
from games.bag_of_chips.editions import Deck

SUDDEN_WORTH = 500
"""What the win card is worth to a player who thinks in points."""


class CardOdds:
    def __init__(self, deck: Deck) -> None:
        self.values = np.array([[card.value(*final) for final in finals()] for card in deck], np.int16)
        """Each card's points in each final."""
        self.sudden = next(card for card in deck if card.kind == SUDDEN)
        self.sudden_done = np.array([self.sudden.completed(*final) for final in finals()])
        self._completed = self.values > 0
        self._completed[self.sudden.index] = self.sudden_done
        worth = self.values.astype(np.float64)
        worth[self.sudden.index] = SUDDEN_WORTH * self.sudden_done
        # Rounding keeps cards of equal worth equal on every processor.
        self.expected = {drawn: expectation(worth.T, CHIPS_DRAWN, drawn).round(6) for drawn in SEEN_AT_CHOICE}
        """By the number of chips drawn: each card's expected worth in each state."""

    def worth(self, drawn: Counts) -> list[float]:
        """Each card's expected worth at one of the three choices."""
        worth: list[float] = self.expected[sum(drawn)][states(sum(drawn))[drawn]].tolist()
        return worth

    def completion(self, drawn: Counts) -> list[float]:
        """Each card's chance of being completed, after any chips but the last."""
        table = expectation(self._completed.T.astype(np.float64), CHIPS_DRAWN, sum(drawn))
        chances: list[float] = table[states(sum(drawn))[drawn]].tolist()
        return chances


@cache
def card_odds(deck: Deck) -> CardOdds:
    return CardOdds(deck)
