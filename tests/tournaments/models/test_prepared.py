"""`Prepared` rests on Django's internals, so each prepared query is held to what the ORM itself gives."""

import pytest
from django.apps import apps
from django.db.models import Model

from tests.factories import Event
from tournaments.models import Match
from tournaments.models.prepared import Prepared

pytestmark = pytest.mark.django_db

QUERIES = {
    f"{model.__name__}.{name}": query
    for model in apps.get_app_config("tournaments").get_models()
    for name, query in vars(type(model._default_manager)).items()
    if isinstance(query, Prepared)
}


def contents(instance, above=()):
    """The fields that were read, with their types, and the same for each row that was joined."""
    fields = {name: (type(value), value) for name, value in vars(instance).items() if name[0] != "_"}
    joined = {
        name: contents(related, (*above, instance)) if isinstance(related, Model) else related
        for name, related in instance._state.fields_cache.items()
        if related not in above
    }
    return type(instance), fields, joined


def test_every_prepared_query_reads_what_the_orm_reads():
    event = Event(9, {"format": "swiss", "table_size": 4, "heats": 2, "fill": "byes"}, slug="prepared")
    first, _ = event.play_heat()
    event.score(first, "P9")
    event.seat(publish=False)
    first.disputes.create(entrant=event["P1"], reason="No")
    first.late_rounds.create(entrant=event["P1"], number=2, data={"scores": [1, 2, 3, 4]})
    ids = {event.tournament.pk, first.pk, *(each.pk for each in event.entrants.values())}

    assert len(QUERIES) >= 10
    for name, query in QUERIES.items():
        keys = ["prepared", "missing"] if name.endswith("address") else [0, *ids]
        found = [[contents(row) for row in query(key)] for key in keys]
        assert found == [[contents(row) for row in query.query(key)] for key in keys], name
        assert any(found), f"Give {name} something to find."


def test_a_whole_match_is_what_the_orm_reads(django_assert_num_queries):
    def whole(match):
        return contents(match), [contents(seat, (match,)) for seat in match.seats.all()]

    event = Event(7, {"format": "swiss", "table_size": 4, "fill": "bots"}, game="swap")
    for match in event.seat():
        with django_assert_num_queries(2):
            prepared = Match.objects.read_whole(match.pk)
            assert all(seat.match is prepared for seat in prepared.seats.all())
        assert whole(prepared) == whole(Match.objects.whole().get(pk=match.pk))
    assert Match.objects.read_whole(0) is Match.objects.read_whole(10**30) is None
