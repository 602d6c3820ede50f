"""What a round is worth: the chance of winning the match after coming first, second or neither in it."""

from functools import cache
from itertools import permutations
from statistics import fmean
from typing import NamedTuple

from games.advice import PRIDE
from games.bag_of_chips.rewards import prizes, target


class Stakes(NamedTuple):
    first: float
    second: float
    neither: float
    rivals: int


@cache
def stakes(mine: int, rivals: tuple[int, ...]) -> Stakes:
    """From the rewards so far, if all play equally well from the next round on and nobody ties."""
    rewards = (mine, *rivals)
    winner, runner_up = prizes(len(rewards))
    chances: tuple[list[float], ...] = ([], [], [])
    for podium in permutations(range(len(rewards)), 2):
        after = list(rewards)
        for seat, prize in zip(podium, (winner, runner_up), strict=True):
            after[seat] += prize
        chances[podium.index(0) if 0 in podium else 2].append(_chance(after, podium))
    # Of two players, whoever is not first is last.
    first, second, neither = ((1 - PRIDE) * fmean(each or chances[1]) for each in chances)
    return Stakes(first + PRIDE, second + PRIDE * runner_up / winner, neither, len(rivals))


def _chance(rewards: list[int], podium: tuple[int, ...]) -> float:
    players, most = len(rewards), max(rewards)
    if most < target(players):
        first, second, neither, _ = stakes(rewards[0], tuple(sorted(rewards[1:])))
        return (first + second + (players - 2) * neither) / players
    leaders = [seat for seat in range(players) if rewards[seat] == most]
    leaders = [seat for seat in podium if seat in leaders][:1] or leaders
    return (0 in leaders) / len(leaders)
