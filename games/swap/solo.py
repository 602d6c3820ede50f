"""Swap solved by value iteration for a player alone, whose market never runs out."""

from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from games.swap.stocks import COLOURS, FULL_PROGRESS, Stock, has_won, progress
from games.swap.trades import PASS, all_trades, offers

Floats = NDArray[np.floating]

MOST_HELD = 6
"""More of one colour than this counts for no more."""
HORIZON = 40
"""How many turns ahead the tables look."""

STOCKS = {stock: index for index, stock in enumerate(product(range(MOST_HELD + 1), repeat=len(COLOURS)))}


class Solo:
    def __init__(self, many: bool) -> None:
        trades = (PASS, *all_trades(many))
        # A trade that cannot be made leads back to the same stock, like a pass.
        self._leads = np.array(
            [
                [STOCKS.get(trade.applied_to(stock), index) for stock, index in STOCKS.items()]
                for trade in trades
            ]
        )
        self._offers = [([0, *map(trades.index, offer)], chance) for offer, chance in offers(many).items()]
        self._won = np.array([has_won(stock) for stock in STOCKS])
        self.finish = self._look_ahead(self._won.astype(float))
        """For each stock and number of turns: the best chance of having two of every colour by then."""
        self.promptness: list[float] = self.finish.mean(axis=1).tolist()
        """For each stock: 1 if it has won, and a step less for each turn that it can expect to need."""
        merit = [2.0 ** (progress(stock) - FULL_PROGRESS) * (1 + sum(stock) / 100) for stock in STOCKS]
        self.standing = self._look_ahead(np.where(self._won, 1, merit))
        """Likewise for how well it will stand if the round limit falls then. Each chip short halves it."""

    def after_turn(self, values: Floats) -> Floats:
        """For each stock: the expected value of the stock that the dice and the best trade will leave."""
        after = values[self._leads]
        expected = sum(likelihood * after[offer].max(axis=0) for offer, likelihood in self._offers)
        return np.where(self._won, values, expected)

    def _look_ahead(self, values: Floats) -> Floats:
        by_turns = [values]
        for _ in range(HORIZON):
            by_turns.append(self.after_turn(by_turns[-1]))
        return np.array(by_turns).T.copy()


@cache
def solo(many: bool) -> Solo:
    return Solo(many)


@cache
def row(stock: Stock) -> int:
    """Where the tables keep a stock."""
    return STOCKS[tuple(min(held, MOST_HELD) for held in stock)]
