"""Chips and cards from a random seed."""

from collections.abc import Collection, Iterable

from games.bag_of_chips.bag import BAG, CHIPS_DRAWN, KINDS
from games.bag_of_chips.cards import HAND, Card
from games.bag_of_chips.editions import Deck
from games.bag_of_chips.rounds import Round, in_deck_order
from games.refusal import Refusal
from games.seeds import Stream
from roundkeeper.messages import Message, Seats

ALL_CHIPS = tuple(kind for kind in KINDS for _ in range(BAG[kind]))


def draw_chips(seed: str, number: int) -> tuple[int, ...]:
    return tuple(Stream(seed, "chips", number).draw(ALL_CHIPS, CHIPS_DRAWN))


def deal_hands(seed: str, number: int, deck: Deck, players: int) -> list[tuple[Card, ...]]:
    """Six cards at a time off one shuffle, so a seat's hand is the same at a table of any size."""
    cards = Stream(seed, "cards", number).draw(deck, players * HAND)
    return [in_deck_order(cards[start : start + HAND]) for start in range(0, len(cards), HAND)]


def deal_to_bots(
    seed: str, number: int, deck: Deck, seats: Iterable[int], shown: Collection[Card]
) -> dict[int, tuple[Card, ...]]:
    """Hands for the bots at a physical table, from the cards that the people did not show."""
    left = (card for card in Stream(seed, "bot cards", number).shuffled(deck) if card not in shown)
    return {seat: in_deck_order([next(left) for _ in range(HAND)]) for seat in sorted(seats)}


def check_deal(round: Round, seed: str, number: int, deck: Deck) -> bool:
    """Whether the server dealt any of this round. Refuses chips or a hand that the seed does not give."""
    if round.dealt:
        if round.chips != draw_chips(seed, number):
            raise Refusal("seed_mismatch", Message("The chips are not those that the random seed draws."))
        hands = dict(enumerate(deal_hands(seed, number, deck, len(round.seats)), 1))
    else:
        bots = [place for place, seat in enumerate(round.seats, 1) if seat.discards]
        shown = {card for seat in round.seats if not seat.discards for card in seat.hand}
        hands = deal_to_bots(seed, number, deck, bots, shown)
    for seat, hand in hands.items():
        if round.seats[seat - 1].hand != hand:
            raise Refusal(
                "seed_mismatch",
                Message("{seat}'s hand is not the one that the random seed deals.", seat=Seats(seat)),
                seat=seat,
            )
    return bool(hands)
