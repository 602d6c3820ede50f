"""Ratings by OpenSkill's Plackett-Luce model, which reads a whole table's places at once."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce, PlackettLuceRating

_MODEL = PlackettLuce()


class Rating(NamedTuple):
    """`history` holds (match id, shown rating after it), in order of play."""

    mu: float
    sigma: float
    shown: int
    matches: int
    history: tuple[tuple[int, int], ...]


def _shown(skill: PlackettLuceRating) -> int:
    """The cautious estimate, mu - 3 sigma, stretched so that a newcomer stands at 1,000."""
    return round(1000 + 40 * skill.ordinal())


UNRATED = Rating(_MODEL.mu, _MODEL.sigma, _shown(_MODEL.rating()), 0, ())


def rate(tables: Iterable[tuple[int, Sequence[tuple[int, int]]]]) -> dict[int, Rating]:
    """Rate players from (match id, [(player id, place)]) in order of play, with bots already left out."""
    skills: defaultdict[int, PlackettLuceRating] = defaultdict(_MODEL.rating)
    histories: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
    for match, seats in tables:
        if len(seats) < 2:
            continue
        teams = _MODEL.rate([[skills[player]] for player, _ in seats], ranks=[place for _, place in seats])
        for (player, _), (skill,) in zip(seats, teams, strict=True):
            skills[player] = skill
            histories[player].append((match, _shown(skill)))
    return {
        player: Rating(skills[player].mu, skills[player].sigma, history[-1][1], len(history), tuple(history))
        for player, history in histories.items()
    }
