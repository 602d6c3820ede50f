"""The bots. Each picks a trade from a `Sight`."""

from collections.abc import Callable

from games.advice import best
from games.seeds import Stream
from games.swap import expert
from games.swap.sight import Sight
from games.swap.stocks import greedy_merit
from games.swap.trades import Trade


def _random(sight: Sight, stream: Stream) -> Trade:
    return stream.choice(sight.trades)


def _greedy(sight: Sight, stream: Stream) -> Trade:
    return max(sight.trades, key=lambda trade: greedy_merit(trade.applied_to(sight.stock)))


def _expert(sight: Sight, stream: Stream) -> Trade:
    return sight.trades[best(expert.chances(sight))] if len(sight.trades) > 1 else sight.trades[0]


BOTS: dict[str, Callable[[Sight, Stream], Trade]] = {"random": _random, "greedy": _greedy, "expert": _expert}
