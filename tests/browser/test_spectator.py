"""Someone follows a tournament from a phone, and the room watches the wall."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from tests.factories import SWISS, Event, names
from tournaments.services.heats.clock import start_clock

AWKWARD = ["<b>Zoë</b> 🎲", "ليلى حداد", "W" * 100]


def poll_now(page):
    page.locator("[data-live]").dispatch_event("live:refresh")


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


@pytest.mark.slow
def test_a_spectator_finds_a_seat_and_sees_results_arrive_through_bad_wifi(at_venue, phone, browser_errors):
    browser_errors.allow("ERR_INTERNET_DISCONNECTED")
    event = Event(5, name="Winter Open")
    for name in AWKWARD:
        event.enter(name)
    first, second = event.seat()
    start_clock(actor=event.organiser, heat=first.heat, minutes=20)
    table = next(match.table for match in (first, second) if AWKWARD[0] in names(match))

    phone.clock.set_system_time(timezone.now() + timedelta(hours=3))
    phone.goto("/")
    phone.get_by_role("link", name="Winter Open").click()
    expect(phone.get_by_role("timer")).to_have_text(re.compile(r"(19:\d\d|20:0\d) left"))

    phone.get_by_role("link", name="Seating").click()
    phone.get_by_role("searchbox").fill("zoe")
    expect(phone.locator(".answer")).to_contain_text(f"Table {table}, seat")
    expect(phone.locator(".answer bdi")).to_have_text(AWKWARD[0])
    expect(phone.get_by_role("searchbox")).to_be_focused()
    assert fits(phone)

    phone.get_by_role("link", name="Standings").click()
    phone.get_by_role("link", name="P1", exact=True).focus()
    event.score(first)
    poll_now(phone)
    expect(phone.get_by_text("1 of 2 results in")).to_be_visible()
    expect(phone.get_by_role("row")).to_have_count(9)
    expect(phone.get_by_role("link", name="P1", exact=True)).to_be_focused()

    phone.context.set_offline(True)
    expect(phone.get_by_text("No connection.")).to_be_visible()
    event.score(second)
    phone.context.set_offline(False)
    expect(phone.get_by_text("2 of 2 results in")).to_be_visible()
    expect(phone.get_by_text("No connection.")).to_be_hidden()
    assert fits(phone)

    phone.get_by_role("link", name="Share").click()
    phone.get_by_role("button", name="Copy the snippet").click()
    expect(phone.get_by_text("Copied.")).to_be_visible()


@pytest.mark.slow
def test_the_wall_turns_its_slides_and_a_match_is_stepped_through(desktop):
    event = Event(0, SWISS, bots=4, game="swap")
    [played] = event.play_heat()
    start_clock(actor=event.organiser, heat=event.seat()[0].heat)

    desktop.clock.install()
    desktop.goto(f"/t/{event.tournament.slug}/projector/")
    showing = desktop.locator(".slide:visible")
    expect(showing).to_contain_text("Table 1")
    desktop.clock.fast_forward(10_000)
    expect(showing).to_have_id("clock")
    desktop.keyboard.press("ArrowRight")
    expect(showing).to_contain_text("Standings")

    desktop.goto(f"/m/{played.pk}/")
    desktop.get_by_role("button", name="Next round").click()
    expect(desktop.locator(".replay__round:visible")).to_contain_text("Round 2")
    desktop.get_by_role("button", name="All").click()
    expect(desktop.locator(".replay__round:visible")).to_have_count(played.rounds_played)
