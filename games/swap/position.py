"""A match of Swap between two rounds."""

from collections.abc import Mapping
from dataclasses import dataclass

from games.advice import Advice
from games.game import Played
from games.jsontypes import Json
from games.moves import PlayablePosition
from games.places import places_by
from games.refusal import Refusal
from games.swap.play import SwapInPlay
from games.swap.review import review_turn
from games.swap.rounds import Round, explain_stocks, read_round
from games.swap.stocks import FULL_PROGRESS, Stock, by_colour, has_won, merit, progress, read_stocks
from games.swap.trades import Prices, Rules, throw
from roundkeeper.messages import Message


@dataclass(frozen=True)
class SwapPosition(PlayablePosition):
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
        if _is_short(raw):
            stocks = read_stocks(raw, len(self.stocks), self.rules.names)
            after = SwapPosition(self.rules, stocks, self.number + 1, closed=True)
            canonical = {"stocks": [by_colour(stock) for stock in stocks]}
            return Played(canonical, after, lambda: explain_stocks(stocks), short=True)
        round = read_round(raw, self.rules, self.order, self.stocks)
        return Played(round.to_json(), SwapPosition(self.rules, round.stocks, self.number + 1), round.explain)

    def places(self) -> tuple[int, ...]:
        return places_by([merit(stock) for stock in self.stocks])

    def measures(self) -> tuple[int, ...]:
        return tuple(progress(stock) for stock in self.stocks)

    def lead(self) -> str:
        measures = self.measures()
        best = max(measures)
        if best == FULL_PROGRESS:
            return Message("with two chips of every colour")
        if measures.count(best) > self.places().count(1):
            lead = Message(
                "with {held} of the {needed} chips needed and more chips in all",
                held=best,
                needed=FULL_PROGRESS,
            )
        else:
            lead = Message("with {held} of the {needed} chips needed", held=best, needed=FULL_PROGRESS)
        return Message("at the round limit, {lead}", lead=lead) if self.finished and not self.closed else lead

    def to_json(self) -> Json:
        return explain_stocks(self.stocks) | {
            "roller": self.order[-1],
            "order": list(self.order),
            "rounds_left": self.rules.round_limit - self.number + 1,
        }

    def same_round(self, stored: Json, raw: object, *, order_matters: bool) -> bool:
        return self.as_entered(self.play(raw).round) == self.as_entered(stored)

    def as_entered(self, round: Json) -> Json:
        return {key: value for key, value in round.items() if key not in ("dealt", "bot_moves")}

    def check_seed(self, round: Json, seed: str) -> bool:
        if round.get("dealt") and tuple(round["dice"]) != throw(seed, self.number):
            raise Refusal("seed_mismatch", Message("The dice are not those that the random seed throws."))
        return "dealt" in round

    def deal(self, seed: str) -> SwapInPlay:
        return self._in_play(throw(seed, self.number), dealt=True)

    def begin(self) -> SwapInPlay:
        return self._in_play(())

    def seat_bots(self, raw: object, levels: Mapping[int, str], seed: str) -> Json:
        if _is_short(raw):
            message = Message(
                "A bot needs each round's dice and trades in order to play, so a final position will not do."
            )
            raise Refusal("short_form_with_bot", message)
        return super().seat_bots(raw, levels, seed)

    def review(self, round: Json, seat: int) -> list[Advice]:
        if _is_short(round):
            return []
        played = read_round(round, self.rules, self.order, self.stocks)
        start = self._in_play(played.prices)
        return review_turn(start.round, played, seat, start.rounds_left)

    def _in_play(self, prices: Prices, dealt: bool = False) -> SwapInPlay:
        round = Round(self.rules, self.order, prices, self.stocks, dealt=dealt)
        return SwapInPlay(round, self.rules.round_limit - self.number)


def _is_short(raw: object) -> bool:
    return isinstance(raw, dict) and "stocks" in raw and "dice" not in raw
