"""A phone at a real server, using only what the pads of every release have in common."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.support.browsers import CHROMIUM_NAMES, FLAGS

CHIPS = ["yellow"] * 4 + ["green"] * 3 + ["red"] * 3 + ["purple"] * 2 + ["orange"] * 2
HANDS = [["42", "x22", "200"], ["1", "16", "180"]]
CHIPS_ROUND = {"chips": CHIPS, "seats": [{"plus": hand[:2], "minus": hand[2]} for hand in HANDS]}
# The second round is not the first again, which the pad would ask about.
BEGUN, REST = CHIPS[:2], CHIPS[:1:-1]


@contextmanager
def chromium():
    program = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    if program is None:
        raise SystemExit("This needs a browser: install Chromium or Chrome on the PATH.")
    expect.set_options(timeout=45_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=FLAGS)


def open_pad(page, link, match_id):
    page.goto(link)
    page.locator("main form button").first.tap()
    page.locator(f"a[href='/play/m/{match_id}/']").first.tap()
    expect(page.locator("#entry")).to_be_visible()


def leave_rounds_waiting(page):
    """Go offline, save a round of Bag of Chips, and begin the next."""
    page.context.set_offline(True)
    _save(page, CHIPS)
    expect(page.locator("#round-heading")).to_contain_text("2")
    _tap_chips(page, BEGUN)


def finish_waiting_rounds(page):
    """See the saved round arrive, and finish the begun one. Gives the chips of both."""
    expect(page.locator("#played")).to_contain_text("1")
    _save(page, REST)
    expect(page.locator("#status-word")).to_have_class("badge badge--good")
    return [CHIPS, BEGUN + REST]


def _tap_chips(page, chips):
    for colour in chips:
        page.locator(f"[data-bag] [data-chip={colour}]").tap()


def _save(page, chips):
    _tap_chips(page, chips)
    for card in (*HANDS[0], *HANDS[1]):
        page.locator(f"[data-card='{card}']").tap()
    page.locator("#save").tap()
