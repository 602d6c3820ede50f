"""A seat's three choices in a round, and all that it knows when it makes one."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from games.bag_of_chips.bag import SEEN_AT_CHOICE, Counts, count_chips
from games.bag_of_chips.cards import Card
from games.bag_of_chips.editions import Deck, Edition
from games.bag_of_chips.rounds import Seat, ids, in_deck_order, read_cards, read_laid
from games.jsontypes import Json
from games.reading import read_object
from games.refusal import Refusal
from roundkeeper.messages import Listed, Message, Seats

PICKED = (2, 1, 1)
"""How many cards each choice picks: to discard, to discard, and to lay as minus."""
LAST_CHOICE = len(PICKED) - 1
PROMPTS = (
    Message("Discard two cards"),
    Message("Discard one card"),
    Message("Lay two cards as plus and one as minus"),
)

Pick = tuple[Card, ...]


class Hand(NamedTuple):
    held: tuple[Card, ...]
    """The cards not picked yet, in deck order."""
    picked: tuple[Card, ...] = ()
    choice: int = 0
    """Which choice comes next, from 0."""
    bot_moves: tuple[int, ...] = ()

    def picks(self) -> list[Pick]:
        return list(combinations(self.held, PICKED[self.choice]))

    def after(self, pick: Pick, stand_in: bool = False) -> "Hand":
        held = tuple([card for card in self.held if card not in pick])
        bot_moves = (*self.bot_moves, self.choice + 1) if stand_in else self.bot_moves
        return Hand(held, self.picked + pick, self.choice + 1, bot_moves)

    def to_seat(self) -> Seat:
        """After the last choice, the cards still held are the plus cards."""
        return Seat(self.held, self.picked[-1], self.picked[:-1], self.bot_moves)

    def to_move(self, pick: Pick) -> Json:
        if self.choice < LAST_CHOICE:
            return {"discard": ids(pick)}
        return {"plus": [card.id for card in self.held if card not in pick], "minus": pick[0].id}

    def label(self, pick: Pick) -> str:
        if self.choice < LAST_CHOICE:
            return Message("Discard {cards}", cards=Listed(ids(pick)))
        return Message(
            "Plus {plus}, minus {minus}", plus=Listed(ids(self.after(pick).held)), minus=pick[0].id
        )

    def read_pick(self, raw: object, seat: int, edition: Edition) -> Pick:
        if self.choice < LAST_CHOICE:
            given = read_object(raw, Message("This move"), ("discard",), seat=seat)
            named = pick = in_deck_order(
                read_cards(given.get("discard"), "discards", PICKED[self.choice], seat, edition)
            )
        else:
            plus, minus = read_laid(
                read_object(raw, Message("This move"), ("plus", "minus"), seat=seat), seat, edition
            )
            named, pick = (*plus, minus), (minus,)
        for card in named:
            if card not in self.held:
                raise Refusal(
                    "card_not_held",
                    Message("{seat} does not hold card {card}.", seat=Seats(seat), card=card.id),
                    seat=seat,
                )
            if named.count(card) > 1:
                raise Refusal(
                    "duplicate_card",
                    Message("{seat} names card {card} twice.", seat=Seats(seat), card=card.id),
                    seat=seat,
                )
        return pick


class Sight(NamedTuple):
    """All that a bot is given. It has no other hand and no chip that is still in the bag."""

    deck: Deck
    hand: Hand
    drawn: Counts
    rewards: tuple[int, ...]
    seat: int

    @classmethod
    def of(cls, deck: Deck, hand: Hand, chips: Sequence[int], rewards: tuple[int, ...], seat: int) -> "Sight":
        return cls(deck, hand, count_chips(chips[: SEEN_AT_CHOICE[hand.choice]]), rewards, seat)
