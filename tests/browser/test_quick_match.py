"""From the front page to a second game, with no account."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.pads import (
    HANDS,
    button,
    double_tap,
    press,
    save,
    status,
    tap_cards,
    tap_chips,
    type_scores,
)
from tests.browser.test_online import catch_up, take_turn
from tests.support.quick import TOURNAMENT_WORDS
from tournaments.models import QuickTable
from tournaments.services.matches.bots import play_for_bots

pytestmark = pytest.mark.slow


def check(page):
    """What is on show names no tournament, fits the phone and passes axe."""
    assert TOURNAMENT_WORDS.findall(page.locator("body").inner_text()) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        assert [each["id"] for each in Axe().run(page).response["violations"]] == [], page.url


def type_names(page, *names):
    page.get_by_label("Seat 1", exact=True).focus()
    for name in names:
        page.keyboard.type(name)
        page.keyboard.press("Enter")


def link_in(page, label):
    return page.get_by_role("textbox", name=label).input_value()


def test_four_people_and_one_box(phone, new_phone):
    phone.goto("/")
    phone.get_by_role("link", name="Start a quick match").tap()
    check(phone)
    type_names(phone, "Ann", "Bo", "Cy", "Di")
    double_tap(button(phone, "Start the match"))
    tap_chips(phone)
    tap_cards(phone, HANDS)
    save(phone, 1)
    check(phone)
    assert QuickTable.objects.count() == 1

    phone.get_by_role("link", name="Share").tap()
    check(phone)
    follower = new_phone()
    follower.goto(link_in(phone, "The link for followers"))
    check(follower)
    phone.go_back()
    press(phone, "End the match here", "End it")
    for page in (phone, follower):
        expect(page.get_by_role("heading", name="Ann wins")).to_be_visible()
    check(phone)
    double_tap(button(phone, "Play again"))
    expect(phone.get_by_text("Wins so far: Ann (1)")).to_be_visible()
    follower.get_by_role("link", name="Go to the next match").tap()
    expect(follower.get_by_text("Bo, Cy, Di and Ann")).to_be_visible()

    phone.get_by_role("link", name="New").tap()
    press(phone, "Di", "Ann")
    expect(phone.get_by_label("Seat 2", exact=True)).to_have_value("Ann")
    check(phone)


def test_a_score_sheet_outlasts_the_network(phone, browser_errors):
    browser_errors.allow("ERR_INTERNET_DISCONNECTED", "ERR_FAILED")
    phone.goto("/quick/")
    phone.get_by_role("radio", name="Score sheet").check()
    phone.get_by_text("Options for Score sheet").tap()
    phone.locator("[name=score-sheet-title]").fill("Rummy")
    check(phone)
    type_names(phone, "Ann", "Bo")
    phone.keyboard.press("Enter")
    expect(phone.locator("#pad")).to_have_attribute("data-copied", "")
    phone.context.set_offline(True)
    type_scores(phone, 3, 7)
    press(phone, "Save round 1")
    expect(status(phone)).to_contain_text("when the connection is back")
    phone.context.set_offline(False)
    expect(phone.get_by_role("heading", name="Bo wins", level=2)).to_be_visible()

    phone.get_by_role("link", name="Correct round 1").tap()
    expect(phone.locator("#entry")).to_be_visible()
    type_scores(phone, 9, 7)
    press(phone, "Save the correction")
    expect(phone.get_by_role("heading", name="Ann wins", level=2)).to_be_visible()
    expect(phone).to_have_title("Rummy · Roundkeeper")


def test_two_friends_and_a_bot_online(phone, new_phone):
    phone.goto("/quick/")
    phone.get_by_role("radio", name="Swap").check()
    phone.get_by_text("Options for Swap").tap()
    phone.locator("[name=swap-round_limit]").fill("2")
    type_names(phone, "Ann", "Bo")
    phone.get_by_label("Who plays seat 3").select_option("random")
    phone.get_by_label("Play online").check()
    press(phone, "Start the match")
    friend = new_phone()
    friend.goto(link_in(phone, "The link for Bo"))
    check(phone)
    phone.get_by_role("link", name="Take my seat").tap()
    check(friend)
    table = QuickTable.objects.get()
    while not (match := table.latest).finished:
        for page in (phone, friend):
            play_for_bots(match.pk)
            catch_up(page, match)
            if page.locator("[name=move]").count():
                take_turn(page)
    catch_up(friend, match)
    check(friend)
    press(friend, "Play again")
    phone.get_by_role("link", name="Go to the next match").tap()
    expect(phone.get_by_text("Wins so far")).to_be_visible()
