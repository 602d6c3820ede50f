"""Ratings by OpenSkill's Bradley-Terry model, which reads a table as a result between every pair at it.

Each pair is a win, a draw or a loss, and the uncertainty falls by the same amount whatever the result. So a
better place always gives a better rating, which the Plackett-Luce model does not do where places are shared.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull, BradleyTerryFullRating

_MODEL = BradleyTerryFull()


class Rating(NamedTuple):
    """`history` holds (match id, shown rating after it), in order of play."""

    mu: float
    sigma: float
    shown: int
    matches: int
    history: tuple[tuple[int, int], ...]


def _shown(skill: BradleyTerryFullRating) -> int:
    """The cautious estimate, mu - 3 sigma, stretched so that a newcomer stands at 1,000."""
    return round(1000 + 40 * skill.ordinal())


UNRATED = Rating(_MODEL.mu, _MODEL.sigma, _shown(_MODEL.rating()), 0, ())


def rate(
    tables: Iterable[tuple[int, Sequence[tuple[int, int]]]], before: Mapping[int, Rating] | None = None
) -> dict[int, Rating]:
    """Rate players from (match id, [(player id, place)]) in order of play, with bots already left out.

    `before` holds the ratings that earlier matches gave. Working forward from them gives exactly what rating
    all the matches at once would.
    """
    ratings = dict(before or {})
    skills: dict[int, BradleyTerryFullRating] = {}
    steps: dict[int, list[tuple[int, int]]] = {}
    for match, seats in tables:
        if len(seats) < 2:
            continue
        for player, _ in seats:
            if player not in skills:
                start = ratings.get(player, UNRATED)
                skills[player], steps[player] = _MODEL.rating(start.mu, start.sigma), []
        teams = _MODEL.rate([[skills[player]] for player, _ in seats], ranks=[place for _, place in seats])
        for (player, _), (skill,) in zip(seats, teams, strict=True):
            skills[player] = skill
            steps[player].append((match, _shown(skill)))
    for player, skill in skills.items():
        start, new = ratings.get(player, UNRATED), steps[player]
        ratings[player] = Rating(
            skill.mu, skill.sigma, _shown(skill), start.matches + len(new), (*start.history, *new)
        )
    return ratings
