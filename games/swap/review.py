"""A seat's turn beside the expert's."""

from games.advice import Advice, Odds, best
from games.colours import so_many
from games.swap import expert
from games.swap.rounds import Round
from games.swap.sight import Sight
from games.swap.solo import row, solo
from roundkeeper.messages import Listed, Message

LOOK_AHEAD = (3, 10)


def review_turn(start: Round, played: Round, seat: int, rounds_left: int) -> list[Advice]:
    """Nothing where the seat had no turn, or could only pass."""
    turn, names = start.order.index(seat), start.rules.names
    if turn >= len(played.turns):
        return []
    for earlier, trade in zip(start.order, played.turns[:turn], strict=False):
        start = start.after(earlier, trade)
    sight, chosen = Sight.of(start, rounds_left), played.turns[turn]
    if len(sight.trades) == 1:
        return []
    chances = expert.chances(sight)
    rated = [Odds(trade.label(names), chance) for trade, chance in zip(sight.trades, chances, strict=True)]
    finish = solo(sight.many).finish[row(chosen.applied_to(sight.stock))]
    held = Listed(so_many(number, name) for number, name in zip(sight.stock, names, strict=True) if number)
    prices = Listed(
        Message("{colour} {price}", colour=name, price=price)
        for name, price in zip(names, sight.prices, strict=True)
    )
    advice = Advice(
        title=Message("Dice {dice}", dice=Listed(sight.prices, "comma")),
        situation=Message("Held: {held}. Prices: {prices}.", held=held, prices=prices),
        chosen=rated[sight.trades.index(chosen)],
        expert=rated[best(chances)],
        measure=expert.measure(sight),
        by_bot=seat in played.bot_moves,
        odds=[
            Odds(
                Message("Two of every colour within {turns} more turns, given a full market", turns=turns),
                float(finish[turns]),
            )
            for turns in LOOK_AHEAD
        ],
    )
    return [advice]
