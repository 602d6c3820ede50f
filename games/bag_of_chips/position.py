"""A match of Bag of Chips between two rounds."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from games.advice import Advice
from games.bag_of_chips.choices import Hand
from games.bag_of_chips.dealer import check_deal, deal_hands, draw_chips
from games.bag_of_chips.editions import Edition
from games.bag_of_chips.physical import with_bots
from games.bag_of_chips.play import ChipsInPlay
from games.bag_of_chips.review import review_round
from games.bag_of_chips.rewards import target
from games.bag_of_chips.rounds import Round, read_round
from games.bag_of_chips.standing import Standing
from games.bag_of_chips.totals import Totals, is_short, read_totals
from games.game import Played
from games.jsontypes import Json
from games.moves import PlayablePosition


@dataclass(frozen=True)
class ChipsPosition(PlayablePosition):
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
            round = self._read(raw)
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
        kept, given = self._read(stored), self._read(_with_bots_of(stored, raw))
        return _essence(kept, order_matters) == _essence(given, order_matters)

    def as_entered(self, round: Json) -> Json:
        if is_short(round):
            return round
        return {"chips": round["chips"], "seats": [seat.shown() for seat in self._read(round).seats]}

    def check_seed(self, round: Json, seed: str) -> bool:
        return not is_short(round) and check_deal(self._read(round), seed, self.number, self.edition.deck)

    def deal(self, seed: str) -> ChipsInPlay:
        hands = tuple(map(Hand, deal_hands(seed, self.number, self.edition.deck, self.players)))
        return ChipsInPlay(self.edition, self.standing.rewards, draw_chips(seed, self.number), hands)

    def seat_bots(self, raw: object, levels: Mapping[int, str], seed: str) -> Json:
        return with_bots(raw, self.edition, self.standing.rewards, levels, seed, self.number).to_json(
            self.edition
        )

    def review(self, round: Json, seat: int) -> list[Advice]:
        return (
            []
            if is_short(round)
            else review_round(self._read(round), seat, self.edition, self.standing.rewards)
        )

    def _read(self, raw: object) -> Round:
        return read_round(raw, self.edition, self.players)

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
