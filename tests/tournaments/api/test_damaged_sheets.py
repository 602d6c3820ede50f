"""Damaged sheets of results, of nights and of scores go all the way in, or are refused with a reason."""

import os
import random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.factories import Event
from tests.games.test_any_json import EVERY_CHECK, mutations
from tests.support.api import Api
from tests.support.routes import undone
from tests.tournaments.rosters.results.test_reader import FORMS
from tests.tournaments.rosters.test_fuzz import damaged
from tournaments.services.clubs.seasons import create_season

pytestmark = pytest.mark.django_db

RUNS = int(os.environ.get("FUZZ_RUNS", 8))
NIGHTS = [
    "night,heat,table,name,score\n1,1,1,Ann,5\n1,1,1,Bo,3\n2,1,1,Bo,4\n2,1,1,Cy,2",
    "Week no,Date,Name,Score\n10,,Bo,4\n10,,Cy,2\n9,2025-03-06,Ann,5\n9,,Bo,3",
    "League 2025\nDatum;Name;Punkte\n6.3.25;Ann;5\n;Bo;3\n13.3.25;Bo;4\n;Cy;2\nTotal;;14",
    "Date,Player 1,Score 1,Player 2,Score 2\n3/6/2025,Ann,5,Bo,3\n3/13/2025,Bo,4,Cy,2",
    "Date\tAnn\tBo\tCy\nThu 6 Mar 2025\t5\t3\t\n13 mars 2025\t\t4\t2",
]
VALUES = [
    None,
    True,
    -1,
    0,
    1e-7,
    1e308,
    10**30,
    "",
    " ",
    "\0",
    "\ud800",
    "²",
    "9" * 5000,
    [],
    {},
    [[]],
    [1] * 99,
]


@pytest.fixture
def chance():
    return random.Random(os.environ.get("FUZZ_SEED", "0"))


def upload(api, path, data):
    with undone():
        answer = api.client.post(f"/api/v1/{path}", {"file": SimpleUploadedFile("sheet.csv", data)})
    assert answer.status_code in (201, 400, 409), data
    assert answer.status_code == 201 or len(answer.json()["errors"][0]["detail"]) < 1000, data


def test_results(chance):
    event = Event(0, {"format": "rotation"})
    api, path = Api.of(event.organiser), f"tournaments/{event.tournament.slug}/results/"
    for _ in range(RUNS):
        upload(api, path, damaged(chance.choice(list(FORMS.values())).encode(), chance))


def test_nights(chance):
    event = Event(0)
    season = create_season(actor=event.organiser, club=event.tournament.club, name="League")
    api, path = Api.of(event.organiser), f"seasons/{season.slug}/results/"
    for _ in range(RUNS):
        upload(api, path, damaged(chance.choice(NIGHTS).encode(), chance))


def test_score_sheets_and_their_rounds(chance):
    options = EVERY_CHECK | {"title": "Birds", "score_name": "Eggs", "rounds": 2}
    event = Event(2, options=options)
    api, (match,) = Api.of(event.organiser), event.seat()
    bodies = [
        ("POST", f"clubs/{event.tournament.club_id}/sheets/", {"options": options}),
        ("PUT", f"matches/{match.pk}/rounds/1/", {"sheets": [[1], [2]]}),
    ]
    for method, path, body in bodies:
        with undone():
            assert api.send(method, path, body).status_code in (200, 201)
        changed = [each for value in VALUES for each in mutations(body, value)]
        for each in chance.sample(changed, min(RUNS, len(changed))):
            with undone():
                assert api.send(method, path, each).status_code in (200, 201, 400), each


def test_too_many_nights_or_heats_are_refused_before_any_is_tried(django_assert_max_num_queries):
    event = Event(0, {"format": "rotation"})
    season = create_season(actor=event.organiser, club=event.tournament.club, name="League")
    api, lines = Api.of(event.organiser), "".join(f"{n},Ann,5\n{n},Bo,3\n" for n in range(1, 402))
    for path, column in [
        (f"seasons/{season.slug}", "night"),
        (f"tournaments/{event.tournament.slug}", "heat"),
    ]:
        with django_assert_max_num_queries(20):
            error = api.refused(400, "POST", f"{path}/results/", {"text": f"{column},name,score\n{lines}"})
        assert error["code"] == f"too_many_{column}s"
