import re
from decimal import Decimal
from fractions import Fraction

import pytest

from tests.factories import SWISS, Event
from tests.support.api import Api
from tests.tournaments.panel.desk import Desk
from tests.tournaments.services.reports.test_exports import records
from tests.tournaments.web.public.reading import address
from tournaments.services.clubs.setup import update_tournament
from tournaments.services.entrants.adjustments import adjust_points
from tournaments.services.ranking.accounts import account_of

pytestmark = pytest.mark.django_db

FINAL = {"format": "knockout", "entrants": 4}


def cells(response):
    """The words of a page, with its cells set apart."""
    return " ".join(re.sub("<[^>]+>", " ", response.text).split())


def penalise(event, name):
    adjust_points(actor=event.organiser, entrant=event[name], points=Decimal("-1.5"), reason="Rude")


@pytest.mark.parametrize(
    ("scale", "later"),
    [
        ({"per_mean": 100, "per_score": 0.5}, [FINAL]),
        ({"best": 1}, [SWISS | {"heats": 1, "entrants": 5}, FINAL]),
        ({"total": "mean"}, [FINAL]),
    ],
)
def test_every_total_can_be_added_up_from_its_account_and_from_the_export(scale, later):
    event = Event(9, SWISS | {"heats": 2, "fill": "byes"}, *later, scale=scale, confirmation="none")
    event.play_heat("P7")
    penalise(event, "P1")
    event.play_to_the_end("P8")
    penalise(event, "P8")

    exported = records(event, "results")
    for row in event.standings().rows:
        parts = account_of(event.tournament, row.entrant).stages
        assert sum(part.points for part in parts if part.in_total) == row.points
        assert sum(entry.toward_total for part in parts for entry in part.entries) == row.points
        cells = [each["Toward total"] for each in exported if each["Entrant"] == row.entrant]
        assert sum(cells) == pytest.approx(row.points, abs=0.001)


def test_a_final_is_not_added_to_a_mean():
    event = Event(4, SWISS | {"heats": 1}, FINAL, scale={"total": "mean"})
    event.play_heat()
    event.play_heat("P2")
    assert [(row.name, row.points) for row in event.standings().rows[:2]] == [("P2", 5), ("P1", 7)]


def test_the_page_the_panel_and_the_api_open_a_row(client):
    event = Event(4, options={"score_name": "Victory points"}, scale={"best": 1}, tiebreaks=["countback"])
    event.play_heat("P2")
    event.play_heat()
    penalise(event, "P1")
    page, path = address(event, f"points/{event['P1'].pk}/"), f"entrants/{event['P1'].pk}/points/"

    lines = "Victory points Points 1 2nd at table 1 Does not count 3 5 2 1st at table 1 4 7 2 Penalty"
    assert f'href="{page}"' in client.get(address(event)).text
    assert f"{lines} −1.5 Total 5.5 Countback 1·1·0·0" in cells(client.get(page))
    assert f"{lines} Rude −1.5 Total 5.5" in cells(Desk(event).get("points", event["P1"]))
    body = Api().get(path)
    assert body["standing"]["tiebreaks"] == {"countback": [1, 1, 0, 0]}
    assert [(each["kind"], each["score"], each["counted"]) for each in body["stages"][0]["entries"]] == [
        ("match", 3, False),
        ("match", 4, True),
        ("penalty", None, True),
    ]
    assert body["standing"]["points"] == Fraction(11, 2)

    update_tournament(actor=event.organiser, tournament=event.tournament, standings_hidden=True)
    assert [client.get(page + query).status_code for query in ("", "?part")] == [404, 404]
    assert Api().refused(404, "GET", path)["code"] == "standings_hidden"
