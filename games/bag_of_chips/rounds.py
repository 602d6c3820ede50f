"""A full round: the chips as drawn and each seat's cards. Reading it, scoring it and writing it down."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

from games.bag_of_chips.bag import BAG, CHIPS_DRAWN, SEEN_AT_CHOICE, Counts, count_chips
from games.bag_of_chips.cards import HAND, SUDDEN, Card
from games.bag_of_chips.editions import Edition
from games.bag_of_chips.totals import Totals
from games.jsontypes import Json
from games.reading import read_flag, read_list, read_object, read_per_seat, read_whole
from games.refusal import Refusal
from games.wording import counted

ROUND_KEYS = ("chips", "seats", "dealt")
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
    given = read_object(raw, "A round", ROUND_KEYS)
    chips = read_chips(given.get("chips"), edition)
    entries = read_per_seat(given.get("seats"), "The round's seats", players)
    seats = tuple([read_seat(entry, number, edition) for number, entry in enumerate(entries, 1)])
    _check_each_card_once(seats)
    dealt = read_flag(given.get("dealt"), "'dealt'")
    for number, seat in enumerate(seats, 1):
        if dealt and not seat.discards:
            raise Refusal("bad_hand", f"The round was dealt, but seat {number} has no discards.", seat=number)
    return Round(chips, seats, dealt)


def read_chips(raw: object, edition: Edition) -> tuple[int, ...]:
    given = read_list(raw, "The chips")
    if len(given) != CHIPS_DRAWN:
        raise Refusal("chip_count", f"A round has {CHIPS_DRAWN} chips, not {len(given)}.")
    chips = tuple([edition.read_chip(chip) for chip in given])
    for colour, drawn, held in zip(edition.colours, count_chips(chips), BAG, strict=True):
        if drawn > held:
            raise Refusal("too_many_chips", f"The bag holds only {held} {colour} chips, not {drawn}.")
    return chips


def read_seat(raw: object, seat: int, edition: Edition) -> Seat:
    given = read_object(raw, f"Seat {seat}", ("plus", "minus", "hand", "discards", "bot_moves"), seat=seat)
    plus, minus = read_laid(given, seat, edition)
    if not (given.get("hand") or given.get("discards") or given.get("bot_moves")):
        return Seat(plus, minus)
    discards = read_cards(given.get("discards"), "discard", HAND - 3, seat, edition)
    choices = {
        read_whole(choice, f"A bot's move for seat {seat}", 1, len(SEEN_AT_CHOICE), seat=seat)
        for choice in read_list(given.get("bot_moves", []), f"Seat {seat}'s 'bot_moves'", seat=seat)
    }
    kept = Seat(plus, minus, (*in_deck_order(discards[:2]), discards[2]), tuple(sorted(choices)))
    if (
        "hand" in given
        and in_deck_order(read_cards(given["hand"], "dealt card", HAND, seat, edition)) != kept.hand
    ):
        raise Refusal("bad_hand", f"Seat {seat} laid or discarded other cards than it was dealt.", seat=seat)
    return kept


def read_laid(given: Json, seat: int, edition: Edition) -> tuple[tuple[Card, ...], Card]:
    """A seat's two plus cards and its minus card."""
    plus = read_cards(given.get("plus"), "plus card", 2, seat, edition)
    [minus] = read_cards(given.get("minus"), "minus card", 1, seat, edition)
    return in_deck_order(plus), minus


def read_cards(raw: object, noun: str, number: int, seat: int, edition: Edition) -> list[Card]:
    given = raw if isinstance(raw, (list, tuple)) else [] if raw is None else [raw]
    if len(given) != number:
        raise Refusal(
            "card_count", f"Seat {seat} needs {counted(number, noun)}, not {len(given)}.", seat=seat
        )
    return [edition.read_card(card, seat) for card in given]


def _check_each_card_once(seats: Sequence[Seat]) -> None:
    holders: dict[Card, int] = {}
    for number, seat in enumerate(seats, 1):
        for card in (*seat.plus, seat.minus, *seat.discards):
            if card in holders:
                other = holders[card]
                who = (
                    f"seat {number} has it twice"
                    if other == number
                    else f"seats {other} and {number} both have it"
                )
                raise Refusal("duplicate_card", f"The deck has one card {card.id}, but {who}.", seat=number)
            holders[card] = number


def _explain(card: Card, side: str, counts: Counts, last: int, edition: Edition) -> Json:
    value = card.value(counts, last)
    return {
        "id": card.id,
        "side": side,
        "wording": card.wording(edition.colours),
        "completed": card.completed(counts, last),
        "reason": card.reason(counts, last, edition.colours),
        "points": value if side == "plus" else -value,
    }
