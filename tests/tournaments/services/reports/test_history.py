import pytest

from tests.factories import Event, history, player
from tests.support.api import Api
from tests.tournaments.panel.desk import Desk
from tournaments.services.archives import export_archive, import_archive
from tournaments.services.clubs.players import update_player
from tournaments.services.entrants.entering import remove_entrant
from tournaments.services.entrants.sign_up import sign_up
from tournaments.services.heats.absences import replace_entrant
from tournaments.services.heats.seats import seats_left_to_bots
from tournaments.services.matches.confirmation import dispute
from tournaments.services.reports.history import lines_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def left():
    """A table at which a house bot has taken seat 2, and whoever left it."""
    event = Event(3, {"format": "swiss", "table_size": 3}, game="swap")
    [match] = event.seat()
    leaver = player(match, 2).entrant
    return event, replace_entrant(actor=event.organiser, match=match, seat=2), leaver


def test_an_entry_is_worded_with_todays_names_in_the_api_and_the_panel(left):
    event, match, leaver = left
    speaker = player(match)
    dispute(actor=speaker, match=match, reason="Why?")
    for entrant, name in [(leaver, "Zoë {leaver}"), (speaker.entrant, "Ann")]:
        update_player(actor=event.organiser, player=entrant.player, name=name, email="")

    disputed, replaced = Api.of(event.organiser).get(f"tournaments/{event.tournament.slug}/history/")[
        "results"
    ][:2]

    assert (disputed["who"], disputed["reason"]) == ("Ann", "Why?")
    assert replaced["summary"] == "Heat 1, table 1: a house bot replaced Zoë {leaver}"
    assert (replaced["action"], replaced["details"]["seat"], replaced["details"]["leaver"]) == (
        "seat.replaced",
        2,
        leaver.pk,
    )
    found = Desk(event).read("history", q="zoe table 1")
    assert replaced["summary"] in found
    assert "Entered" not in found


def test_an_archive_keeps_who_left_a_seat_and_whom_the_history_names(left):
    event, _, leaver = left
    data = export_archive(actor=event.organiser, tournament=event.tournament).content
    copy = import_archive(actor=event.organiser, club=event.tournament.club, data=data)

    [(entrant, seat)] = seats_left_to_bots(copy.heats.get()).items()
    assert (copy.entrants.get(pk=entrant).name, seat.number) == (leaver.name, 2)
    assert history(copy)[1:] == history(event.tournament)


def test_someone_who_signed_up_and_was_removed_keeps_their_name():
    event = Event(0, sign_up=True)
    remove_entrant(actor=event.organiser, entrant=sign_up(tournament=event.tournament, name="Ann"))
    [line] = lines_of(event.tournament.audit_entries.filter(action="entrant.signed_up"))
    assert (line.who, line.summary) == ("Ann", "Signed up")


def test_an_entry_that_cannot_be_worded_shows_its_kind():
    tournament = Event(0).tournament
    for action in ("round.entered", "from.the.future"):
        tournament.audit_entries.create(club=tournament.club, action=action)
    assert history(tournament)[:2] == ["from.the.future", "round.entered"]
