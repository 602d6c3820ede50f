"""What a machine can tell of WCAG 2.2 AA, about a page as it stands in the browser."""

from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT

CHECKS = Path(__file__).with_name("access.js").read_text("utf-8")
NARROWEST = {"width": 320, "height": 640}


def open_for_checks(page):
    """The page's policy forbids scripts from elsewhere, but not those that the browser itself is given."""
    page.add_init_script(f"{AXE_SCRIPT};\n{CHECKS}")
    # So that no colour is measured halfway through a change.
    page.emulate_media(reduced_motion="reduce")
    return page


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
    return found
