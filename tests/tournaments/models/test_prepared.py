"""`Prepared` rests on Django's internals, so it is held to what the ORM itself gives."""

import pytest
from django.forms import model_to_dict

from tests.factories import Event
from tournaments.services.base.locks import whole_match, whole_matches

pytestmark = pytest.mark.django_db


def contents(match):
    seats = match.seats.all()
    parts = [match, match.tournament, match.heat, *seats, *(seat.entrant for seat in seats if seat.entrant)]
    stage = model_to_dict(match.heat.stage, exclude=["plan"])
    return [model_to_dict(part) for part in parts], stage, match.tournament.uid, seats[0].match is match


def test_a_whole_match_is_what_the_orm_reads(django_assert_num_queries):
    event = Event(7, {"format": "swiss", "table_size": 4, "fill": "bots"}, game="swap")
    for match in event.seat():
        with django_assert_num_queries(2):
            prepared = contents(whole_match(match.pk))
        assert prepared == contents(whole_matches().get(pk=match.pk))
    assert whole_match(0) is whole_match(10**30) is None
