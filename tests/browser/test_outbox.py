"""An organiser sets up a webhook and emails the links, and a player stops the email."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.conf import settings
from playwright.sync_api import expect

from tests.browser.test_panel import signed_in
from tests.factories import Event
from tests.support.receivers import send_everything
from tests.tournaments.panel.desk import Desk
from tournaments.services.clubs.players import update_player

pytestmark = pytest.mark.slow

WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], "resultTypes": ["violations"]}


def check(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    results = Axe().run(page, context="main, .panel", options=WCAG)
    assert not results.violations_count, results.generate_report()


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()


@pytest.fixture(params=[("phone", "light"), ("desktop", "dark")], ids=" ".join)
def page(request):
    page = request.getfixturevalue(request.param[0])
    page.emulate_media(color_scheme=request.param[1])
    return page


def test_a_webhook_is_added_tested_and_followed(page, receiver):
    event = Event(4, name="Winter Cup")
    signed_in(page, Desk(event)).goto(
        f"{settings.PUBLIC_URL}/admin/clubs/{event.tournament.club_id}/webhooks/"
    )
    press(page, "Add a webhook", "link")
    page.get_by_label("Address").fill("http://192.168.1.5/hook")
    page.get_by_label("A program: signed JSON").check()
    press(page, "Add the webhook")
    expect(page.get_by_text("192.168.1.5 is on a private network")).to_be_visible()
    check(page)
    page.get_by_label("Address").fill(receiver.url)
    press(page, "Add the webhook")
    assert page.get_by_label("Secret").input_value().startswith("whsec_")
    press(page, "Done", "link")
    press(page, "Send a test")
    expect(page.get_by_text("Waiting", exact=True)).to_be_visible()
    send_everything()
    expect(page.get_by_text("Delivered")).to_be_visible()

    receiver.answers = [204, 500]
    event.play_heat()
    send_everything()
    page.reload()
    expect(page.get_by_text("The last attempt failed")).to_be_visible()
    check(page)
    press(page, "Pause")
    press(page, "Resume without what is waiting")
    expect(page.get_by_text("Not sent")).to_be_visible()
    press(page, "Change", "link")
    page.get_by_label("Also send what only organisers see").check()
    press(page, "Save")
    expect(page.get_by_text("Changed the webhook.")).to_be_visible()
    page.goto(f"{page.url}../")
    expect(page.get_by_text("Sees what organisers see")).to_be_visible()
    check(page)


def test_the_links_are_emailed_and_a_player_stops_the_email(page, mail_server):
    event = Event(4, name="Winter Cup")
    for name in ("P1", "P2"):
        update_player(
            actor=event.organiser, player=event[name].player, name=name, email=f"{name}@example.org"
        )
    page.goto(f"{settings.PUBLIC_URL}/admin/login/")
    press(page, "Forgotten your password?", "link")
    check(page)
    desk = Desk(event)
    signed_in(page, desk).goto(desk.url("players"))
    press(page, "Send the links", "link")
    check(page)
    press(page, "Email 2 players their links")
    expect(page.get_by_text("2 emails are waiting")).to_be_visible()
    send_everything()
    expect(page.get_by_text("2 players have been sent their links.")).to_be_visible()

    page.goto(mail_server.mail[0]["List-Unsubscribe"].strip("<> "))
    check(page)
    press(page, "Stop the emails")
    expect(page.get_by_role("heading", name="Email is stopped")).to_be_visible()
