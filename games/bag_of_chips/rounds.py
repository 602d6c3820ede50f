"""A full round: the chips as drawn and each seat's cards. Reading it, scoring it and writing it down."""

from collections.abc import Iterable, Sequence
from functools import cache
from operator import attrgetter
from typing import Literal, NamedTuple

from games.bag_of_chips.bag import BAG, CHIPS_DRAWN, SEEN_AT_CHOICE, Counts, count_chips
from games.bag_of_chips.cards import HAND, SUDDEN, Card
from games.bag_of_chips.editions import Edition
from games.bag_of_chips.totals import Totals
from games.jsontypes import Json
from games.reading import read_flag, read_list, read_object, read_per_seat, read_whole
from games.refusal import Refusal
from roundkeeper.messages import Message, Plural, Seats

ROUND_KEYS = ("chips", "seats", "dealt")
Pile = Literal["plus", "minus", "discards", "hand"]
_ID, _DECK_ORDER = attrgetter("id"), attrgetter("index")


class Seat(NamedTuple):
    plus: tuple[Card, ...]
    minus: Card
    discards: tuple[Card, ...] = ()
    """Kept where the server dealt the hand: the two of the first choice, then the one of the second."""
    bot_moves: tuple[int, ...] = ()
    """Which of the three choices a bot made for a person."""

    @property
    def hand(self) -> tuple[Card, ...]:
        return in_deck_order((*self.plus, self.minus, *self.discards))

    def shown(self) -> Json:
        return {"plus": ids(self.plus), "minus": self.minus.id}

    def to_json(self) -> Json:
        laid = self.shown()
        if not self.discards:
            return laid
        return laid | {"hand": ids(self.hand), "discards": ids(self.discards), "bot_moves": [*self.bot_moves]}


class Round(NamedTuple):
    chips: tuple[int, ...]
    seats: tuple[Seat, ...]
    dealt: bool = False
    """Whether the server drew the chips and dealt every hand."""

    def totals(self) -> Totals:
        counts, last = count_chips(self.chips), self.chips[-1]
        scores, sudden_win, sudden_loss = [], None, None
        for number, seat in enumerate(self.seats, 1):
            scores.append(
                sum([card.value(counts, last) for card in seat.plus]) - seat.minus.value(counts, last)
            )
            for card in (*seat.plus, seat.minus):
                if card.kind == SUDDEN and card.completed(counts, last):
                    sudden_win, sudden_loss = (None, number) if card is seat.minus else (number, None)
        return Totals(tuple(scores), sudden_win, sudden_loss)

    def to_json(self, edition: Edition) -> Json:
        round: Json = {
            "chips": [edition.colours[kind] for kind in self.chips],
            "seats": [seat.to_json() for seat in self.seats],
        }
        return round | {"dealt": True} if self.dealt else round

    def explain(self, edition: Edition) -> Json:
        counts, last = count_chips(self.chips), self.chips[-1]
        return {
            "chips": [edition.colours[kind] for kind in self.chips],
            "counts": dict(zip(edition.colours, counts, strict=True)),
            "cards": [
                [
                    _explain(card, "minus" if card is seat.minus else "plus", counts, last, edition)
                    for card in (*seat.plus, seat.minus)
                ]
                for seat in self.seats
            ],
        }


def ids(cards: Iterable[Card]) -> list[str]:
    return list(map(_ID, cards))


def in_deck_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=_DECK_ORDER))


def read_round(raw: object, edition: Edition, players: int) -> Round:
    given = read_object(raw, Message("A round"), ROUND_KEYS)
    chips = read_chips(given.get("chips"), edition)
    entries = read_per_seat(given.get("seats"), Message("The round's seats"), players)
    seats = tuple([read_seat(entry, number, edition) for number, entry in enumerate(entries, 1)])
    _check_each_card_once(seats)
    dealt = read_flag(given.get("dealt"), "'dealt'")
    for number, seat in enumerate(seats, 1):
        if dealt and not seat.discards:
            raise Refusal(
                "bad_hand",
                Message("The round was dealt, but {seat} has no discards.", seat=Seats(number)),
                seat=number,
            )
    return Round(chips, seats, dealt)


def read_chips(raw: object, edition: Edition) -> tuple[int, ...]:
    given = read_list(raw, Message("The chips"))
    if len(given) != CHIPS_DRAWN:
        raise Refusal(
            "chip_count",
            Message("A round has {chips} chips, not {given}.", chips=CHIPS_DRAWN, given=len(given)),
        )
    chips = tuple([edition.read_chip(chip) for chip in given])
    for colour, drawn, held in zip(edition.colour_words, count_chips(chips), BAG, strict=True):
        if drawn > held:
            raise Refusal(
                "too_many_chips",
                Message(
                    "The bag holds only {held} {colour} chips, not {drawn}.",
                    held=held,
                    colour=colour,
                    drawn=drawn,
                ),
            )
    return chips


