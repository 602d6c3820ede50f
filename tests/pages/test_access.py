"""WCAG 2.2 AA on every page: axe in the light and the dark, reflow at 320 px, text at 200%, and the focus."""

import pytest
from django.conf import settings
from django.utils import translation
from playwright.sync_api import expect

from tests.pages.scenes import SCENES, a_busy_evening
from tests.pages.walk import is_whole_page
from tests.support.access import NARROWEST, faults, open_for_checks

pytestmark = pytest.mark.slow


@pytest.fixture
def browser_page(new_desktop, browser_errors):
    browser_errors.allow("status of 4")
    # A pad's service worker would answer in the place of the next scene.
    return open_for_checks(new_desktop(service_workers="block"))


def visit(browser_page, page, response):
    context = browser_page.context
    context.clear_cookies()
    origin = settings.PUBLIC_URL
    context.add_cookies(
        [
            {"name": name, "value": each.value, "url": origin}
            for name, each in page.client.cookies.items()
            if each.value
        ]
    )
    if page.sent is not None:
        answer = {"body": response.text, "content_type": "text/html; charset=utf-8"}
        browser_page.route(origin + page.address, lambda route: route.fulfill(**answer), times=1)
    browser_page.goto(page.address)
    expect(browser_page.locator("#loading, #outline:empty")).to_have_count(0)


@pytest.mark.parametrize("scene", SCENES)
def test_every_page(scene, browser_page):
    found = {}
    for page in scene():
        if is_whole_page(response := page.draw()):
            visit(browser_page, page, response)
            for fault in faults(browser_page):
                found.setdefault(fault, page.address)
    assert not found, "\n".join(f"{address} {fault}" for fault, address in found.items())


def test_germans_long_words_fit_the_narrowest_screen(browser_page):
    browser_page.set_viewport_size(NARROWEST)
    found = {}
    for page in a_busy_evening():
        page.client.cookies[settings.LANGUAGE_COOKIE_NAME] = "de"
        response = page.draw("de")
        translation.deactivate()
        if is_whole_page(response):
            visit(browser_page, page, response)
            found |= dict.fromkeys(browser_page.evaluate("access.unfold(), access.losses()"), page.address)
    assert not found


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        ("main.append(document.createElement('input'))", "light: label"),
        ("main.querySelector('h2, p').style.color = '#222'", "dark: color-contrast"),
        ("main.style.minWidth = '400px'", "320 px: the page scrolls sideways"),
        ("main.querySelector('h2, p').style.cssText = 'max-height: 30px; overflow: hidden'", "200%: cut off"),
        ("main.dataset.live = main.ariaLive = 'polite'", "is read out whole"),
    ],
)
def test_each_check_can_fail(spoil, fault, browser_page):
    browser_page.goto("/")
    browser_page.locator("main").evaluate(f"(main) => {{ {spoil} }}")
    assert any(fault in each for each in faults(browser_page))
