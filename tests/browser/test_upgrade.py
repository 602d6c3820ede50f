"""A page that is open while the server is upgraded. tests/releases/upgrade.py does it with a real release."""

import pytest
from playwright.sync_api import expect

from tests.browser.pads import sit, status, type_scores
from tests.browser.test_live import ask_now
from tests.factories import Event

pytestmark = pytest.mark.slow


def upgrade(settings):
    settings.BUILD, settings.STATIC_URL = "0000cafe", "/static/0000cafe/"


def poll(page):
    with page.expect_request_finished(lambda request: "hx-request" in request.headers):
        ask_now(page)


def new_scripts(page):
    return page.locator("script[src='/static/0000cafe/site/js/live.js']")


def test_a_pad_reloads_once_nobody_is_typing_and_keeps_its_draft(phone, settings):
    [match] = Event(2).seat()
    sit(phone, match, 1)
    type_scores(phone, 7, 3)
    upgrade(settings)
    poll(phone)
    poll(phone)
    expect(new_scripts(phone)).to_have_count(0)

    phone.evaluate("document.activeElement.blur()")
    ask_now(phone)
    expect(new_scripts(phone)).to_be_attached()
    expect(phone.locator(".score-field input").first).to_have_value("7")


def test_a_pad_whose_draft_is_only_in_the_page_is_not_reloaded(phone, settings):
    [match] = Event(2).seat()
    phone.add_init_script("Storage.prototype.setItem = () => { throw new Error('No storage'); };")
    sit(phone, match, 1)
    type_scores(phone, 7, 3)
    phone.evaluate("document.activeElement.blur()")
    upgrade(settings)
    poll(phone)
    poll(phone)
    expect(new_scripts(phone)).to_have_count(0)
    expect(status(phone)).to_contain_text("Keep this page open")
