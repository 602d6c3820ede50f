"""Each reader gets their own language, and nothing that is stored or keyed changes with it."""

import csv
import io

import pytest
from django.test import Client
from django.utils.translation import gettext, override

from games.bag_of_chips.editions import EDITIONS
from tests.factories import Event, history, refused
from tests.languages.catalogues import ROOT, TRANSLATED
from tests.tournaments.panel.desk import Desk
from tests.tournaments.services.imports.test_results import bring
from tournaments.models import Adjustment
from tournaments.ordinals import nth
from tournaments.panel.fields import minutes_field
from tournaments.rosters import RosterError, read_results
from tournaments.services.base.errors import Conflict
from tournaments.services.clubs.setup import update_tournament
from tournaments.services.heats import publishing
from tournaments.services.reports.exports import export_table
from tournaments.templatetags.names import quoted

pytestmark = pytest.mark.django_db


def read(path, language, client=None, **headers):
    return (client or Client()).get(path, headers={"Accept-Language": language, **headers})


@pytest.fixture
def event():
    event = Event(7, {"format": "rotation", "table_size": 4, "heats": 1}, slug="cup")
    event.seat()
    return event


@pytest.mark.parametrize(
    ("accepted", "word"),
    [
        ("", "Standings"),
        ("en-US", "Standings"),
        ("fr-CA,en;q=0.5", "Classement"),
        ("nl,de;q=0.8", "Rangliste"),
    ],
)
def test_a_page_follows_the_browser(event, accepted, word):
    page = read("/t/cup/", accepted)
    assert word in page.text
    assert "Accept-Language" in page["Vary"]


def test_the_switch_is_remembered_and_leads_back(event):
    phone = Client(enforce_csrf_checks=True)
    assert phone.post("/language/", {"language": "de", "next": "/t/cup/"}).url == "/t/cup/"
    assert phone.cookies["django_language"]["max-age"] == 365 * 24 * 3600
    assert '<html lang="de"' in read("/t/cup/", "fr", phone).text
    assert phone.post("/language/", {"language": "fr", "next": "//elsewhere.example/"}).url == "/"


@pytest.mark.parametrize("path", ["/t/cup/?live=1", "/t/cup/seating/?live=1", "/api/v1/games/score-sheet/"])
def test_an_etag_holds_for_one_language(event, path):
    english = read(path, "en")
    french = read(path, "fr", **{"If-None-Match": english["ETag"]})
    assert french.status_code == 200
    assert french.text != english.text == read(path, "en").text
    assert read(path, "fr", **{"If-None-Match": french["ETag"]}).status_code == 304


def test_a_refusal_changes_its_sentence_and_keeps_its_code():
    record = {"game": "score-sheet", "players": 3, "rounds": [{"scores": [1, 2]}]}
    english, german = (
        Client().post("/api/v1/verify/", record, "application/json", headers=headers).json()
        for headers in ({}, {"Accept-Language": "de"})
    )
    assert english.pop("message") == "Round 1: The scores cover 2 seats, but the table has 3."
    assert german.pop("message").startswith("Runde 1: ")
    assert english == german


def test_the_projector_and_paper_follow_the_tournament(event):
    update_tournament(actor=event.organiser, tournament=event.tournament, language="DE-at")
    desk = Client()
    desk.force_login(event.organiser.user, "django.contrib.auth.backends.ModelBackend")
    for path in ("/t/cup/projector/", "/t/cup/projector/?live=1", "/admin/t/cup/paper/cards/"):
        page = read(path, "fr", desk)
        assert (page.status_code, page["Content-Language"]) == (200, "de")
    assert "Tisch 1" in read("/t/cup/projector/", "fr").text
    with refused("unknown_language", 400):
        update_tournament(actor=event.organiser, tournament=event.tournament, language="tlh")


def test_the_history_is_worded_for_its_reader_not_its_writer():
    with override("de"):
        event = Event(4)
        event.seat()
    assert event.tournament.language == "de"
    assert history(event.tournament)[0] == "Published heat 1"
    with override("fr"):
        assert "ronde 1" in history(event.tournament)[0].lower()


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_translated_export_has_the_same_cells_and_reads_back_in(language):
    stage = {"format": "rotation", "table_size": 4, "heats": 2, "fill": "byes"}
    event, copy = Event(5, stage), Event(0, stage)
    event.play_to_the_end("P3")

    def export():
        return export_table(actor=event.organiser, tournament=event.tournament, table="results", format="csv")

    with override(language):
        translated = export().content
    own, english = (list(csv.reader(io.StringIO(each.decode()))) for each in (translated, export().content))
    assert own[0][1] != english[0][1] == "Heat"
    assert [row[:-1] for row in own[1:]] == [row[:-1] for row in english[1:]]
    assert set(bring(copy, translated)) == {"new"}
    assert copy.points() == event.points()
    first, second = (
        {seat.name: seat.score for seat in each.matches(1)[0].seats.all()} for each in (copy, event)
    )
    assert first == second


@pytest.mark.parametrize("language", ["en-gb", "fr", "de"])
def test_the_panel_takes_a_decimal_comma(event, language):
    desk = Desk(event)
    desk.client.cookies["django_language"] = language
    assert 'type="number"' not in desk.get("adjust", event["P1"]).text
    for typed in ("1,5", "1.5"):
        desk.post("adjust", event["P1"], sign=-1, points=typed, reason=typed)
    assert [each.points for each in Adjustment.objects.all()] == [-1.5, -1.5]
    with override(language):
        assert minutes_field().widget.value_from_datadict({"m": "1,5", "m-unit": "60"}, {}, "m") == "90"


@pytest.mark.parametrize(
    ("language", "places"), [("en-gb", "1st 2nd 21st"), ("fr", "1er 2e 21e"), ("de", "1. 2. 21.")]
)
def test_ordinals_are_plain_text(language, places):
    with override(language):
        assert [nth(number) for number in (1, 2, 21, None)] == [*places.split(), ""]


def test_no_page_uses_djangos_ordinals():
    assert not [
        path
        for package in ("games", "tournaments")
        for path in (ROOT / package).rglob("*.html")
        if "|ordinal" in path.read_text("utf-8")
    ]


def test_why_a_heat_did_not_seat_itself_is_in_the_tournaments_language(monkeypatch):
    def refuse(*args, **options):
        raise Conflict("broken", gettext("The match is over."))

    event = Event(4, auto_seat=True, language="de")
    event.play_heat()
    monkeypatch.setattr(publishing, "_seat", refuse)
    publishing.seat_automatically(event.tournament.pk)
    assert any(line.endswith("Die Partie ist zu Ende.") for line in history(event.tournament))


def test_a_card_inflects_its_colours():
    edition = EDITIONS["2021"]
    with override("fr"):
        worded = {str(card.wording(edition.colour_words)) for card in edition.deck}
    assert "Plus de vertes que de jaunes" in " ".join(worded)
    assert not any("×" in each or " en " in each for each in worded)


def test_scripts_get_the_catalogue_of_a_known_language():
    assert "django.catalog" in Client().get("/words/fr.js").text
    assert Client().get("/words/xx.js").status_code == 404


def test_peoples_words_and_cells_are_quoted_in_the_readers_way():
    with override("fr"):
        assert quoted("<b> & co") == "«\xa0<bdi>&lt;b&gt; &amp; co</bdi>\xa0»"
    with override("de"), pytest.raises(RosterError, match=r"„\{drei\}“"):
        read_results("heat,table,name,score\n1,1,Ann,3\n1,1,Bo,4\n1,1,Cy,{drei}")
