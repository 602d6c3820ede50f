"""Bots at a physical table: they are dealt their cards once the people have shown theirs."""

from collections.abc import Mapping

from games.bag_of_chips.bots import BOTS
from games.bag_of_chips.choices import PICKED, Hand, Sight
from games.bag_of_chips.dealer import deal_to_bots
from games.bag_of_chips.editions import Edition
from games.bag_of_chips.rounds import ROUND_KEYS, Round, Seat, read_chips, read_seat
from games.bag_of_chips.totals import is_short
from games.moves import bot_stream
from games.reading import read_object, read_per_seat
from games.refusal import Refusal
from roundkeeper.messages import Message, Seats


def with_bots(
    raw: object, edition: Edition, rewards: tuple[int, ...], levels: Mapping[int, str], seed: str, number: int
) -> Round:
    """The people's round, with the bots' null seats played."""
    if is_short(raw):
        message = Message(
            "A bot needs the chips and the people's cards in order to play, so scores alone will not do."
        )
        raise Refusal("short_form_with_bot", message)
    given = read_object(raw, Message("A round"), ROUND_KEYS)
    chips = read_chips(given.get("chips"), edition)
    seats = {}
    for seat, entry in enumerate(
        read_per_seat(given.get("seats"), Message("The round's seats"), len(rewards)), 1
    ):
        if seat not in levels:
            laid = read_seat(entry, seat, edition)
            seats[seat] = Seat(laid.plus, laid.minus)
        elif entry is not None:
            raise Refusal(
                "bot_seat",
                Message("{seat} is a bot's, and the server deals to it: send null.", seat=Seats(seat)),
                seat=seat,
            )
    shown = {card for laid in seats.values() for card in laid.hand}
    for seat, cards in deal_to_bots(seed, number, edition.deck, levels, shown).items():
        hand = Hand(cards)
        for choice in range(len(PICKED)):
            sight = Sight.of(edition.deck, hand, chips, rewards, seat)
            hand = hand.after(BOTS[levels[seat]](sight, bot_stream(seed, number, seat, choice)))
        seats[seat] = hand.to_seat()
    return Round(chips, tuple(seats[seat] for seat in sorted(seats)))
