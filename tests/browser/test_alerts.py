"""A hidden page tells its player of a table or a move, and a player calls the organiser."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_panel import signed_in
from tests.browser.test_streams import HIDE
from tests.factories import Event, fresh, player
from tests.tournaments.panel.desk import Desk
from tournaments.services.base.tokens import entrant_path
from tournaments.services.matches.bots import play_for_bots
from tournaments.services.matches.turns import take_turn, waiting_turns

pytestmark = pytest.mark.slow

SLOW = {"format": "swiss", "table_size": 2, "heats": 1, "online": True, "move_seconds": 3 * 24 * 3600}
# Each signal still happens, and is noted on the page.
SPY = """
const worker = window.ServiceWorkerRegistration;
const ways = { start: OscillatorNode, vibrate: Navigator, showNotification: worker };
for (const [name, owner] of Object.entries(ways)) {
  const real = owner?.prototype[name];
  if (real) owner.prototype[name] = function (...given) {
    const { dataset } = document.documentElement;
    dataset.signals = `${dataset.signals ?? ""} ${name}`;
    return real.apply(this, given);
  };
}"""


def sign_in(page, entrant):
    page.add_init_script(SPY)
    page.goto(entrant_path(entrant))
    page.get_by_role("button", name="That's me").click()


def choose(page, *ways):
    page.get_by_text("Tell me when it is my turn").click()
    for way in ways:
        page.get_by_label(way).check()
        if way != "Show a notification":
            expect(page.locator("html")).to_have_attribute("data-signals", re.compile("."))
            page.evaluate("delete document.documentElement.dataset.signals")


def test_a_hidden_tab_at_a_venue_rings_for_a_new_table(at_venue, phone):
    event = Event(4)
    sign_in(phone, event["P1"])
    choose(phone, "Play a sound", "Vibrate")
    expect(phone.get_by_label("Show a notification")).to_be_hidden()
    expect(phone.get_by_text("only for https addresses")).to_be_visible()
    phone.evaluate(HIDE, True)
    event.seat()
    expect(phone).to_have_title(re.compile(r"● Table 1, seat \d · P1"))
    expect(phone.locator("html")).to_have_attribute("data-signals", " start start vibrate")
    phone.evaluate(HIDE, False)
    expect(phone.get_by_role("link", name="Open the score pad")).to_be_visible()
    expect(phone.locator("html")).to_have_attribute("data-signals", " start start vibrate")


def test_a_slow_table_shows_its_deadline_and_notifies_of_a_move(new_desktop):
    event = Event(2, SLOW, game="swap")
    (match,) = event.seat()
    play_for_bots(match.pk)
    (first,) = waiting_turns(fresh(match))
    page = new_desktop(permissions=["notifications"])
    sign_in(page, player(match, 3 - first.seat.number).entrant)
    page.get_by_role("link", name="Play online").click()
    expect(page.get_by_role("timer")).to_contain_text(re.compile(r"2d 23h|3d 0h"))
    expect(page.get_by_text("The move is due by")).to_be_visible()
    expect(page).to_have_title(re.compile("^Heat 1"))
    choose(page, "Show a notification")
    page.evaluate(HIDE, True)
    take_turn(entrant=first.seat.entrant, move=first.view["moves"][0])
    expect(page).to_have_title(re.compile("^● Your move"))
    expect(page.locator("html")).to_have_attribute("data-signals", " showNotification")


def test_a_pad_calls_the_organiser_and_later_offers_the_next_table(phone, desktop, browser_errors):
    event = Event(4)
    (match,) = event.seat()
    sign_in(phone, event["P1"])
    choose(phone, "Vibrate")
    phone.get_by_role("link", name="Open the score pad").click()
    desk = Desk(event)
    signed_in(desktop, desk).goto(desk.url("tournament"))

    browser_errors.allow("ERR_INTERNET_DISCONNECTED")
    phone.context.set_offline(True)
    phone.get_by_role("button", name="Call the organiser").click()
    expect(phone.get_by_text("raise your hand")).to_be_visible()
    phone.context.set_offline(False)
    phone.get_by_role("button", name="Call the organiser").dblclick()
    expect(phone.get_by_text("The organiser has been called to your table.")).to_be_visible()
    desktop.get_by_role("button", name="Answered").click()
    expect(phone.get_by_role("button", name="Call the organiser")).to_be_visible()

    event.score(match)
    event.seat()
    phone.get_by_role("link", name=re.compile(r"Table 1, seat \d")).click()
    expect(phone.get_by_role("link", name="Open the score pad")).to_be_visible()
