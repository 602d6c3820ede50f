"""The main journeys, outside Chromium. Half of a room has iPhones."""

import pytest

from tests.browser.pads import CHIPS, HANDS
from tests.browser.test_online import ONLINE
from tests.factories import Event, fresh, names
from tournaments.services.base.tokens import entrant_path
from tournaments.services.matches.bots import play_for_bots

pytestmark = pytest.mark.slow


def arrive(phone, match):
    phone.goto(entrant_path(match.seats.all()[0].entrant))
    phone.press("That's me")
    phone.sees(f"Table {match.table}, seat 1")
    assert phone.fits()


def bag_of_chips_offline_and_back(phone, wifi):
    [match] = Event(2, game="bag-of-chips").seat()
    arrive(phone, match)
    phone.press("Open the score pad")
    for number, colour in enumerate(CHIPS):
        if number == 5:
            phone.driver.refresh()
        if number == 9:
            wifi.switch(on=False)
        phone.tap(f"[data-bag] [data-chip={colour}]")
    for card in HANDS[0] + HANDS[1]:
        phone.tap(f"[data-card='{card}']")
    phone.press("Save round 1")
    phone.sees("Round 1 will be sent when the connection is back")
    assert fresh(match).rounds_played == 0
    wifi.switch(on=True)
    phone.sees("Round 1 is saved")
    assert [round.data["chips"] for round in match.rounds.all()] == [CHIPS]
    assert phone.fits()


def swap(phone):
    [match] = Event(2, game="swap").seat()
    arrive(phone, match)
    phone.press("Open the score pad", *(f"Die showing {die}" for die in (6, 3, 2, 1)))
    phone.press("Give grey", "Take red", "Pass", "Save round 1")
    phone.sees("Round 1 is saved")
    assert [round.data["dice"] for round in match.rounds.all()] == [[6, 3, 2, 1]]
    assert phone.fits()


def online_table(phone):
    event = Event(1, ONLINE, game="swap", options={"round_limit": 2})
    [match] = event.seat()
    phone.goto(entrant_path(event["P1"]))
    phone.press("That's me")
    phone.sees("Table 1")
    phone.goto(f"/play/m/{match.pk}/online/")
    play_for_bots(match.pk)
    while not fresh(match).finished:
        phone.sees(f"ROUND {fresh(match).rounds_played + 1} Your move")
        version = fresh(match).version
        phone.tap("label:has(.pick)")
        phone.tap("[name=move]")
        phone.until(lambda seen=version: fresh(match).version > seen, "the move")
        play_for_bots(match.pk)
    phone.press("Compare with the expert")
    phone.sees("You and the expert")


def spectator(phone):
    event = Event(8)
    first, _ = event.seat()
    phone.goto(f"/t/{event.tournament.slug}/seating/")
    phone.find("#q").send_keys(names(first)[1])
    phone.sees("Table 1, seat 2")
    event.score(first)
    phone.sees("1 of 2 results in")
    assert phone.driver.switch_to.active_element.get_property("value") == names(first)[1]
    assert "too old" not in phone.text


def test_the_main_journeys(phone, wifi):
    """In one test, because starting a browser and a server takes longer than any of them."""
    bag_of_chips_offline_and_back(phone, wifi)
    swap(phone)
    online_table(phone)
    spectator(phone)
