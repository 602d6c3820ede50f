"""Dice, the prices that they set, and the trades that those prices allow."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations, product
from typing import NamedTuple

from games.jsontypes import Json
from games.reading import read_list, read_whole
from games.refusal import Refusal
from games.seeds import Stream
from games.swap.stocks import COLOURS, Stock, read_colour
from roundkeeper.messages import Listed, Message, Seats, Term

FACES = 6

Prices = tuple[int, ...]
"""The dice from highest to lowest, which is each colour's value."""


class Rules(NamedTuple):
    many: bool
    """Whether several chips may be handed in."""
    round_limit: int
    names: tuple[str, ...]
    """The real colours that people see."""


class Trade(NamedTuple):
    give: tuple[int, ...]
    take: tuple[int, ...]

    def applied_to(self, stock: Stock) -> Stock:
        after = list(stock)
        for colour in self.give:
            after[colour] -= 1
        for colour in self.take:
            after[colour] += 1
        return tuple(after)

    def to_json(self) -> Json:
        return {"give": [COLOURS[c] for c in self.give], "take": [COLOURS[c] for c in self.take]}

    def label(self, names: Sequence[str]) -> Message:
        if self == PASS:
            return Term("move", "Pass")
        return _label(tuple([names[c] for c in self.give]), tuple([names[c] for c in self.take]))


PASS = Trade((), ())


@lru_cache(maxsize=4096)
def _label(give: tuple[str, ...], take: tuple[str, ...]) -> Message:
    return Message("Give {give}, take {take}", give=Listed(give), take=Listed(take))


def worth(colours: Sequence[int], prices: Prices) -> int:
    return sum([prices[colour] for colour in colours])


@cache
def all_trades(many: bool) -> tuple[Trade, ...]:
    """Every trade of a legal shape, whatever the prices."""
    sides = [side for size in (1, 2, 3) for side in combinations(range(len(COLOURS)), size)]
    gives = [side for side in sides if many or len(side) == 1]
    return tuple(Trade(give, take) for give in gives for take in sides if set(give).isdisjoint(take))


@cache
def affordable(prices: Prices, many: bool) -> tuple[Trade, ...]:
    return tuple(
        trade for trade in all_trades(many) if worth(trade.take, prices) <= worth(trade.give, prices)
    )


def offers(many: bool) -> dict[tuple[Trade, ...], float]:
    """Each set of trades that the dice can make affordable, with its probability."""
    throws = list(product(range(1, FACES + 1), repeat=len(COLOURS)))
    seen = Counter(affordable(tuple(sorted(dice, reverse=True)), many) for dice in throws)
    return {offer: times / len(throws) for offer, times in seen.items()}


def legal_trades(prices: Prices, stock: Stock, market: Stock, many: bool) -> tuple[Trade, ...]:
    """Every choice on a turn, the pass first."""
    return _legal_trades(prices, tuple(map(bool, stock)), tuple(map(bool, market)), many)


@cache
def _legal_trades(prices: Prices, held: Stock, offered: Stock, many: bool) -> tuple[Trade, ...]:
    return PASS, *(
        trade
        for trade in affordable(prices, many)
        if all(held[colour] for colour in trade.give) and all(offered[colour] for colour in trade.take)
    )


def throw(seed: str, number: int) -> Prices:
    """The dice that a random seed gives for a round."""
    stream = Stream(seed, "dice", number)
    return tuple(sorted([stream.below(FACES) + 1 for _ in COLOURS], reverse=True))


def read_prices(raw: object) -> Prices:
    dice = read_list(raw, Message("The dice"))
    if len(dice) != len(COLOURS):
        raise Refusal(
            "dice_count", Message("A round has {dice} dice, not {given}.", dice=len(COLOURS), given=len(dice))
        )
    return tuple(
        sorted([read_whole(die, Message("A die"), 1, FACES, code="bad_die") for die in dice], reverse=True)
    )


def read_trade(given: Json, seat: int, rules: Rules) -> Trade:
    """A trade of a legal shape."""
    give = _read_side(given.get("give"), True, seat, rules)
    take = _read_side(given.get("take"), False, seat, rules)
    if len(give) > 1 and not rules.many:
        raise Refusal(
            "one_chip_only",
            Message("{seat} hands in {chips} chips, but may hand in one.", seat=Seats(seat), chips=len(give)),
            seat=seat,
        )
    for colour in give:
        if colour in take:
            message = Message(
                "{seat} cannot both hand in and take {colour}.", seat=Seats(seat), colour=rules.names[colour]
            )
            raise Refusal("repeated_colour", message, seat=seat)
    return Trade(give, take)


def check_trade(trade: Trade, seat: int, prices: Prices, stock: Stock, market: Stock, rules: Rules) -> None:
    """Say why a trade of a legal shape cannot be made now."""
    names = rules.names
    for colour in trade.give:
        if not stock[colour]:
            raise Refusal(
                "chip_not_held",
                Message("{seat} has no {colour} chip to hand in.", seat=Seats(seat), colour=names[colour]),
                seat=seat,
            )
    for colour in trade.take:
        if not market[colour]:
            raise Refusal(
                "market_empty",
                Message(
                    "The market has no {colour} chip for {seat}.", colour=names[colour], seat=Seats(seat)
                ),
                seat=seat,
            )
    paid, cost = worth(trade.give, prices), worth(trade.take, prices)
    if cost > paid:
        give, take = (Listed(names[colour] for colour in side) for side in trade)
        message = Message(
            "{seat} takes {take}, worth {cost}, but hands in {give}, worth only {paid}.",
            seat=Seats(seat),
            take=take,
            cost=cost,
            give=give,
            paid=paid,
        )
        raise Refusal("price_too_high", message, seat=seat)


def _read_side(raw: object, giving: bool, seat: int, rules: Rules) -> tuple[int, ...]:
    chips = [] if raw is None else [raw] if isinstance(raw, str) else raw
    colours: list[int] = []
    for chip in read_list(chips, _side_name(giving, seat), seat=seat):
        colour = read_colour(chip, seat)
        if colour in colours:
            raise Refusal("repeated_colour", _twice(giving, Seats(seat), rules.names[colour]), seat=seat)
        colours.append(colour)
    if not colours:
        raise Refusal("empty_side", _nothing(giving, Seats(seat)), seat=seat)
    return tuple(sorted(colours))


@cache
def _side_name(giving: bool, seat: int) -> Message:
    if giving:
        return Message("What {seat} hands in", seat=Seats(seat))
    return Message("What {seat} takes", seat=Seats(seat))


def _twice(giving: bool, seat: Seats, colour: str) -> Message:
    if giving:
        return Message(
            "{seat} hands in {colour} twice, but a trade has one of a colour at most.",
            seat=seat,
            colour=colour,
        )
    return Message(
        "{seat} takes {colour} twice, but a trade has one of a colour at most.", seat=seat, colour=colour
    )


def _nothing(giving: bool, seat: Seats) -> Message:
    if giving:
        return Message("{seat} hands in nothing. A seat that passes is not listed.", seat=seat)
    return Message("{seat} takes nothing. A seat that passes is not listed.", seat=seat)
