"""Chips in hand or in the market. A colour is an index into `COLOURS`, highest first."""

from collections.abc import Sequence

from games.jsontypes import Json
from games.reading import look_up, read_object, read_per_seat, read_whole
from games.refusal import Refusal
from games.wording import quote
from roundkeeper.messages import Listed, Message, Seats

COLOURS = ("grey", "yellow", "blue", "red")
GOAL = 2
"""How many of every colour win."""
FULL_PROGRESS = GOAL * len(COLOURS)
SUPPLY = 3
"""Chips of each colour in the game, for each player."""

Stock = tuple[int, ...]

FIRST_STOCK: Stock = (1,) * len(COLOURS)

_SPELLINGS = {name: colour for colour, name in enumerate(COLOURS)} | {"gray": 0}


def progress(stock: Stock) -> int:
    return sum([held if held < GOAL else GOAL for held in stock])


def merit(stock: Stock) -> tuple[int, int]:
    """What places go by."""
    return progress(stock), sum(stock)


def greedy_merit(stock: Stock) -> tuple[int, int, Stock]:
    """The most progress now, then the most chips, then the highest colours."""
    return *merit(stock), stock


def has_won(stock: Stock) -> bool:
    return min(stock) >= GOAL


def market_for(stocks: Sequence[Stock]) -> Stock:
    """Whatever the players do not hold."""
    supply = SUPPLY * len(stocks)
    return tuple([supply - held for held in map(sum, zip(*stocks, strict=True))])


def by_colour(numbers: Sequence[int]) -> Json:
    return dict(zip(COLOURS, numbers, strict=True))


def read_colour(raw: object, seat: int) -> int:
    colour = look_up(raw, _SPELLINGS)
    if colour is None:
        message = Message(
            "{seat}'s chips must be {colours}, not {given}.",
            seat=Seats(seat),
            colours=Listed(COLOURS, "or"),
            given=quote(raw),
        )
        raise Refusal("unknown_colour", message, seat=seat)
    return colour


def read_stocks(raw: object, players: int, names: Sequence[str]) -> tuple[Stock, ...]:
    """The short form: a final position, checked as far as it can be without the rounds."""
    entries = read_per_seat(
        read_object(raw, Message("A final position"), ("stocks",))["stocks"], Message("The stocks"), players
    )
    supply = SUPPLY * players
    stocks = tuple(_read_stock(entry, seat, supply, names) for seat, entry in enumerate(entries, 1))
    for name, left in zip(names, market_for(stocks), strict=True):
        if left < 0:
            message = Message(
                "A game for {players} has only {supply} {colour} chips, not {given}.",
                players=players,
                supply=supply,
                colour=name,
                given=supply - left,
            )
            raise Refusal("too_many_chips", message)
    winners = [seat for seat, stock in enumerate(stocks, 1) if has_won(stock)]
    if len(winners) > 1:
        message = Message(
            "{seats} each hold two of every colour, but the first to do so ends the match.",
            seats=Seats(*winners),
        )
        raise Refusal("two_winners", message, seat=winners[1])
    return stocks


def _read_stock(raw: object, seat: int, supply: int, names: Sequence[str]) -> Stock:
    if not isinstance(raw, dict):
        raise Refusal(
            "malformed",
            Message("{seat}'s stock must be an object, not {given}.", seat=Seats(seat), given=quote(raw)),
            seat=seat,
        )
    held: dict[int, int] = {}
    for key, number in raw.items():
        colour = read_colour(key, seat)
        if colour in held:
            raise Refusal(
                "repeated_colour",
                Message("{seat}'s stock lists {colour} twice.", seat=Seats(seat), colour=names[colour]),
                seat=seat,
            )
        what = Message("{seat}'s {colour} chips", seat=Seats(seat), colour=names[colour])
        held[colour] = read_whole(number, what, 0, supply, code="bad_stock", seat=seat)
    if not any(held.values()):
        raise Refusal(
            "bad_stock",
            Message("{seat} holds no chip, but every trade takes at least one.", seat=Seats(seat)),
            seat=seat,
        )
    return tuple(held.get(colour, 0) for colour in range(len(COLOURS)))
