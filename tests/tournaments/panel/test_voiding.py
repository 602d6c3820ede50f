from tests.factories import Event
from tests.tournaments.panel.desk import Desk
from tournaments.services.base.tokens import entrant_path


def test_voiding_warns_of_a_table_in_play_and_shows_on_the_leavers_home(client):
    event = Event(4, {"format": "rotation", "table_size": 2})
    event.play_heat()
    desk, leaver = Desk(event), event["P1"]
    assert "still seated" not in desk.read("void_matches", leaver)
    event.seat()
    desk.post("drop", leaver)
    assert "voiding does not end that match" in desk.read("void_matches", leaver)
    client.post(entrant_path(leaver))
    assert "These places do not count" not in client.get("/play/").text
    assert "The matches of P1 are void." in desk.post("void_matches", leaver)
    assert "These places do not count" in client.get("/play/").text
    assert event.points()["P1"] == 0
