"""The expert. With one rival it has the game solved; with more, or near the round limit, it races."""

from games.advice import WINNING
from games.swap import pair, race
from games.swap.sight import Sight
from games.swap.solo import row, solo
from games.swap.stocks import Stock, greedy_merit, has_won, market_for
from games.swap.trades import legal_trades
from roundkeeper.messages import Message

FAR_FROM_LIMIT = 12
"""The solved game for two knows no round limit, so it serves only while this many rounds are left."""
TIE_BREAK = 0.001
"""Its table is rounded, and the race settles what that leaves equal."""
HASTE = 0.005
"""How much less a late win is worth. Without it, a bot that cannot be caught keeps the table waiting."""


def chances(sight: Sight) -> list[float]:
    """The estimated chance of winning the match after each of the legal trades."""
    stocks = [trade.applied_to(sight.stock) for trade in sight.trades]
    promptness = solo(sight.many).promptness
    return [
        chance * (1 - HASTE * (1 - promptness[row(stock)]))
        for stock, chance in zip(stocks, _chances(sight, stocks), strict=True)
    ]


def _chances(sight: Sight, stocks: list[Stock]) -> list[float]:
    racing = race.chances(sight, stocks)
    if not _is_solved(sight):
        return racing
    solved = [_against_one(sight, stock) for stock in stocks]
    return [chance + TIE_BREAK * (raced - chance) for chance, raced in zip(solved, racing, strict=True)]


def measure(sight: Sight) -> str:
    """What `chances` estimates."""
    if _is_solved(sight):
        return Message("Estimated chance of winning the match against a mostly greedy rival")
    return WINNING


def _is_solved(sight: Sight) -> bool:
    return len(sight.rivals) == 1 and sight.rounds_left >= FAR_FROM_LIMIT


def _against_one(sight: Sight, mine: Stock) -> float:
    [theirs] = sight.rivals
    if has_won(mine):
        return 1
    if not sight.still_to_move:
        return pair.chance(sight.many, mine, theirs, moving_first=True)
    trades = legal_trades(sight.prices, theirs, market_for((mine, theirs)), sight.many)
    replies = {
        reply: pair.chance(sight.many, mine, reply, moving_first=False)
        for reply in (trade.applied_to(theirs) for trade in trades)
    }
    return pair.GREEDY * replies[max(replies, key=greedy_merit)] + (1 - pair.GREEDY) * min(replies.values())
