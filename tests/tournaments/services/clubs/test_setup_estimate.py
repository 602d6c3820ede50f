import pytest

from tests.factories import Event
from tournaments.services.clubs.setup_estimate import outline_of

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    "stages",
    [
        [{"format": "swiss", "fill": "byes"}, {"format": "knockout", "entrants": 6}],
        [{"format": "double-knockout"}],
        [{"format": "rotation", "table_size": 5}],
    ],
)
def test_the_outline_is_what_is_then_played(stages):
    event = Event(11, *stages)
    outline = outline_of(event.tournament, list(event.tournament.stages.all()), 11)

    event.play_to_the_end()

    assert outline.heats == event.tournament.heats.count()
    for each in outline.stages:
        first = each.stage.seated_heats.first()
        assert sorted(each.tables) == sorted(match.seats.count() for match in first.matches.all())
