"""All that a bot is given on its turn: the table as it stands, and no dice of later rounds."""

from typing import NamedTuple

from games.swap.rounds import Round
from games.swap.stocks import Stock, market_for
from games.swap.trades import Prices, Trade, legal_trades


class Sight(NamedTuple):
    many: bool
    prices: Prices
    stock: Stock
    market: Stock
    rivals: tuple[Stock, ...]
    """In the order in which they follow this seat."""
    still_to_move: int
    """How many of the rivals have a turn at these prices."""
    rounds_left: int
    trades: tuple[Trade, ...]
    """The legal choices, the pass first."""

    @classmethod
    def of(cls, round: Round, rounds_left: int) -> "Sight":
        turn, many = len(round.turns), round.rules.many
        seat = round.order[turn]
        stock, market = round.stocks[seat - 1], market_for(round.stocks)
        rivals = round.stocks[seat:] + round.stocks[: seat - 1]
        trades = legal_trades(round.prices, stock, market, many)
        return cls(many, round.prices, stock, market, rivals, len(rivals) - turn, rounds_left, trades)
