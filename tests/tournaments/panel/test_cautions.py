"""What the rules will do is said before it surprises anyone."""

from decimal import Decimal

import pytest

from tests.factories import Event, names
from tests.support.api import Api
from tests.tournaments.panel.desk import Desk, Tab, corrected_after_the_cut, words
from tournaments.models import Reseating
from tournaments.services.heats.seating_requests import keep_apart, pin
from tournaments.services.matches.confirmation import confirm
from tournaments.services.matches.rounds import submit_round
from tournaments.services.progression.reseating import decide_reseating
from tournaments.services.reports.next_step import next_step

TWOS = {"format": "knockout", "table_size": 2}


def test_the_live_screen_shows_a_double_knockouts_sides_byes_and_who_waits():
    desk = Desk(Event(11, {"format": "double-knockout", "table_size": 2}, standings_hidden=True))
    first = desk.event.play_heat()
    page = desk.read("tournament")
    assert "Table 1 Upper" in page
    assert [f"P{n} Bye Next: heat 2 · Upper" in page for n in range(1, 7)] == [True] * 5 + [False]
    assert "P11" in desk.read("bracket", first[0].heat)

    desk.event.play_heat()
    assert "· Lower" in desk.read("tournament")
    desk.event.play_to_the_end()
    assert "Table 1 Final" in desk.read("tournament")


@pytest.mark.parametrize(
    ("players", "said"), [(4, "P1 goes on as the higher seed"), (2, "P1 wins as the higher seed")]
)
def test_a_drawn_knockout_table_is_pointed_out_before_and_after_it_counts(players, said):
    event = Event(players, TWOS)
    match, *others = event.seat()
    submit_round(actor=event.organiser, match=match, number=1, data={"scores": [3, 3]})
    assert said in next_step(event.tournament).warning
    assert said in Desk(event).read("match", match)
    confirm(actor=event.organiser, match=match)
    for other in others:
        event.score(other)
    assert next_step(event.tournament).warning.count("drew") == 1


@pytest.mark.parametrize("format", ["knockout", "swiss"])
def test_a_penalty_in_a_knockout_is_said_to_change_no_rank(format):
    event = Event(4, {"format": format, "table_size": 2})
    event.seat()
    body = {"entrant": event["P1"].pk, "points": str(Decimal(-1)), "reason": "Late"}
    answer = Api.of(event.organiser).create(f"tournaments/{event.tournament.slug}/adjustments/", body)
    told = [
        "change nobody’s rank" in text
        for text in (Desk(event).read("adjust", event["P1"]), answer["warning"])
    ]
    assert told == [format == "knockout"] * 2


def test_wishes_that_a_draft_cannot_honour_are_named():
    event = Event(2, TWOS)
    pin(actor=event.organiser, entrant=event["P1"], table=3)
    pin(actor=event.organiser, entrant=event["P2"], table=5)
    keep_apart(actor=event.organiser, first=event["P1"], second=event["P2"])
    event.seat(publish=False)
    assert next_step(event.tournament).warning == (
        "P2 is pinned to table 5, but sits at table 3. P1 and P2 were to be kept apart, but share table 3."
    )


def test_after_keep_the_standings_say_who_went_on_and_why(client):
    event, final, wronged = corrected_after_the_cut()
    decide_reseating(actor=event.organiser, reseating=Reseating.objects.get(), replay=False)
    (note,) = event.standings().notes
    went_on, _, rest = note.removeprefix("Final: ").partition(" went on in place of ")
    assert (went_on in names(final), rest.split(".")[0]) == (True, wronged.name)
    assert note in Desk(event).read("standings")
    assert note in words(client.get(f"/t/{event.tournament.slug}/"))


def test_after_keep_in_a_bracket_the_note_names_the_table():
    event = Event(4, TWOS)
    semi = event.play_heat()[0]
    event.play_heat()
    event.score(semi, "P4")
    decide_reseating(actor=event.organiser, reseating=Reseating.objects.get(), replay=False)
    assert event.standings().notes[0].startswith("Heat 1, table 1: P1 went on in place of P4.")


def test_a_latecomer_is_offered_a_table_with_whoever_has_the_bye():
    desk = Desk(Event(5, {"format": "swiss", "table_size": 2, "heats": 2}))
    heat = desk.event.seat()[0].heat
    rested = heat.sit_outs.get().entrant
    response = desk.client.post(desk.url("add_player"), {"name": "Late"}, follow=True)
    assert f"{rested} Has the bye" in Tab(desk.client, response).text
    assert "Open a table with the bye" in desk.read("tournament")
    ticked = response.context["form"]["choice"].value()
    assert "Opened table 3" in desk.post("open_table", heat, choice=ticked)
    assert sorted(names(desk.event.matches(1)[2])) == ["Late", rested.name]
    assert desk.event.points()[rested.name] == 0


def test_a_table_that_waits_for_someone_who_has_left_says_so():
    desk = Desk(event := Event(4))
    (match,) = event.seat()
    before = desk.get("live")
    assert "Dropped" not in before.text
    desk.post("drop", event["P1"])
    assert desk.get("live")["ETag"] != before["ETag"]
    assert "P1 Dropped" in desk.read("tournament")
    event.score(match)
    assert "P1 Dropped" not in desk.read("tournament")
