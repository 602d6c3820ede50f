"""Team standings: the members' points added up, then each tiebreak over all of the members' matches."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import permutations, zip_longest
from typing import Any

from scoring.results import Table
from scoring.standings import Row, order_rows
from scoring.tiebreaks import Ties, Value, Values, tiebreaks_for

# These are averages over matches. Any other figure is a count or a sum.
AVERAGED = ("opponents", "share", "mean_place")


def rank_teams(
    *,
    teams: Mapping[int, int],
    rows: Iterable[Row],
    tables: Sequence[Table],
    tiebreaks: Sequence[str],
    lowest_wins: bool = False,
) -> list[Row]:
    """A row for each team, whose `entrant` is the team's number. `teams` gives that for each member.

    `rows` are the members' own, with the same tiebreaks: one from each stage, where there are several.
    """
    members: dict[int, list[Row]] = {team: [] for team in teams.values()}
    for row in rows:
        if row.entrant in teams:
            members[teams[row.entrant]].append(row)

    def figures(name: str, ties: Ties) -> Values:
        if name == "head_to_head":
            return _head_to_head(teams, tables, ties)
        return {team: _pooled(name, own) for team, own in members.items()}

    rules = tiebreaks_for(None, lowest_wins=lowest_wins)
    return order_rows(
        points={team: sum((row.points for row in own), Fraction()) for team, own in members.items()},
        played={team: sum(row.played for row in own) for team, own in members.items()},
        tiebreaks={name: rules[name] for name in tiebreaks},
        figures=figures,
    )


def _pooled(name: str, rows: Sequence[Row]) -> Value:
    values: list[Any] = [row.tiebreaks[name] for row in rows]
    if name == "lot":
        return min(values, default=None)
    if name == "countback":
        return tuple(map(sum, zip_longest(*values, fillvalue=0)))
    if name not in AVERAGED:
        return sum(values, Fraction())
    weighted = [value * row.played for value, row in zip(values, rows, strict=True) if row.played]
    return Fraction(sum(weighted), sum(row.played for row in rows)) if weighted else None


def _head_to_head(teams: Mapping[int, int], tables: Sequence[Table], ties: Ties) -> Values:
    tie_of = {team: index for index, tied in enumerate(ties) for team in tied}
    values: dict[int, int] = defaultdict(int)
    for table in tables:
        places = [(teams[who], place) for who, place, *_ in table if who is not None and who in teams]
        for (team, place), (other, others_place) in permutations(places, 2):
            if tie_of[team] == tie_of[other]:
                values[team] += (place < others_place) - (place > others_place)
    return {team: values[team] for team in tie_of}
