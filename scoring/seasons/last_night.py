"""What the leaders need from a season's last night to finish first, and alone.

It supposes that no two players share a rank on that night.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from scoring.earnings import Parts
from scoring.seasons.rules import Rules
from scoring.seasons.table import Merit, Row, common_unit, in_units, merit_of

# The worst finish that will do: a rank, any rank at all, or not even coming.
Enough: TypeAlias = int | Literal["playing", "absent"]


class RankNeeded(NamedTuple):
    """`to_be_sure` wins whatever the others do, if any finish does. `to_have_a_chance` needs their help."""

    player: int
    to_be_sure: Enough | None
    to_have_a_chance: Enough


class PointsNeeded(NamedTuple):
    """Earning more than `more_than` passes the leader's present total. With None, playing is enough."""

    player: int
    more_than: Fraction | None


def ranks_needed(rules: Rules, rows: Sequence[Row], most: int) -> list[RankNeeded]:
    """For the highest rows that can still win, where nights are worth points by rank."""
    if not rows or rules.by_rank is None:
        return []
    # Whoever cannot reach a leader who stays at home is no threat to anyone who can.
    reach = rows[0].points - rules.worth(1) - rules.attendance
    near = [row for row in _able_to_qualify(rules, rows) if row.points >= reach or not rows[0].qualified]
    finishes: list[Enough] = ["absent", "playing", *range(len(rules.by_rank), 0, -1)]

    by_rank = {rank: rules.worth(rank) for rank in range(1, len(rules.by_rank) + 2)}
    unit = common_unit(rules, [by_rank, *(row.worth for row in near)])
    worth, attendance = in_units(by_rank, unit), in_units({0: rules.attendance}, unit)[0]

    def merit(nights: Iterable[Parts], finish: Enough) -> Merit:
        last = [] if finish == "absent" else [0 if finish == "playing" else worth[finish]]
        return merit_of(rules, [*nights, *last], attendance)

    # None stands for someone who comes for the first time.
    nights: dict[int | None, Iterable[Parts]] = {None: ()}
    nights |= {row.player: in_units(row.worth, unit).values() for row in near}
    extremes: tuple[Enough, ...] = ("absent", 1, 2)
    merits = {finish: {player: merit(own, finish) for player, own in nights.items()} for finish in extremes}

    def worst_to_beat(row: Row, rival_finishes: Enough, among: Sequence[Enough]) -> Enough | None:
        rival = max(each for player, each in merits[rival_finishes].items() if player != row.player)

        def wins(finish: Enough) -> bool:
            own = merit(nights[row.player], finish)
            return own[0] and own > rival

        index = bisect_left(among, True, key=wins)
        return among[index] if index < len(among) else None

    needs: list[RankNeeded] = []
    for row in near:
        if chance := worst_to_beat(row, "absent", finishes):
            # Someone else wins the night, unless this player does.
            sure = worst_to_beat(row, 1, finishes[:-1]) or worst_to_beat(row, 2, finishes[-1:])
            needs.append(RankNeeded(row.player, sure, chance))
        if len(needs) == most:
            break
    return needs


def points_needed(rules: Rules, rows: Sequence[Row], most: int) -> list[PointsNeeded]:
    """For those next behind the leader. Earned points have no ceiling, so nobody is sure, and nobody out."""
    able = sorted(_able_to_qualify(rules, rows), key=lambda row: row.points, reverse=True)
    needs = []
    for row in [each for each in able if each is not rows[0]][:most]:
        gap = rows[0].points - row.points - rules.attendance
        counted = [worth for index, worth in row.worth.items() if index not in row.dropped]
        if len(counted) == rules.best:
            needs.append(PointsNeeded(row.player, None if gap < 0 else gap + min(counted)))
        else:
            needs.append(PointsNeeded(row.player, gap))
    return needs


def _able_to_qualify(rules: Rules, rows: Sequence[Row]) -> list[Row]:
    return [row for row in rows if len(row.worth) + 1 >= rules.minimum]
