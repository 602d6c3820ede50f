import pytest

from tests.factories import Event, names
from tests.tournaments.web.player.test_pad import seated, send

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("action", ["check", "save"])
def test_a_refusal_names_the_player_and_not_the_seat(action):
    [match] = Event(4).seat()
    refusal = send(seated(match), match, action, number=1, round={"scores": [4, 3, 2, "x"]}).json()["refusal"]
    assert refusal["message"].startswith(f"Round 1: {names(match)[3]}'s score")
    assert refusal["seat"] == 4
