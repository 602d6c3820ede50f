from scoring.seating.meetings import repeat_meetings
from scoring.seating.request import PastHeat


def test_only_entrants_at_one_table_have_met():
    history = [PastHeat([(2, 1, None), (3, 4, 7)], byes=(5, 6))]
    assert repeat_meetings([(None, 2, 1, 3), (5, 6, 7, 4)], history) == {(1, 2), (4, 7)}
