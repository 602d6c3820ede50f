"""One week's night leads to the next: at the desk, on a regular's phone, and on the club's page."""

import datetime

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.utils import timezone
from playwright.sync_api import expect

from tests.browser.test_panel import signed_in
from tests.factories import Event
from tests.nights import season_of
from tests.tournaments.panel.desk import Desk
from tournaments.models import Tournament
from tournaments.services.base.tokens import entrant_path

pytestmark = pytest.mark.slow


def check(page):
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        found = Axe().run(page)
        assert not found.violations_count, found.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_regular_is_ticked_off_and_their_phone_finds_the_night(desktop, phone):
    when = {"date": timezone.localdate(), "time": datetime.time(19, 30), "place": "The Crown, upstairs"}
    stage = {"format": "rotation", "table_size": 4, "heats": 2}
    first = Event(8, stage, name="Friday 1", sign_up=True, cap=20, **when)
    season_of(first)
    first.play_to_the_end()
    phone.goto(entrant_path(first["P2"]))
    phone.locator("main form button").first.click()
    expect(phone.get_by_text("The tournament is over")).to_be_visible()

    desk = Desk(first)
    signed_in(desktop, desk).goto(desk.url("tournament"))
    desktop.get_by_role("button", name="Start the next night").dblclick()
    for name in ("P2", "P5"):
        desktop.get_by_role("button", name=f"{name} is here").click()
        expect(desktop.get_by_text(f"Added {name}.")).to_be_visible()
    assert Tournament.objects.count() == 2

    onward = phone.get_by_role("button", name="Go to that night")
    expect(onward).to_be_visible()
    check(phone)
    onward.click()
    expect(phone.get_by_text("You're in")).to_be_visible()

    club = f"/clubs/{first.tournament.club_id}/"
    for path in (f"/players/{first['P2'].player_id}/", f"{club}ratings/score-sheet/", club):
        phone.goto(path)
        check(phone)
    phone.get_by_role("link", name="Sign up").click()
    expect(phone.get_by_role("textbox", name="Your name")).to_be_visible()
