"""The table behind the first choice, which looks too far ahead to be worked out at each move."""

from functools import lru_cache
from itertools import combinations

import numpy as np

from games.bag_of_chips.bag import CHIPS_DRAWN, SEEN_AT_CHOICE
from games.bag_of_chips.cards import HAND
from games.bag_of_chips.draws import Floats, expectation, finals, states
from games.bag_of_chips.editions import Deck
from games.bag_of_chips.layouts import Outlook, layouts
from games.bag_of_chips.stakes import stakes

_, SECOND, THIRD = SEEN_AT_CHOICE

TRIPLES_OF_SIX = list(combinations(range(HAND), 3))
# A small matrix for each triple keeps BLAS from starting threads, which cost far more than they save here.
_LAYOUTS = layouts(HAND, TRIPLES_OF_SIX).reshape(-1, 3, HAND)


class Openings:
    """What any three cards are worth at the second choice, if they are then laid as well as they can be.

    The stakes are those of a match's first round. A row is worked out when a hand first needs it,
    so that one bot at one table does not wait for thousands.
    """

    def __init__(self, deck: Deck, rivals: int) -> None:
        self.stakes = stakes(0, (0,) * rivals)
        self._outlook = Outlook(deck, np.arange(len(finals())))
        self._rows = {triple: row for row, triple in enumerate(combinations(range(len(deck)), 3))}
        self._chances = np.zeros((len(self._rows), len(states(SECOND))), np.float32)
        self._known: set[int] = set()

    def chances(self, held: list[int]) -> Floats:
        """By triple of the six cards held, then by state."""
        rows = list(map(self._rows.__getitem__, combinations(held, 3)))
        if not self._known.issuperset(rows):
            new = [triple for triple, row in enumerate(rows) if row not in self._known]
            self._chances[[rows[triple] for triple in new]] = self._work_out(held, _LAYOUTS[new])
            self._known.update(rows)
        return self._chances.take(rows, axis=0)

    def _work_out(self, held: list[int], layouts: Floats) -> Floats:
        laid = self._outlook.chances(held, layouts, self.stakes).reshape(-1, len(finals()))
        at_third = expectation(np.ascontiguousarray(laid.T), CHIPS_DRAWN, THIRD)
        best = np.maximum.reduce([at_third[:, minus::3] for minus in range(3)])
        return expectation(best, THIRD, SECOND).T


@lru_cache(maxsize=4)
def openings(deck: Deck, rivals: int) -> Openings:
    """Each is 14 MB when full, and an event seldom has more than two table sizes."""
    return Openings(deck, rivals)
