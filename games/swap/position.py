"""A match of Swap between two rounds."""

from dataclasses import dataclass

from games.game import Played, Position
from games.jsontypes import Json
from games.places import places_by
from games.swap.rounds import explain_stocks, read_round
from games.swap.stocks import FULL_PROGRESS, Stock, by_colour, has_won, progress, read_stocks
from games.swap.trades import Rules


@dataclass(frozen=True)
class SwapPosition(Position):
    rules: Rules
    stocks: tuple[Stock, ...]
    number: int = 1
    """The number of the next round."""
    closed: bool = False
    """Whether a final position has been given in place of rounds."""

    @property
    def finished(self) -> bool:
        return self.closed or self.number > self.rules.round_limit or any(map(has_won, self.stocks))

    @property
    def order(self) -> tuple[int, ...]:
        """The next round's turns: from the seat after the roller round to the roller."""
        players = len(self.stocks)
        return tuple([(self.number + turn) % players + 1 for turn in range(players)])

    def play(self, raw: object) -> Played:
        if isinstance(raw, dict) and "stocks" in raw and "dice" not in raw:
            stocks = read_stocks(raw, len(self.stocks), self.rules.names)
            after = SwapPosition(self.rules, stocks, self.number + 1, closed=True)
            canonical = {"stocks": [by_colour(stock) for stock in stocks]}
            return Played(canonical, after, lambda: explain_stocks(stocks), short=True)
        round = read_round(raw, self.rules, self.order, self.stocks)
        return Played(round.to_json(), SwapPosition(self.rules, round.stocks, self.number + 1), round.explain)

    def places(self) -> tuple[int, ...]:
        return places_by([(progress(stock), sum(stock)) for stock in self.stocks])

    def measures(self) -> tuple[int, ...]:
        return tuple(progress(stock) for stock in self.stocks)

    def lead(self) -> str:
        measures = self.measures()
        best = max(measures)
        if best == FULL_PROGRESS:
            return "with two chips of every colour"
        lead = f"with {best} of the {FULL_PROGRESS} chips needed"
        if measures.count(best) > self.places().count(1):
            lead += " and more chips in all"
        return f"at the round limit, {lead}" if self.finished and not self.closed else lead

    def to_json(self) -> Json:
        return explain_stocks(self.stocks) | {
            "roller": self.order[-1],
            "order": list(self.order),
            "rounds_left": self.rules.round_limit - self.number + 1,
        }

    def same_round(self, stored: Json, raw: object, *, order_matters: bool) -> bool:
        given = self.play(raw).round
        return all(given.get(key) == stored.get(key) for key in ("dice", "trades", "stocks"))