class _Subjects(NamedTuple):
    seat: Message
    bot_move: Message
    bot_moves: Message


@cache
def _subjects(seat: int) -> _Subjects:
    """What a refusal calls the parts of a seat. Made once, because bots' duels read millions of seats."""
    return _Subjects(
        Message("{seat}", seat=Seats(seat)),
        Message("A bot's move for {seat}", seat=Seats(seat)),
        Message("{seat}'s 'bot_moves'", seat=Seats(seat)),
    )


def read_seat(raw: object, seat: int, edition: Edition) -> Seat:
    given = read_object(
        raw, _subjects(seat).seat, ("plus", "minus", "hand", "discards", "bot_moves"), seat=seat
    )
    plus, minus = read_laid(given, seat, edition)
    if not (given.get("hand") or given.get("discards") or given.get("bot_moves")):
        return Seat(plus, minus)
    discards = read_cards(given.get("discards"), "discards", HAND - 3, seat, edition)
    choices = {
        read_whole(choice, _subjects(seat).bot_move, 1, len(SEEN_AT_CHOICE), seat=seat)
        for choice in read_list(given.get("bot_moves", []), _subjects(seat).bot_moves, seat=seat)
    }
    kept = Seat(plus, minus, (*in_deck_order(discards[:2]), discards[2]), tuple(sorted(choices)))
    if "hand" in given and in_deck_order(read_cards(given["hand"], "hand", HAND, seat, edition)) != kept.hand:
        raise Refusal(
            "bad_hand",
            Message("{seat} laid or discarded other cards than it was dealt.", seat=Seats(seat)),
            seat=seat,
        )
    return kept


def read_laid(given: Json, seat: int, edition: Edition) -> tuple[tuple[Card, ...], Card]:
    """A seat's two plus cards and its minus card."""
    plus = read_cards(given.get("plus"), "plus", 2, seat, edition)
    [minus] = read_cards(given.get("minus"), "minus", 1, seat, edition)
    return in_deck_order(plus), minus


def read_cards(raw: object, pile: Pile, number: int, seat: int, edition: Edition) -> list[Card]:
    given = raw if isinstance(raw, (list, tuple)) else [] if raw is None else [raw]
    if len(given) != number:
        raise Refusal("card_count", _wrong_count(pile, number, seat=Seats(seat), given=len(given)), seat=seat)
    return [edition.read_card(card, seat) for card in given]


def _wrong_count(pile: Pile, count: int, *, seat: Seats, given: int) -> Message:
    match pile:
        case "plus":
            return Plural(
                "{seat} needs {count} plus card, not {given}.",
                "{seat} needs {count} plus cards, not {given}.",
                count,
                seat=seat,
                given=given,
            )
        case "minus":
            return Plural(
                "{seat} needs {count} minus card, not {given}.",
                "{seat} needs {count} minus cards, not {given}.",
                count,
                seat=seat,
                given=given,
            )
        case "discards":
            return Plural(
                "{seat} needs {count} discard, not {given}.",
                "{seat} needs {count} discards, not {given}.",
                count,
                seat=seat,
                given=given,
            )
        case "hand":
            return Plural(
                "{seat} needs {count} dealt card, not {given}.",
                "{seat} needs {count} dealt cards, not {given}.",
                count,
                seat=seat,
                given=given,
            )


def _check_each_card_once(seats: Sequence[Seat]) -> None:
    holders: dict[Card, int] = {}
    for number, seat in enumerate(seats, 1):
        for card in (*seat.plus, seat.minus, *seat.discards):
            if card in holders:
                other = holders[card]
                if other == number:
                    message = Message(
                        "The deck has one card {card}, but {seat} has it twice.",
                        card=card.id,
                        seat=Seats(number),
                    )
                else:
                    message = Message(
                        "The deck has one card {card}, but {seats} both have it.",
                        card=card.id,
                        seats=Seats(other, number),
                    )
                raise Refusal("duplicate_card", message, seat=number)
            holders[card] = number


def _explain(card: Card, side: str, counts: Counts, last: int, edition: Edition) -> Json:
    value = card.value(counts, last)
    return {
        "id": card.id,
        "side": side,
        "wording": card.wording(edition.colour_words),
        "completed": card.completed(counts, last),
        "reason": card.reason(counts, last, edition.colour_words),
        "points": value if side == "plus" else -value,
    }
