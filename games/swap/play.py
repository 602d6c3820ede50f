"""A round of Swap played turn by turn. Nothing in it is secret."""

from dataclasses import dataclass

from games.jsontypes import Json
from games.moves import RoundInPlay
from games.reading import read_object
from games.seeds import Stream
from games.swap.bots import BOTS
from games.swap.rounds import Round
from games.swap.sight import Sight
from games.swap.stocks import COLOURS
from games.swap.trades import PASS, Trade, read_prices, read_trade, worth
from roundkeeper.messages import Message


@dataclass(frozen=True)
class SwapInPlay(RoundInPlay):
    round: Round
    """It has no prices until the dice are thrown."""
    rounds_left: int
    """How many more the limit allows after this one."""

    @property
    def needs_chance(self) -> bool:
        return not self.round.prices

    @property
    def waiting(self) -> tuple[int, ...]:
        seat = self.round.to_move
        return (seat,) if seat and self.round.prices else ()

    def with_chance(self, raw: object) -> tuple["SwapInPlay", Json]:
        prices = read_prices(read_object(raw, Message("A throw"), ("dice",)).get("dice"))
        return SwapInPlay(self.round._replace(prices=prices), self.rounds_left), {"dice": list(prices)}

    def view(self, seat: int | None) -> Json:
        return self.round.explain()

    def moves(self, seat: int) -> list[Json]:
        prices = self.round.prices
        return [
            {
                "move": trade.to_json(),
                "label": trade.label(self.round.rules.names),
                "paid": worth(trade.give, prices),
                "cost": worth(trade.take, prices),
            }
            for trade in Sight.of(self.round, self.rounds_left).trades
        ]

    def read_move(self, seat: int, raw: object) -> Json:
        given = read_object(raw, Message("A move"), ("give", "take"), seat=seat)
        trade = PASS if given == PASS.to_json() else read_trade(given, seat, self.round.rules)
        self.round.check(seat, trade)
        return trade.to_json()

    def apply(self, seat: int, move: Json, *, stand_in: bool = False) -> "SwapInPlay":
        trade = Trade(tuple(map(COLOURS.index, move["give"])), tuple(map(COLOURS.index, move["take"])))
        return SwapInPlay(self.round.after(seat, trade, stand_in), self.rounds_left)

    def bot_move(self, seat: int, level: str, stream: Stream) -> Json:
        return BOTS[level](Sight.of(self.round, self.rounds_left), stream).to_json()

    def to_round(self) -> Json:
        return self.round.to_json()
