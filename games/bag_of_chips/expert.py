"""The expert: backward induction over exact odds, playing to win the match and not for points.

A way of laying three cards gives a score in each final. `rivals` says how often that score beats a rival's,
which gives the chances of coming first and second, and `stakes` turns those into a chance of winning the match.
"""

from functools import cache
from itertools import combinations

import numpy as np

from games.bag_of_chips.bag import CHIPS_DRAWN, SEEN_AT_CHOICE
from games.bag_of_chips.choices import Sight
from games.bag_of_chips.draws import ahead, expectation, states
from games.bag_of_chips.editions import score_bounds
from games.bag_of_chips.odds import card_odds
from games.bag_of_chips.rivals import beaten
from games.bag_of_chips.stakes import stakes

FIRST, SECOND, THIRD = SEEN_AT_CHOICE


def chances(sight: Sight) -> list[float]:
    """The estimated chance of winning the match after each of the hand's picks."""
    held = np.array([card.index for card in sight.hand.held])
    rivals = list(sight.rewards)
    at_stake = stakes(rivals.pop(sight.seat - 1), tuple(sorted(rivals)))
    state = states(sum(sight.drawn))[sight.drawn]
    choose = (_first, _second, _third)[sight.hand.choice]
    result: list[float] = choose(sight.deck, held, state, at_stake, len(rivals)).tolist()
    return result


def _layouts(triples):
    return np.stack([triples[:, [1, 2, 0]], triples[:, [0, 2, 1]], triples[:, [0, 1, 2]]], axis=1).reshape(
        -1, 3
    )


def _worth(beats, at_stake, rivals):
    first, second, neither = at_stake
    b = rivals * (second - neither)
    return neither + beats ** (rivals - 1) * (b + (first - neither - b) * beats)


def _laid(deck, layouts, reached, at_stake, rivals):
    odds, table = card_odds(deck), beaten(deck)
    v = odds.values[:, reached]
    scores = v[layouts[:, 0]] + v[layouts[:, 1]] - v[layouts[:, 2]]
    worth = _worth(
        table.ravel().take(scores + (reached * table.shape[1] - score_bounds(deck)[0])), at_stake, rivals
    )
    done = odds.sudden_done[reached]
    s = odds.sudden.index
    worth[np.ix_((layouts[:, :2] == s).any(axis=1), done)] = 1
    worth[np.ix_(layouts[:, 2] == s, done)] = at_stake.neither
    return worth


def _third(deck, held, state, at_stake, rivals):
    reached, p = ahead(THIRD, CHIPS_DRAWN)[state]
    return _laid(deck, _layouts(held[None]), reached, at_stake, rivals) @ p


@cache
def _m():
    from games.bag_of_chips.draws import finals

    return expectation(np.eye(len(finals()), dtype=np.float32), 14, 12)


@cache
def _sub(state):
    return _m()[np.ix_(ahead(SECOND, THIRD)[state][0], ahead(SECOND, 14)[state][0])].T.copy()


T4 = np.array([[j for j in range(4) if j != i] for i in range(4)])
T6 = list(combinations(range(6), 3))
K6 = np.array(
    [
        [T6.index(t) for t in combinations([j for j in range(6) if j not in d], 3)]
        for d in combinations(range(6), 2)
    ]
)
T6 = np.array(T6)


def _second(deck, held, state, at_stake, rivals):
    w = _laid(deck, _layouts(held[T4]), ahead(SECOND, 14)[state][0], at_stake, rivals) @ _sub(state)
    return w.reshape(4, 3, -1).max(axis=1) @ ahead(SECOND, THIRD)[state][1]


@cache
def _table(deck, rivals):
    triples = np.array(list(combinations(range(len(deck)), 3)))
    number = np.zeros((len(deck),) * 3, np.intp)
    number[tuple(triples.T)] = np.arange(len(triples))
    out = []
    for chunk in np.array_split(triples, 100):
        w = _laid(deck, _layouts(chunk), np.arange(len(beaten(deck))), stakes(0, (0,) * rivals), rivals)
        w = expectation(w.T.copy(), 14, 12).reshape(-1, len(chunk), 3).max(axis=2)
        out.append(expectation(w, 12, 9).T)
    return number, np.concatenate(out)


def _first(deck, held, state, at_stake, rivals):
    number, table = _table(deck, rivals)
    reached, p = ahead(FIRST, SECOND)[state]
    return table[number[tuple(held[T6].T)]][:, reached][K6].max(axis=1) @ p
