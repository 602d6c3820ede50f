"""What is stored or exported in one language serves a reader of any other."""

import pytest
from django.utils import translation

from tests.factories import Event
from tests.stateful.languages import MARK, Marked, marked_translations, stored_text
from tournaments.models import Season
from tournaments.services.clubs.anonymising import anonymise_player
from tournaments.services.clubs.seasons import create_season
from tournaments.services.imports.nights import import_nights, read_nights_upload
from tournaments.services.imports.results import import_results, read_results_upload
from tournaments.services.matches.rulings import declare_result
from tournaments.services.reports.exports import export_table

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _marked():
    with marked_translations():
        yield


def test_neither_the_servers_name_nor_an_anonymous_one_is_stored_translated():
    with translation.override("fr"):
        event = Event(2)
        player = anonymise_player(actor=event.organiser, player=event["P1"].player)
    assert player.name == f"Anonymous {player.pk}"
    assert "Roundkeeper" in stored_text()["AuditEntry", "actor_name"]
    assert MARK not in str(stored_text())


def test_a_house_bot_in_a_french_export_is_not_taken_for_a_player():
    event = Event(3, {"format": "swiss", "table_size": 4, "fill": "bots", "bot_level": "random"}, game="swap")
    asked = {"actor": event.organiser, "tournament": event.tournament}
    declare_result(actor=event.organiser, match=event.seat()[0], places=[1, 2, 3, 4], reason="On paper")
    with translation.override("fr"):
        sheet = export_table(**asked, table="results", format="csv").content
    assert not any(line.count("House bot") > line.count(MARK) for line in sheet.decode().splitlines())
    assert import_results(**asked, rows=read_results_upload(source=sheet).rows).entered == []


def test_a_night_is_found_again_by_the_name_that_another_language_gave_it(monkeypatch):
    monkeypatch.setattr(Marked, "gettext", lambda self, text: text.replace("night", "soirée"))
    event = Event(0)
    season = create_season(actor=event.organiser, club=event.tournament.club, name="Ligue")
    nights = read_nights_upload(source="night,name,score\n1,Ann,5\n1,Bo,3").nights
    with translation.override("fr"):
        (first,) = import_nights(actor=event.organiser, season=season, nights=nights).nights
    assert first.tournament.name == "Ligue, soirée 1"
    Season.objects.update(slug="renamed")
    (again,) = import_nights(actor=event.organiser, season=Season.objects.get(), nights=nights).nights
    assert (again.created, again.tournament) == (False, first.tournament)
