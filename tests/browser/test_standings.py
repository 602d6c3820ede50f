"""A player opens their row of the standings, and it stays open and current."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_spectator import fits, poll_now
from tests.factories import Event


@pytest.mark.slow
def test_an_opened_row_follows_a_correction_and_outlasts_the_wifi(site_url, phone, browser_errors):
    browser_errors.allow("ERR_INTERNET_DISCONNECTED")
    event = Event(4, options={"score_name": "Victory points"}, scale={"per_mean": 100})
    (match,) = event.play_heat()
    phone.goto(f"/t/{event.tournament.slug}/")
    points = phone.locator(f"#points-{event['P4'].pk}")
    opened = phone.locator(f"tr:has(#points-{event['P4'].pk}) + .account__row")

    points.dblclick()
    expect(opened).to_contain_text("4th at table 1")
    expect(opened).to_contain_text("1 for the place, 40 for the score")
    assert fits(phone)

    event.score(match, "P4")
    poll_now(phone)
    expect(opened).to_contain_text("1st at table 1")
    expect(points).to_have_attribute("aria-expanded", "true")

    phone.context.set_offline(True)
    phone.locator(f"#points-{event['P1'].pk}").click()
    expect(phone.locator(".account__row").last).to_contain_text("No connection")
    phone.context.set_offline(False)
    expect(phone.locator(".account__row").last).to_contain_text("2nd at table 1")

    points.click()
    expect(opened).to_have_count(0)
