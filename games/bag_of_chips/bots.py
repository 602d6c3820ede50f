"""The bots. Each picks cards from a `Sight`."""

from collections.abc import Callable

from games.advice import best
from games.bag_of_chips import expert
from games.bag_of_chips.choices import PICKED, Pick, Sight
from games.bag_of_chips.odds import card_odds
from games.bag_of_chips.rounds import in_deck_order
from games.seeds import Stream


def _random(sight: Sight, stream: Stream) -> Pick:
    return stream.choice(sight.hand.picks())


def _greedy(sight: Sight, stream: Stream) -> Pick:
    """Keeps the cards of highest expected value, and lays the least of the last three as minus."""
    worth = card_odds(sight.deck).worth(sight.drawn)
    return in_deck_order(
        sorted(sight.hand.held, key=lambda card: worth[card.index])[: PICKED[sight.hand.choice]]
    )


def _expert(sight: Sight, stream: Stream) -> Pick:
    return sight.hand.picks()[best(expert.chances(sight))]


BOTS: dict[str, Callable[[Sight, Stream], Pick]] = {"random": _random, "greedy": _greedy, "expert": _expert}
