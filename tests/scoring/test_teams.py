from fractions import Fraction

import pytest

from scoring.points import Scale
from scoring.results import SeatResult
from scoring.standings import rank
from scoring.teams import rank_teams

RED, BLUE = 10, 20
TEAMS = {1: RED, 2: RED, 3: BLUE, 4: BLUE}
# Each in order of place, with scores. 5 and 6 have no team. Red come 2nd and 3rd, and Blue 1st and 4th.
TABLES = [
    [SeatResult(who, place, score, score=score) for place, (who, score) in enumerate(table.items(), 1)]
    for table in ({3: 9, 1: 8, 5: 2, 7: 1}, {6: 9, 8: 8, 2: 7, 4: 1})
]


@pytest.mark.parametrize(
    ("tiebreak", "first", "red", "blue"),
    [
        ("wins", BLUE, 0, 1),
        ("score", RED, 15, 10),
        ("countback", BLUE, (0, 1, 1, 0), (1, 0, 0, 1)),
        ("lot", RED, 1, 3),
        ("mean_place", None, Fraction(5, 2), Fraction(5, 2)),
        ("head_to_head", None, 0, 0),
        ("opponents_total", None, 24, 24),
    ],
)
def test_level_teams_go_by_all_of_their_members_matches(tiebreak, first, red, blue):
    rows = rank(
        lots={entrant: entrant for entrant in range(1, 9)},
        tables=TABLES,
        byes={},
        forfeits={},
        adjustments={},
        scale=Scale(),
        table_size=4,
        tiebreaks=[tiebreak],
    )
    ranked = rank_teams(teams=TEAMS, rows=rows, tables=TABLES, tiebreaks=[tiebreak])
    assert {row.entrant: (row.points, row.played, row.tiebreaks[tiebreak]) for row in ranked} == {
        RED: (8, 2, red),
        BLUE: (8, 2, blue),
    }
    assert [row.entrant for row in ranked if row.rank == 1] == ([first] if first else [RED, BLUE])
