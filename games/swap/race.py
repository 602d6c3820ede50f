"""Swap as a race to two of every colour, with each player's pace taken from the solved game for one.

The market ties the racers together. A trade changes what the rivals can take at the same prices,
and whoever needs a colour that the market has run out of loses time.
"""

from functools import lru_cache, reduce
from operator import add, gt
from typing import NamedTuple

import numpy as np

from games.advice import PRIDE
from games.swap.sight import Sight
from games.swap.solo import HORIZON, Floats, row, solo
from games.swap.stocks import GOAL, Stock, has_won
from games.swap.trades import Prices, legal_trades

STALL = 2
"""The turns lost by a player who needs a colour that the market lacks."""
PACE = 10
"""Of two stocks, the better is the one likelier to win within this many turns."""

Offered = tuple[bool, ...]


def chances(sight: Sight, stocks: list[Stock]) -> list[float]:
    """The estimated chance of winning the match with each of the stocks that this turn can leave."""
    turns = min(sight.rounds_left, HORIZON)
    within_reach = list(map(add, sight.stock, sight.market))
    still_open: dict[Offered, Floats] = {}
    estimates = []
    for stock in stocks:
        offered = tuple(map(gt, within_reach, stock))
        if offered not in still_open:
            still_open[offered] = _still_open(sight, offered, turns)
        pace = _pace(sight.many, stock, offered, turns)
        chance = float(pace.gains.dot(still_open[offered]))
        estimates.append(1 if has_won(stock) else chance + PRIDE * (pace.standing - chance))
    return estimates


def _still_open(sight: Sight, offered: Offered, turns: int) -> Floats:
    """The chance that no rival has won after each number of further rounds."""
    rivals = [
        _reply(sight.many, sight.prices, rival, offered) if place < sight.still_to_move else rival
        for place, rival in enumerate(sight.rivals)
    ]
    return reduce(np.multiply, [_pace(sight.many, rival, offered, turns).unfinished for rival in rivals])


class Pace(NamedTuple):
    unfinished: Floats
    """The chance of not having won after each number of turns."""
    gains: Floats
    """What each further round adds to the chance of winning, if no rival has won before it."""
    standing: float
    """How well the stock will stand at the round limit."""


@lru_cache(maxsize=20_000)
def _pace(many: bool, stock: Stock, offered: Offered, turns: int) -> Pace:
    tables = solo(many)
    stalled = any(held < GOAL and not there for held, there in zip(stock, offered, strict=True))
    useful = np.maximum(np.arange(turns + 1) - STALL * stalled, 0)
    finished = tables.finish[row(stock), useful]
    standing = float(tables.standing[row(stock), min(useful[-1], PACE)])
    # The turn order rotates, so a rival who wins in a round does so before this seat's turn half the time.
    in_time = np.concatenate([[0], (finished[:-1] + finished[1:]) / 2, [standing]])
    return Pace(1 - finished, in_time[1:] - in_time[:-1], standing)


@lru_cache(maxsize=50_000)
def _reply(many: bool, prices: Prices, stock: Stock, offered: Offered) -> Stock:
    """What a good rival holds after its turn at these prices."""
    stocks = (trade.applied_to(stock) for trade in legal_trades(prices, stock, offered, many))
    return max(stocks, key=lambda after: (has_won(after), solo(many).finish[row(after), PACE]))
