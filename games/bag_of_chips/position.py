"""A match of Bag of Chips between two rounds."""

from dataclasses import dataclass
from functools import partial

from games.bag_of_chips.editions import Edition
from games.bag_of_chips.rewards import target
from games.bag_of_chips.rounds import Round, read_round
from games.bag_of_chips.standing import Standing
from games.bag_of_chips.totals import Totals, is_short, read_totals
from games.game import Played, Position
from games.jsontypes import Json


@dataclass(frozen=True)
class ChipsPosition(Position):
    edition: Edition
    standing: Standing
    number: int = 1
    """The number of the next round."""

    @property
    def players(self) -> int:
        return len(self.standing.rewards)

    @property
    def finished(self) -> bool:
        return self.standing.finished

    def play(self, raw: object) -> Played:
        if is_short(raw):
            round, totals = None, read_totals(raw, self.edition, self.players)
        else:
            round = read_round(raw, self.edition, self.players)
            totals = round.totals()
        after = ChipsPosition(self.edition, self.standing.after(totals), self.number + 1)
        canonical = round.to_json(self.edition) if round else totals.to_json()
        return Played(canonical, after, partial(self._outcome, round, totals, after), short=round is None)

    def places(self) -> tuple[int, ...]:
        return self.standing.places()

    def measures(self) -> tuple[int, ...]:
        return self.standing.rewards

    def lead(self) -> str:
        return self.standing.lead()

    def to_json(self) -> Json:
        return {
            "rewards": list(self.standing.rewards),
            "target": target(self.players),
            "dealer": self._dealer,
            "extra_round": self.standing.target_reached and not self.finished,
        }

    def same_round(self, stored: Json, raw: object, *, order_matters: bool) -> bool:
        if is_short(stored) or is_short(raw):
            return super().same_round(stored, raw, order_matters=order_matters)
        kept = read_round(stored, self.edition, self.players)
        given = read_round(_with_bots_of(stored, raw), self.edition, self.players)
        return _essence(kept, order_matters) == _essence(given, order_matters)

    @property
    def _dealer(self) -> int:
        return (self.number - 1) % self.players + 1

    def _outcome(self, round: Round | None, totals: Totals, after: "ChipsPosition") -> Json:
        before, now = self.standing.rewards, after.standing.rewards
        return {
            "scores": list(totals.scores),
            "rewards": [has - had for had, has in zip(before, now, strict=True)],
            "totals": list(now),
            "dealer": self._dealer,
            "sudden_win": totals.sudden_win,
            "sudden_loss": totals.sudden_loss,
        } | (round.explain(self.edition) if round else {})


def _with_bots_of(stored: Json, raw: object) -> object:
    """`raw`, with each null seat replaced by the hand that the server dealt there."""
    if not isinstance(raw, dict) or not isinstance(seats := raw.get("seats"), list):
        return raw
    dealt = {index: seat for index, seat in enumerate(stored["seats"]) if "hand" in seat}
    return raw | {"seats": [dealt.get(index) if seat is None else seat for index, seat in enumerate(seats)]}


def _essence(round: Round, order_matters: bool) -> object:
    chips = round.chips if order_matters else (sorted(round.chips), round.chips[-1])
    return chips, [(seat.plus, seat.minus) for seat in round.seats]
