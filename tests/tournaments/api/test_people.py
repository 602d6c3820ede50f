import pytest

from tests.factories import Event
from tests.support.api import Api
from tests.tournaments.panel.desk import Desk, words
from tournaments.services.base.tokens import entrant_path

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("typed", ["emile", "GROSS émi", "E\u0301MILE"])
def test_every_search_ignores_case_and_accents(typed, client):
    event = Event(1, name="Coupe Émile Groß", slug="cup")
    Event(0, organiser=event.organiser)
    event.enter("Émile Groß")
    api = Api.of(event.organiser)
    for path in ("tournaments/", "players/", "tournaments/cup/entrants/"):
        [found] = api.get(f"{path}?search={typed}")["results"]
        assert found["name"].endswith("Émile Groß")
    assert [each.slug for each in client.get("/", {"q": typed}).context["tournaments"]] == ["cup"]
    assert [each.name for each in Desk(event).get("players", q=typed).context["page"]] == ["Émile Groß"]


@pytest.mark.slow
def test_namesakes_differ_wherever_they_are_shown_and_no_email_is(client):
    event = Event(0, {"format": "knockout", "table_size": 2}, slug="cup")
    api, desk = Api.of(event.organiser), Desk(event)
    for email in ("one@example.org", "two@example.org"):
        api.create("tournaments/cup/entrants/", {"name": "Sam Lee", "email": email})
    [match] = event.seat()
    client.post(entrant_path(event.tournament.entrants.first()))
    pages = [
        *(client.get(f"/t/cup/{page}") for page in ("", "seating/", "bracket/", "projector/")),
        client.get(f"/play/m/{match.pk}/"),
        desk.get("cards"),
        desk.get("by_name", match.heat),
        desk.get("export", table="results", format="csv"),
    ]
    for page in pages:
        assert all(f"Sam Lee\xa0({number})" in page.text for number in (1, 2)), page.request
        assert "example.org" not in page.text
    for people in (
        api.get("tournaments/cup/entrants/")["results"],
        api.get("tournaments/cup/standings/")["standings"],
        api.get("tournaments/cup/seating/")["tables"][0]["seats"],
        api.get("tournaments/cup/bracket/")["nodes"][0]["slots"],
        api.get(f"matches/{match.pk}/")["seats"],
    ):
        shown = sorted((each["name"], each["display_name"]) for each in people)
        assert shown == [("Sam Lee", "Sam Lee\xa0(1)"), ("Sam Lee", "Sam Lee\xa0(2)")]


def test_a_bad_email_is_pointed_out_and_can_be_left_out(event, organiser):
    text = "name,email\nAda,ada@example.org\nBo,bo@example"
    error = organiser.refused(400, "POST", "tournaments/cup/roster/", {"text": text})
    assert (error["code"], error["details"]) == ("bad_roster", {"row": 3, "retry_with": "skip_bad_emails"})
    entered = organiser.create("tournaments/cup/roster/", {"text": text, "skip_bad_emails": True})
    assert [each["email"] for each in entered["entrants"]] == ["ada@example.org", ""]
    desk = Desk(Event(0))
    page = words(desk.client.post(desk.url("roster"), {"names": text}))
    assert "Row 3: “bo@example” is not an email address. You can go on without that email" in page
    assert "Add 2 players" in page
