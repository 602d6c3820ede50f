"""A club hides its names, a child signs up, and later asks to be forgotten."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.test_panel import signed_in
from tests.factories import Event
from tests.tournaments.panel.desk import Desk

pytestmark = pytest.mark.slow


def accessible(page):
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        found = Axe().run(page, context="main", options={"preload": False})
        assert not found.violations_count, found.generate_report()
    page.emulate_media(color_scheme="light")


def test_from_choosing_nicknames_to_being_anonymised(desktop, phone):
    event = Event(0, slug="cup", sign_up=True)
    event.enter("Anna Bright")
    signed_in(desktop, Desk(event)).goto("/admin/")
    desktop.get_by_role("link", name="Privacy").click()
    desktop.get_by_role("radio", name="Nickname").check()
    desktop.get_by_role("button", name="Save").click()
    expect(desktop.get_by_text("Saved the privacy settings.")).to_be_visible()

    phone.goto("/t/cup/join/")
    accessible(phone)
    phone.get_by_label("Your name").fill("Anna Berger")
    phone.get_by_role("button", name="Sign up").click()
    expect(phone.get_by_role("heading", name="Anna B. (2)")).to_be_visible()
    phone.get_by_role("link", name="Your name and data").click()
    phone.get_by_label("Nickname").fill("Owl")
    phone.get_by_role("button", name="Save the nickname").click()
    expect(phone.get_by_text("You appear as Owl")).to_be_visible()
    with phone.expect_download() as download:
        phone.get_by_role("link", name="Download your data").click()
    assert json.loads(download.value.path().read_text())["name"] == "Anna Berger"
    phone.get_by_role("button", name="Ask to be anonymised").dblclick()
    expect(phone.get_by_text("An organiser has yet to answer.")).to_be_visible()
    accessible(phone)

    desktop.goto("/admin/")
    desktop.get_by_role("link", name="asks to be anonymised").click()
    accessible(desktop)
    desktop.get_by_role("link", name="Anonymise", exact=True).click()
    desktop.get_by_label("cannot be undone").check()
    desktop.get_by_role("button", name="Anonymise Anna Berger").click()
    expect(desktop.get_by_text("They are now Anonymous")).to_be_visible()
    phone.reload()
    expect(phone.get_by_text("The club has removed your name and email.")).to_be_visible()
