"""What a machine can tell of WCAG 2.2 AA, about a page as it stands in the browser."""

from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from axe_playwright_python.base import AXE_SCRIPT

CHECKS = Path(__file__).with_name("access.js").read_text("utf-8")
NARROWEST = {"width": 320, "height": 640}
SMALL_PHONE = {"width": 375, "height": 667}


def open_for_checks(page):
    """The page's policy forbids scripts from elsewhere, but not those that the browser itself is given."""
    page.add_init_script(f"{AXE_SCRIPT};\n{CHECKS}")
    # So that no colour is measured halfway through a change.
    page.emulate_media(reduced_motion="reduce")
    return page


@contextmanager
def large_text_on_a_phone(page):
    """By the browser's own setting, which media queries follow. They ignore a font size on the root."""
    size, browser = page.viewport_size, page.context.new_cdp_session(page)
    page.set_viewport_size(SMALL_PHONE)
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 32, "fixed": 26}})
    yield
    # A screenshot of the whole page, for one, puts the setting back.
    assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 16, "fixed": 13}})
    browser.detach()
    page.set_viewport_size(size)


def losses_with_large_text(page):
    """The panel is not held to this: see Access in docs/screens.md."""
    if urlsplit(page.url).path.startswith("/admin/"):
        return []
    with large_text_on_a_phone(page):
        return [f"200% at 375 px: {each}" for each in page.evaluate("access.lossesWhenCrowded()")]


def faults(page):
    """Each as one line. Everything is unfolded first."""
    size = page.viewport_size
    page.evaluate("access.unfold()")
    found = page.evaluate("access.announcements()")
    found += [f"light: {each}" for each in page.evaluate("access.everyRule()")]
    found += [f"200%: {each}" for each in page.evaluate("access.lossesAtDoubleSize()")]
    page.evaluate("access.awaitTheDark()")
    page.emulate_media(color_scheme="dark")
    found += [f"dark: {each}" for each in page.evaluate("access.rulesOfColour()")]
    page.emulate_media(color_scheme="light")
    page.set_viewport_size(NARROWEST)
    found += [f"320 px: {each}" for each in page.evaluate("access.lossesWhenNarrow()")]
    page.set_viewport_size(size)
    return found + losses_with_large_text(page)
