"""WCAG 2.2 AA on every page: axe in the light and the dark, reflow at 320 px, and text at 200%."""

import pytest
from django.conf import settings
from django.utils import translation
from playwright.sync_api import expect

from tests.pages.scenes import SCENES, a_busy_evening, at_other_pads, in_a_heat, online
from tests.pages.walk import is_whole_page
from tests.support.access import NARROWEST, faults, losses_with_large_text, open_for_checks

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


@pytest.mark.parametrize("scene", [a_busy_evening, in_a_heat, at_other_pads, online])
def test_germans_long_words_fit_the_narrowest_screen_and_large_text(scene, browser_page):
    browser_page.set_viewport_size(NARROWEST)
    found = {}
    for page in scene():
        page.client.cookies[settings.LANGUAGE_COOKIE_NAME] = "de"
        response = page.draw("de")
        translation.deactivate()
        if is_whole_page(response):
            visit(browser_page, page, response)
            found |= dict.fromkeys(browser_page.evaluate("access.unfold(), access.losses()"), page.address)
            found |= dict.fromkeys(losses_with_large_text(browser_page), page.address)
    assert not found, "\n".join(f"{address} {fault}" for fault, address in found.items())


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        ("main.append(document.createElement('input'))", "light: label"),
        ("main.querySelector('h2, p').style.color = '#222'", "dark: color-contrast"),
        ("main.style.minWidth = '400px'", "320 px: the page scrolls sideways"),
        ("main.querySelector('h2, p').style.cssText = 'max-height: 30px; overflow: hidden'", "200%: cut off"),
        ("main.style.minWidth = '15rem'", "200% at 375 px: the page scrolls sideways"),
        ("main.querySelector('h2, p').style.width = '10px'", "is too narrow to read"),
        ("main.innerHTML = '<button><pre>Save</pre></button>'; main.firstChild.style.width = 0", "runs out"),
        ("main.innerHTML = '<p>One</p><p>Two</p>'; main.firstChild.style.position = 'absolute'", "lies over"),
        ("main.dataset.live = main.ariaLive = 'polite'", "is read out whole"),
    ],
)
def test_each_check_can_fail(spoil, fault, browser_page):
    browser_page.goto("/")
    browser_page.locator("main").evaluate(f"(main) => {{ {spoil} }}")
    assert any(fault in each for each in faults(browser_page))
