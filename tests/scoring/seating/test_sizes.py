import pytest

from scoring.errors import SetupError
from scoring.seating.sizes import table_sizes


@pytest.mark.parametrize(
    ("players", "size", "smallest", "fill", "tables", "byes"),
    [
        (21, 4, 2, "short", [4, 4, 4, 3, 3, 3], 0),
        (21, 4, 2, "bots", [4, 4, 4, 3, 3, 3], 0),
        (21, 4, 2, "byes", [4, 4, 4, 4, 4], 1),
        (5, 4, 2, "short", [3, 2], 0),
        (5, 4, 3, "short", [4], 1),
        (9, 8, 2, "short", [5, 4], 0),
        (5, 2, 2, "short", [2, 2], 1),
        (5, 2, 2, "bots", [2, 2, 1], 0),
        (3, 6, 2, "byes", [3], 0),
        (1, 4, 2, "bots", [1], 0),
        (1, 4, 2, "short", [], 1),
        (0, 4, 2, "short", [], 0),
    ],
)
def test_a_field_divides(players, size, smallest, fill, tables, byes):
    assert table_sizes(players, size=size, smallest=smallest, fill=fill) == (tables, byes)


@pytest.mark.parametrize(
    ("size", "fill", "reason"), [(2, "short", "at least 3 seats"), (4, "ghosts", "not 'ghosts'")]
)
def test_an_impossible_setup_is_refused(size, fill, reason):
    with pytest.raises(SetupError, match=reason):
        table_sizes(8, size=size, smallest=3, fill=fill)
