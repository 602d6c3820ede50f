"""What each way of laying three cards is worth in each final, as a chance of winning the match."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from games.bag_of_chips.draws import Floats, Indexes
from games.bag_of_chips.editions import Deck, score_bounds
from games.bag_of_chips.odds import card_odds
from games.bag_of_chips.rivals import CERTAIN, beaten
from games.bag_of_chips.stakes import Stakes


def layouts(held: int, triples: Iterable[Sequence[int]]) -> Floats:
    """A row for each triple and each choice of its minus card: 1 under plus, -1 under minus, 0 elsewhere."""
    rows = [
        [-1 if card == minus else card in triple for card in range(held)]
        for triple in triples
        for minus in triple
    ]
    return np.array(rows, np.float32)


class Outlook:
    """Some of the finals, with all that is needed to judge a score in them."""

    def __init__(self, deck: Deck, finals: Indexes) -> None:
        odds, table = card_odds(deck), beaten(deck)
        self._values = odds.values.take(finals, axis=1)
        self._beaten = table.ravel()
        # Whole numbers this small are exact as floats, and floats multiply much faster.
        self._starts = (finals * table.shape[1] - score_bounds(deck)[0]).astype(np.float32)
        self._sudden = odds.sudden.index
        self._sudden_done = odds.sudden_done[finals]
        self._sudden_possible = bool(self._sudden_done.any())

    def chances(self, held: list[int], layouts: Floats, at_stake: Stakes) -> Floats:
        """By layout of the held cards, then by final."""
        cells = layouts @ self._values.take(held, axis=0).astype(np.float32)
        cells += self._starts
        # Every index is in range, and clipping is quicker than checking.
        chances: Floats = _worth(at_stake).take(
            self._beaten.take(cells.astype(np.intp), mode="clip"), mode="clip"
        )
        if self._sudden_possible and self._sudden in held:
            sides = layouts[..., held.index(self._sudden), None]
            np.copyto(chances, 1, where=(sides > 0) & self._sudden_done)
            np.copyto(chances, at_stake.neither, where=(sides < 0) & self._sudden_done)
        return chances


@lru_cache(maxsize=4096)
def _worth(at_stake: Stakes) -> Floats:
    """By the chance of beating any one rival. Beating all is first place, and all but one is second."""
    first, second, neither, rivals = at_stake
    beats = np.linspace(0, 1, CERTAIN + 1)
    all_but_one = rivals * beats ** (rivals - 1) * (1 - beats)
    return (neither + (first - neither) * beats**rivals + (second - neither) * all_but_one).astype(np.float32)
