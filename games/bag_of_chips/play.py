"""A round that the server deals, played choice by choice."""

from dataclasses import dataclass

from games.bag_of_chips.bag import BAG, CHIPS_DRAWN, SEEN_AT_CHOICE, count_chips
from games.bag_of_chips.bots import BOTS
from games.bag_of_chips.choices import LAST_CHOICE, PICKED, PROMPTS, Hand, Sight
from games.bag_of_chips.editions import Edition
from games.bag_of_chips.rounds import Round, ids, in_deck_order
from games.jsontypes import Json
from games.moves import RoundInPlay
from games.seeds import Stream


@dataclass(frozen=True)
class ChipsInPlay(RoundInPlay):
    edition: Edition
    rewards: tuple[int, ...]
    chips: tuple[int, ...]
    """All fourteen, of which only the first few are on the table."""
    hands: tuple[Hand, ...]

    @property
    def choice(self) -> int:
        """Everyone chooses at once, and the next chips come out when all have."""
        return min([hand.choice for hand in self.hands])

    @property
    def waiting(self) -> tuple[int, ...]:
        choice = min(self.choice, LAST_CHOICE)
        return tuple([seat for seat, hand in enumerate(self.hands, 1) if hand.choice == choice])

    def view(self, seat: int | None) -> Json:
        over, colours = self.choice > LAST_CHOICE, self.edition.colours
        chips = self.chips[: CHIPS_DRAWN if over else SEEN_AT_CHOICE[self.choice]]
        return {
            "choice": None if over else self.choice + 1,
            "prompt": None if over else PROMPTS[self.choice],
            "pick": None if over else PICKED[self.choice],
            "chips": [colours[kind] for kind in chips],
            "bag": {
                colour: held - out for colour, held, out in zip(colours, BAG, count_chips(chips), strict=True)
            },
            "rewards": list(self.rewards),
            "shown": [hand.to_seat().shown() for hand in self.hands] if over else None,
        } | self._own_cards(seat)

    def moves(self, seat: int) -> list[Json]:
        hand = self.hands[seat - 1]
        return [{"move": hand.to_move(pick), "label": hand.label(pick)} for pick in hand.picks()]

    def read_move(self, seat: int, raw: object) -> Json:
        hand = self.hands[seat - 1]
        return hand.to_move(hand.read_pick(raw, seat, self.edition))

    def apply(self, seat: int, move: Json, *, stand_in: bool = False) -> "ChipsInPlay":
        pick = tuple([self.edition.cards[card] for card in move.get("discard") or [move["minus"]]])
        hands = (*self.hands[: seat - 1], self.hands[seat - 1].after(pick, stand_in), *self.hands[seat:])
        return ChipsInPlay(self.edition, self.rewards, self.chips, hands)

    def bot_move(self, seat: int, level: str, stream: Stream) -> Json:
        hand = self.hands[seat - 1]
        sight = Sight.of(self.edition.deck, hand, self.chips, self.rewards, seat)
        return hand.to_move(BOTS[level](sight, stream))

    def to_round(self) -> Json:
        seats = tuple([hand.to_seat() for hand in self.hands])
        return Round(self.chips, seats, dealt=True).to_json(self.edition)

    def _own_cards(self, seat: int | None) -> Json:
        if seat is None:
            return {"hand": None, "discards": None, "laid": None}
        hand = self.hands[seat - 1]
        if hand.choice <= LAST_CHOICE:
            return {"hand": ids(hand.held), "discards": ids(hand.picked), "laid": None}
        laid = hand.to_seat()
        return {
            "hand": ids(in_deck_order((*laid.plus, laid.minus))),
            "discards": ids(laid.discards),
            "laid": laid.shown(),
        }
