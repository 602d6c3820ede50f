"""The expert: it races the rivals, using the solved game of one player for itself and for them."""

import numpy as np

from games.swap.sight import Sight
from games.swap.solo import HORIZON, row, solo


def chances(sight: Sight) -> list[float]:
    """The estimated chance of winning the match after each of the legal trades."""
    tables, turns = solo(sight.many), min(sight.rounds_left, HORIZON)
    rows = [row(trade.applied_to(sight.stock)) for trade in sight.trades]
    racing = (1 - tables.finish[[row(rival) for rival in sight.rivals], : turns + 1]).prod(axis=0)
    chance = tables.finish[rows, :turns] @ -np.diff(racing) + racing[-1] * tables.standing[rows, turns]
    result: list[float] = chance.tolist()
    return result
