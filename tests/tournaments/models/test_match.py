import pytest
from django.test import Client

from tests.factories import Event, make_organiser, player
from tests.support.api import Api
from tournaments.models import Match
from tournaments.services.archives import export_archive, import_archive
from tournaments.services.base.records import record_of
from tournaments.services.base.tokens import entrant_path
from tournaments.services.ranking.ratings import ladder
from tournaments.services.reports.replay_audit import audit_tournament

pytestmark = pytest.mark.django_db


def test_a_match_is_judged_shown_rated_and_archived_by_its_own_game():
    event = Event(4, {"format": "swiss", "table_size": 4, "heats": 1}, game="swap")
    [match] = event.seat()
    Match.objects.update(game="score-sheet", options=Event(0).tournament.options)
    match = event.score(match, "P3")

    assert match.status == "confirmed"
    assert Api().get(f"matches/{match.pk}/")["game"] == "score-sheet"
    phone = Client()
    phone.post(entrant_path(player(match).entrant))
    assert "Score sheet" in phone.get(f"/m/{match.pk}/").text
    assert "games/swap/" not in phone.get(f"/play/m/{match.pk}/").text
    club = event.tournament.club
    assert ladder(event.organiser, club, "score-sheet")[0].name == "P3"
    assert ladder(event.organiser, club, "swap") == []
    assert audit_tournament(event.tournament).differences == []
    other, data = make_organiser(), export_archive(actor=event.organiser, tournament=event.tournament).content
    copy = import_archive(actor=other, club=other.user.clubs.get(), data=data)
    assert record_of(copy.matches.get()) == record_of(match)
