"""A round of Swap, turn by turn. Written rounds and live ones both go through here."""

from typing import NamedTuple

from games.jsontypes import Json
from games.reading import read_flag, read_list, read_object, read_seat, read_seats
from games.refusal import Refusal
from games.swap.stocks import Stock, by_colour, has_won, market_for, progress
from games.swap.trades import PASS, Prices, Rules, Trade, check_trade, read_prices, read_trade, worth
from roundkeeper.messages import Message, Seats


class Round(NamedTuple):
    rules: Rules
    order: tuple[int, ...]
    """The seats in turn order. The roller is last."""
    prices: Prices
    stocks: tuple[Stock, ...]
    turns: tuple[Trade, ...] = ()
    winner: int | None = None
    dealt: bool = False
    """Whether the server threw the dice."""
    bot_moves: tuple[int, ...] = ()
    """The seats of people whose turn a bot took."""

    @property
    def to_move(self) -> int | None:
        return None if self.winner or len(self.turns) == len(self.order) else self.order[len(self.turns)]

    def check(self, seat: int, trade: Trade) -> None:
        if trade != PASS:
            check_trade(trade, seat, self.prices, self.stocks[seat - 1], market_for(self.stocks), self.rules)

    def after(self, seat: int, trade: Trade, stand_in: bool = False) -> "Round":
        """The round once the seat to move has made a legal trade, or passed."""
        stocks = self.stocks
        if trade != PASS:
            stocks = (*stocks[: seat - 1], trade.applied_to(stocks[seat - 1]), *stocks[seat:])
        return Round(
            self.rules,
            self.order,
            self.prices,
            stocks,
            (*self.turns, trade),
            seat if has_won(stocks[seat - 1]) else None,
            self.dealt,
            tuple(sorted((*self.bot_moves, seat))) if stand_in else self.bot_moves,
        )

    def to_json(self) -> Json:
        turns = zip(self.order, self.turns, strict=False)
        round: Json = {
            "dice": list(self.prices),
            "trades": [{"seat": seat, **trade.to_json()} for seat, trade in turns if trade != PASS],
        }
        if self.dealt:
            round["dealt"] = True
        if self.dealt or self.bot_moves:
            round["bot_moves"] = list(self.bot_moves)
        return round

    def explain(self) -> Json:
        return explain_stocks(self.stocks) | {
            "dice": list(self.prices),
            "prices": by_colour(self.prices) if self.prices else None,
            "roller": self.order[-1],
            "order": list(self.order),
            "turns": [
                {
                    "seat": seat,
                    **trade.to_json(),
                    "label": trade.label(self.rules.names),
                    "paid": worth(trade.give, self.prices),
                    "cost": worth(trade.take, self.prices),
                    "by_bot": seat in self.bot_moves,
                }
                for seat, trade in zip(self.order, self.turns, strict=False)
            ],
        }


def explain_stocks(stocks: tuple[Stock, ...]) -> Json:
    return {
        "stocks": [by_colour(stock) for stock in stocks],
        "market": by_colour(market_for(stocks)),
        "progress": [progress(stock) for stock in stocks],
        "winner": next((seat for seat, stock in enumerate(stocks, 1) if has_won(stock)), None),
    }


def read_round(raw: object, rules: Rules, order: tuple[int, ...], stocks: tuple[Stock, ...]) -> Round:
    """A written round, played through in turn order."""
    given = read_object(raw, Message("A round"), ("dice", "trades", "dealt", "bot_moves"))
    round = Round(
        rules, order, read_prices(given.get("dice")), stocks, dealt=read_flag(given.get("dealt"), "'dealt'")
    )
    trades = _read_trades(given.get("trades"), len(order), rules)
    bot_moves = read_seats(given.get("bot_moves"), "bot_moves", len(order))
    for seat in order:
        trade = trades.get(seat, PASS)
        if not round.winner:
            round.check(seat, trade)
            round = round.after(seat, trade, seat in bot_moves)
        elif trade != PASS or seat in bot_moves:
            raise Refusal(
                "trade_after_win",
                Message(
                    "{seat} has no turn: {winner} has won.", seat=Seats(seat), winner=Seats(round.winner)
                ),
                seat=seat,
            )
    return round


def _read_trades(raw: object, players: int, rules: Rules) -> dict[int, Trade]:
    trades = {}
    for entry in read_list([] if raw is None else raw, Message("The trades")):
        given = read_object(entry, Message("A trade"), ("seat", "give", "take"))
        seat = read_seat(given.get("seat"), Message("A trade's seat"), players)
        if seat in trades:
            raise Refusal(
                "second_trade",
                Message("{seat} trades twice, but has one turn in a round.", seat=Seats(seat)),
                seat=seat,
            )
        trades[seat] = read_trade(given, seat, rules)
    return trades
