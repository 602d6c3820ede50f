from tests.factories import Event
from tests.tournaments.panel.desk import Desk


def test_voiding_says_that_a_table_in_play_still_needs_an_end():
    event = Event(4, {"format": "rotation", "table_size": 2})
    event.play_heat()
    desk, leaver = Desk(event), event["P1"]
    assert "still seated" not in desk.read("void_matches", leaver)
    event.seat()
    desk.post("drop", leaver)
    assert "voiding does not end that match" in desk.read("void_matches", leaver)
    assert "The matches of P1 are void." in desk.post("void_matches", leaver)
    assert event.points()["P1"] == 0
