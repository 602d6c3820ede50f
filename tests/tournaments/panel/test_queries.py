"""A screen makes as many queries for a large field as for a small one, and shows a page of it."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.factories import Event
from tests.tournaments.panel.desk import Desk
from tournaments.models import Heat, Player
from tournaments.panel.screen import PAGE_SIZE
from tournaments.services.entrants.entering import enter_players
from tournaments.services.matches.confirmation import confirm_all
from tournaments.services.matches.rulings import call_time_on_heat


def queries_by_screen(players):
    event = Event(0, {"format": "swiss", "table_size": 4, "heats": 3, "fill": "byes"})
    organiser, club = event.organiser, event.tournament.club
    people = Player.objects.bulk_create(Player(club=club, name=f"P{n}") for n in range(players))
    entrant = enter_players(actor=organiser, tournament=event.tournament, players=people)[0]
    desk, counts = Desk(event), {}

    def count(label, url):
        with CaptureQueriesContext(connection) as queries:
            response = desk.client.get(url)
        assert response.status_code == 200
        assert response.text.count("<option") < PAGE_SIZE
        counts[label] = len(queries)

    heat = event.seat()[0].heat
    count("playing", desk.url("tournament"))
    call_time_on_heat(actor=organiser, heat=heat, finish_round=False)
    count("to confirm", desk.url("live"))
    confirm_all(actor=organiser, heat=heat)
    event.seat(publish=False)
    draft = Heat.objects.get(tournament=event.tournament, number=2)
    for name in ("tournament", "players", "seeds", "standings", "history", "add_regulars"):
        count(name, desk.url(name))
    for name in ("by_table", "by_name", "score_sheets"):
        count(name, desk.url(name, draft))
    for name in ("entrant", "keep_apart"):
        count(name, desk.url(name, entrant))
    count("swap", desk.url("swap", draft, entrant))
    count("cards", desk.url("cards"))
    count("home", "/admin/")
    count("club", f"/admin/clubs/{club.pk}/players/")
    assert len(desk.get("players").context["page"]) == min(players, PAGE_SIZE)
    return counts


def test_the_number_of_queries_does_not_grow_with_the_field():
    assert queries_by_screen(61) == queries_by_screen(9)
