"""The solved game for two players, as `pair_solver` wrote it."""

import lzma
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from games.swap.stocks import SUPPLY, Stock

GREEDY = 0.8
"""How often the rival is taken to make the greedy trade, and otherwise the best one. A policy that fears
a perfect rival plays so cautiously that it wins less often against a fallible one."""
CERTAIN = 1000
"""The table keeps chances in thousandths."""

_SPLITS = [(mine, theirs) for mine in range(2 * SUPPLY + 1) for theirs in range(2 * SUPPLY + 1 - mine)]
SHARES = {share: digit for digit, share in enumerate(_SPLITS)}
"""The ways in which two players can hold one colour. A state's number has one such digit for each colour."""


def table_file(many: bool) -> Path:
    return Path(__file__).with_name("data") / f"pair-{'many' if many else 'one'}.xz"


@cache
def table(many: bool) -> NDArray[np.uint16]:
    return np.frombuffer(lzma.decompress(table_file(many).read_bytes()), "<u2").reshape(2, -1)


def chance(many: bool, mine: Stock, theirs: Stock, *, moving_first: bool) -> float:
    """My chance of winning from the start of a round, before its dice are thrown."""
    state = 0
    for share in zip(mine, theirs, strict=True):
        state = state * len(SHARES) + SHARES[share]
    return int(table(many)[0 if moving_first else 1, state]) / CERTAIN
