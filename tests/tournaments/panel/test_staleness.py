"""No form that was opened earlier undoes a change that it never showed."""

import pytest
from django.urls import reverse

from tests.factories import SWISS, Event, fresh, names
from tests.tournaments.panel.desk import Desk, Tab, corrected_after_the_cut, words
from tournaments.models import Entrant, Reseating, Tournament
from tournaments.services.clubs.setup import update_tournament
from tournaments.services.entrants.attendance import drop


@pytest.fixture
def desk():
    return Desk(Event(8, description="Two\nlines"))


def stored(desk):
    return Tournament.objects.get(pk=desk.event.tournament.pk)


def test_a_tournament_made_private_in_one_tab_stays_private_when_the_other_is_saved(desk):
    first, second = desk.open("setup"), desk.open("setup")
    first.send({"public": None, "kind": "wins", "stages-0-heats": 5, "description": "New"})
    assert "Saved the set-up" in words(second.send(name="Renamed", standings_hidden="on"))
    now = stored(desk)
    assert (now.public, now.scale["kind"], now.stages.get().heats, now.description) == (
        False,
        "wins",
        5,
        "New",
    )
    assert (now.name, now.standings_hidden) == ("Renamed", True)


def test_a_field_changed_in_both_tabs_is_asked_about_and_nothing_typed_is_lost(desk):
    first, second = desk.open("setup"), desk.open("setup")
    first.send(name="Spring Cup", public=None)
    again = Tab(desk.client, second.send(name="Summer Cup", cap=9))
    assert "changed to “Spring Cup”" in again.text
    assert (stored(desk).name, stored(desk).cap) == ("Spring Cup", None)
    again.send()
    assert (stored(desk).name, stored(desk).cap, stored(desk).public) == ("Summer Cup", 9, False)


@pytest.mark.parametrize(("changes", "said"), [({}, "Saved"), ({"stages-0-heats": 6}, "A stage was added")])
def test_a_stage_added_elsewhere_is_not_removed(desk, changes, said):
    tab = desk.open("setup")
    stages = [SWISS, {"format": "knockout", "entrants": 4}]
    update_tournament(actor=desk.event.organiser, tournament=desk.event.tournament, stages=stages)
    assert said in words(tab.send(changes, name="Renamed"))
    assert [stage.heats for stage in stored(desk).stages.all()] == [3, None]


def test_a_change_to_what_has_since_been_fixed_is_not_dropped_in_silence(desk):
    tab = desk.open("setup")
    desk.event.seat()
    assert "has been fixed since" in words(tab.send({"stages-0-table_size": 2}))


def test_a_players_new_email_survives_a_stale_correction_of_the_name(desk):
    player = desk.event["P1"].player
    url = reverse("admin:player", args=[player.club_id, player.pk])
    first, second = (Tab(desk.client, desk.client.get(url)) for _ in range(2))
    first.send(email="ada@example.org")
    second.send(name="Ada")
    player.refresh_from_db()
    assert (player.name, player.email) == ("Ada", "ada@example.org")


def test_seeds_moved_in_two_tabs_both_move(desk):
    first, second = desk.open("seeds"), desk.open("seeds")
    first.send({str(desk.event["P3"].pk): 1})
    second.send({str(desk.event["P8"].pk): 7})
    assert " ".join(each.name for each in stored(desk).entrants.all()) == "P3 P1 P2 P4 P5 P6 P8 P7"


def test_an_untouched_pin_form_leaves_a_new_pin(desk):
    first, second = desk.open("pin", desk.event["P1"]), desk.open("pin", desk.event["P1"])
    first.send(table=2)
    second.send()
    assert Entrant.objects.get(name="P1").pinned_table == 2


@pytest.mark.parametrize("screen", ["swap", "seat_again", "discard"])
def test_a_swap_is_not_undone_by_a_page_from_before_it(desk, screen):
    one, two = desk.event.seat(publish=False)
    ada, bo = (match.seats.all()[0].entrant for match in (one, two))
    stale = desk.open(screen, *[one.heat, ada][: 1 + (screen == "swap")])
    desk.open("swap", one.heat, ada).send(choice=bo.pk)
    assert "nothing was done" in words(stale.send(choice=bo.pk))
    assert names(one)[0] == bo.name


def test_old_buttons_do_not_redraw_a_heat_restart_its_clock_or_bring_a_leaver_back(desk):
    (match, _) = desk.event.seat(publish=False)
    assert "was seated after" in desk.post("seat", number=1, saw="")
    desk.post("publish", match.heat)
    desk.post("start_clock", match.heat, minutes=30, saw="stopped")
    deadline = fresh(match).heat.deadline
    assert "was set after" in desk.post("start_clock", match.heat, minutes=45, saw="stopped")
    assert fresh(match).heat.deadline == deadline is not None

    leaver = drop(actor=desk.event.organiser, entrant=desk.event["P1"])
    assert "was dropped after" in desk.post("check_in", leaver, saw="")
    assert "P1 is present" in desk.post("check_in", leaver, saw="dropped")


def test_a_decision_to_keep_is_not_overturned_from_another_tab():
    event, final, _ = corrected_after_the_cut()
    desk, question = Desk(event), Reseating.objects.get()
    first, second = desk.open("reseating", question), desk.open("reseating", question)
    first.send(decision="keep")
    assert "Nothing was done" in words(second.send(decision="replay"))
    assert fresh(final).rounds_played == 1
