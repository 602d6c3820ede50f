"""How fairly byes, short tables or bot tables go round."""

import numpy as np

from scoring.seating.arrays import Ints


class Turns:
    """`taken[heat, player]` is 1 for a turn. Fair means that each turn goes to someone who has had fewest.

    Unfairness is half the sum of everybody's squared count after every heat, less the least that it can be.
    So it is 0 exactly when the turns are fair after each heat, and not merely at the end.
    """

    def __init__(self, before: Ints, taken: Ints) -> None:
        self._taken = taken
        self._counts = before + taken.cumsum(axis=0)
        self._ahead = self._counts[::-1].cumsum(axis=0)[::-1]
        self.exist = bool(taken.any())
        fair, least = before.copy(), 0
        for turns in taken.sum(axis=1):
            fair.sort()
            fair[:turns] += 1
            least += int(fair @ fair)
        self.unfairness = (int((self._counts**2).sum()) - least) // 2

    def out_of_turn(self) -> Ints:
        """1 where a player takes a turn although someone who has had fewer does not."""
        before = self._counts - self._taken
        fewest = np.where(self._taken, before.max(), before).min(axis=1, keepdims=True)
        wrong: Ints = self._taken * (before > fewest)
        return wrong

    def swap_costs(self, heats: Ints, players: Ints) -> Ints:
        """For each (heat, player), the change in unfairness from swapping with each other player."""
        given = self._taken[heats, players][:, None] - self._taken[heats]
        gap = self._ahead[heats] - self._ahead[heats, players][:, None]
        costs: Ints = given * (gap + given * (len(self._taken) - heats)[:, None])
        return costs

    def swap(self, heat: int, first: int, second: int) -> None:
        """Pass a turn from whichever of the two has it to the other."""
        giver, taker = (first, second) if self._taken[heat, first] else (second, first)
        self.unfairness += int(self._ahead[heat, taker] - self._ahead[heat, giver]) + len(self._taken) - heat
        for player, change in ((giver, -1), (taker, 1)):
            self._taken[heat, player] += change
            self._counts[heat:, player] += change
            self._ahead[::-1, player] = self._counts[::-1, player].cumsum()
