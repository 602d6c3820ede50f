import pytest
from django.forms import model_to_dict
from django.utils import timezone

from tests.factories import Event
from tournaments.models import Match, Round
from tournaments.models.bulk import insert_rows, update_rows

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("count", [0, 1, 3])
def test_inserted_rows_read_back_as_they_were_given(count):
    event = Event(4)
    [match] = event.seat()
    rounds = [
        Round(match=match, number=number + 1, data={"say": "100% '%s'"}, entrant=event["P1"])
        for number in range(count)
    ]

    insert_rows(iter(rounds))

    assert [model_to_dict(each, exclude=["id"]) for each in match.rounds.all()] == [
        model_to_dict(each, exclude=["id"]) for each in rounds
    ]


def test_an_update_stores_the_named_fields_of_the_given_rows_or_else_all():
    first, second, third = Event(12).seat()
    now = timezone.now()
    for match in (first, second, third):
        match.called_at, match.steps, match.dispute = now, [{"seat": match.table}], "No"

    update_rows([first, second], ["called_at", "steps"])
    update_rows([second])

    assert list(Match.objects.values_list("called_at", "steps", "dispute")) == [
        (now, [{"seat": 1}], ""),
        (now, [{"seat": 2}], "No"),
        (None, [], ""),
    ]
