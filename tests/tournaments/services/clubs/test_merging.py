import pytest

from tests.factories import Event, refused
from tournaments.services.clubs.merging import merge_players

pytestmark = pytest.mark.django_db


def test_the_duplicates_results_pass_to_the_kept_player():
    event = Event(4)
    event.play_heat()
    keep = event.enter("Ada").player
    merge_players(actor=event.organiser, keep=keep, duplicate=event["P1"].player)
    assert event.points() == {"Ada": 7, "P2": 5, "P3": 3, "P4": 1}
    assert keep.entries.get() == event["P1"]
    assert keep.club.players.count() == 4


def test_two_who_played_in_one_tournament_stay_two():
    event = Event(4, name="Spring open")
    event.play_heat()
    with refused("both_played", 409) as error:
        merge_players(actor=event.organiser, keep=event["P1"].player, duplicate=event["P2"].player)
    assert "both played in Spring open" in error.value.message


def test_another_clubs_player_cannot_be_merged():
    event = Event(1)
    with refused("unknown_player", 404):
        merge_players(actor=event.organiser, keep=event["P1"].player, duplicate=Event(1)["P1"].player)
