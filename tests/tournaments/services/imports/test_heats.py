import pytest

from tests.factories import Event, refused
from tests.tournaments.services.imports.test_results import asked, bring
from tournaments.services.imports.results import import_results

pytestmark = pytest.mark.django_db

QUALIFIER = "heat,table,name,score\n1,1,P1,10\n1,1,P2,8\n1,2,P3,9\n1,2,P4,4\n"
FINALS = ["round,table,name,score\nFinal,1,P1,5\nFinal,1,P3,7\n", "table,name,score\n1,P1,5\n1,P3,7\n"]


@pytest.fixture
def event():
    stages = (
        {"format": "swiss", "table_size": 2, "heats": 1},
        {"format": "knockout", "table_size": 2, "entrants": 2},
    )
    event = Event(4, *stages)
    bring(event, QUALIFIER)
    return event


@pytest.mark.parametrize("seated", [False, True])
@pytest.mark.parametrize("final", FINALS)
def test_a_sheet_of_the_final_alone_finds_its_heat(event, final, seated):
    if seated:
        event.seat()
    report = import_results(**asked(event, final))
    assert [(table.heat, table.verdict) for table in report.tables] == [(2, "new")]
    assert report.notes == ["The sheet does not number its heats, so it is taken to begin with heat 2."]
    event.tournament.refresh_from_db()
    assert event.tournament.state == "finished"
    assert bring(event, final) == ["same"]


def test_the_wrong_finalist_is_refused_by_the_bracket(event):
    with refused("seated_otherwise", 409):
        bring(event, FINALS[0].replace("P3", "P4"))


def test_an_earlier_heat_without_its_number_is_still_itself(event):
    assert bring(event, "table,name,score\n1,P1,10\n1,P2,8\n") == ["same"]
