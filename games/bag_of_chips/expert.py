"""The expert: backward induction over exact odds, playing to win the match and not for points.

A way of laying three cards gives a score in each final. `rivals` says how often that score beats a rival's,
and so the chances of coming first and second. `stakes` turns those into a chance of winning the match.
"""

from functools import cache
from itertools import combinations

import numpy as np

from games.bag_of_chips.bag import CHIPS_DRAWN, SEEN_AT_CHOICE
from games.bag_of_chips.cards import HAND
from games.bag_of_chips.choices import Sight
from games.bag_of_chips.draws import Floats, ahead, states
from games.bag_of_chips.editions import Deck
from games.bag_of_chips.layouts import Outlook, layouts
from games.bag_of_chips.openings import TRIPLES_OF_SIX, openings
from games.bag_of_chips.stakes import Stakes, stakes

FIRST, SECOND, THIRD = SEEN_AT_CHOICE

# Positions in a hand, in the order of `Hand.picks`.
_LEFT_BY_TWO_DISCARDS = np.array(
    [np.flatnonzero(~np.isin(TRIPLES_OF_SIX, pick).any(axis=1)) for pick in combinations(range(HAND), 2)]
)
_LAYOUTS_OF_FOUR = layouts(4, ([card for card in range(4) if card != pick] for pick in range(4)))
_LAYOUTS_OF_THREE = layouts(3, [range(3)])


def chances(sight: Sight) -> list[float]:
    """The estimated chance of winning the match after each of the hand's picks."""
    held = [card.index for card in sight.hand.held]
    rivals = list(sight.rewards)
    at_stake = stakes(rivals.pop(sight.seat - 1), tuple(sorted(rivals)))
    state = states(sum(sight.drawn))[sight.drawn]
    weigh = (_first_choice, _second_choice, _third_choice)[sight.hand.choice]
    weighed: list[float] = weigh(sight.deck, held, state, at_stake).tolist()
    return weighed


def _first_choice(deck: Deck, held: list[int], state: int, at_stake: Stakes) -> Floats:
    table, (reached, likelihoods) = openings(deck, at_stake.rivals), ahead(FIRST, SECOND, state)
    kept = table.chances(held).take(reached, axis=1)
    opening = kept.take(_LEFT_BY_TWO_DISCARDS, axis=0).max(axis=1).dot(likelihoods)
    # Stretching to the present stakes changes no choice, but keeps a review's figures in step.
    stretch = (at_stake.first - at_stake.neither) / (table.stakes.first - table.stakes.neither)
    stretched: Floats = at_stake.neither + stretch * (opening - table.stakes.neither)
    return stretched


def _second_choice(deck: Deck, held: list[int], state: int, at_stake: Stakes) -> Floats:
    laid = _outlook(deck, SECOND, state).chances(held, _LAYOUTS_OF_FOUR, at_stake)
    at_third = laid.dot(_last_two_chips(state)).reshape(4, 3, -1)
    kept: Floats = at_third.max(axis=1).dot(ahead(SECOND, THIRD, state)[1])
    return kept


def _third_choice(deck: Deck, held: list[int], state: int, at_stake: Stakes) -> Floats:
    laid = _outlook(deck, THIRD, state).chances(held, _LAYOUTS_OF_THREE, at_stake)
    expected: Floats = laid.dot(ahead(THIRD, CHIPS_DRAWN, state)[1])
    return expected


@cache
def _outlook(deck: Deck, drawn: int, state: int) -> Outlook:
    return Outlook(deck, ahead(drawn, CHIPS_DRAWN, state)[0])


@cache
def _last_two_chips(state: int) -> Floats:
    """The chance of each final from each state at the third choice, among those that can follow."""
    finals, thirds = ahead(SECOND, CHIPS_DRAWN, state)[0], ahead(SECOND, THIRD, state)[0]
    table = np.zeros((len(finals), len(thirds)), np.float32)
    for column, third in enumerate(thirds.tolist()):
        reached, likelihoods = ahead(THIRD, CHIPS_DRAWN, third)
        table[finals.searchsorted(reached), column] = likelihoods
    return table
