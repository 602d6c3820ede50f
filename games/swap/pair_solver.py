"""Swap for two, solved whole by value iteration: both stocks, the market between them and the shared dice.

That takes minutes, so the result is kept in `data/`. `python -m games.swap.pair_solver` writes it again.
"""

import lzma
from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tqdm import trange

from games.places import places_by
from games.swap.pair import CERTAIN, GREEDY, SHARES, table_file
from games.swap.stocks import COLOURS, GOAL, SUPPLY, Stock, greedy_merit, merit
from games.swap.trades import PASS, Trade, all_trades, offers

Table = NDArray[np.float32]
Numbers = NDArray[np.int32]
Offer = tuple[Trade, ...]
Turn = Callable[[Table, Offer], Table]

SWEEPS = 18
CALLED = 0.01
"""The chance that any round is the last. Without it, two players who block each other would have no value."""


class PairSolver:
    """A state is my stock and the rival's. Every table holds my chance of winning."""

    def __init__(self, many: bool) -> None:
        self._offers = {(PASS, *offer): likelihood for offer, likelihood in offers(many).items()}
        shares = np.array(list(SHARES), np.int8)[np.indices((len(SHARES),) * len(COLOURS), np.int8)]
        self._mine, self._theirs = shares.reshape(len(COLOURS), -1, 2).transpose(2, 0, 1)
        self._won, self._lost = self._mine.min(axis=0) >= GOAL, self._theirs.min(axis=0) >= GOAL
        turned = self._number(self._theirs, self._mine)
        self._my_leads = {trade: self._lead(trade) for trade in (PASS, *all_trades(many))}
        self._their_leads = {trade: turned[leads[turned]] for trade, leads in self._my_leads.items()}
        standing = _rank(self._mine, merit)
        self.if_called: Table = ((np.sign(standing - standing[turned]) + 1) / 2).astype(np.float32)
        appeal = _rank(self._theirs, greedy_merit)
        self._greedy_leads = {offer: self._most_appealing(offer, appeal) for offer in self._offers}

    def sweep(self, leading: Table) -> tuple[Table, Table]:
        """My chances in a round in which I move first, and in the round after it, where I move second.

        `leading` is for the round after those. Whoever moves last in one round moves first in the next.
        """
        following = self._round(leading, self._their_turn, self._my_turn)
        return self._round(following, self._my_turn, self._their_turn), following

    def _round(self, after: Table, first: Turn, second: Turn) -> Table:
        expected = np.zeros_like(after)
        for offer, likelihood in self._offers.items():
            expected += likelihood * first(self._settled(second(after, offer)), offer)
        return self._settled(expected + CALLED * (self.if_called - expected))

    def _my_turn(self, after: Table, offer: Offer) -> Table:
        return reduce(np.maximum, (after.take(self._my_leads[trade]) for trade in offer))

    def _their_turn(self, after: Table, offer: Offer) -> Table:
        best = reduce(np.minimum, (after.take(self._their_leads[trade]) for trade in offer))
        return best + GREEDY * (after.take(self._greedy_leads[offer]) - best)

    def _settled(self, chances: Table) -> Table:
        chances[self._lost], chances[self._won] = 0, 1
        return chances

    def _most_appealing(self, offer: Offer, appeal: Numbers) -> Numbers:
        leads = (self._their_leads[trade] for trade in offer)
        return reduce(lambda one, other: np.where(appeal[other] > appeal[one], other, one), leads)

    def _lead(self, trade: Trade) -> NDArray[np.int32]:
        """Where a trade leads from each state. One that cannot be made leads nowhere, like a pass."""
        after = self._mine + np.array(trade.applied_to((0,) * len(COLOURS)), np.int8)[:, None]
        legal = ((after >= 0) & (after + self._theirs <= 2 * SUPPLY)).all(axis=0)
        return self._number(np.where(legal, after, self._mine), self._theirs)

    def _number(self, mine: NDArray[np.int8], theirs: NDArray[np.int8]) -> NDArray[np.int32]:
        digits = np.zeros((2 * SUPPLY + 1,) * 2, np.int32)
        digits[tuple(np.array(list(SHARES)).T)] = range(len(SHARES))
        return np.asarray(
            np.ravel_multi_index(tuple(digits[mine, theirs]), (len(SHARES),) * len(COLOURS)), np.int32
        )


def _rank(stocks: NDArray[np.int8], key: Callable[[Stock], Any]) -> Numbers:
    """Numbers that order the stocks as `key` does."""
    shape = (2 * SUPPLY + 1,) * len(COLOURS)
    ranks = -np.array(places_by([key(stock) for stock in np.ndindex(shape)]), np.int32)
    ranked: Numbers = ranks.take(np.ravel_multi_index(tuple(stocks), shape))
    return ranked


def write_table(many: bool) -> None:
    solver = PairSolver(many)
    tables = solver.if_called, solver.if_called
    for _ in trange(SWEEPS, desc=table_file(many).name):
        tables = solver.sweep(tables[0])
    table_file(many).write_bytes(lzma.compress((np.array(tables) * CERTAIN).round().astype("<u2").tobytes()))


if __name__ == "__main__":
    write_table(many=False)
    write_table(many=True)
