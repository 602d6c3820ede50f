"""Every pad and online table played by keys alone, and what a screen reader is told meanwhile."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pads import CHIPS, HANDS, button, sit, table_with_a_bot
from tests.browser.test_online import ONLINE, catch_up, sit_down
from tests.factories import Event, fresh
from tests.support.access import faults, large_text_on_a_phone, open_for_checks
from tests.tournaments.panel.desk import signed_in
from tournaments.services.base.tokens import entrant_path
from tournaments.services.matches.bots import play_for_bots

pytestmark = pytest.mark.slow

PAIR = {"format": "swiss", "table_size": 2, "heats": 1}
MOST_TABS = 90
LISTEN = """
  const attach = Element.prototype.attachShadow;
  globalThis.heard = [];
  Element.prototype.attachShadow = function (options) {
    const root = attach.call(this, options);
    const added = (change) => [...change.addedNodes].map((line) => line.textContent);
    const note = (changes) => heard.push(...changes.flatMap(added));
    new MutationObserver(note).observe(root, { subtree: true, childList: true });
    return root;
  };
"""
# Where the focus is: on the target, before or after it, or nowhere that the user could see.
WHERE = """(target) => {
  const focused = document.activeElement;
  if (focused === document.body) return "lost";
  if (!focused.matches("h1, h2, h3, [tabindex='-1']")) {
    const shown = focused.closest("label") ?? focused;
    const { left, top, width, height } = shown.getBoundingClientRect();
    const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
    if (!shown.contains(onTop)) return `hidden: ${focused.outerHTML.slice(0, 80)} by ${onTop?.className}`;
  }
  if (focused === target) return "there";
  return focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
}"""


class Keys:
    """Someone with a keyboard and a small window. The focus must be in sight after every key."""

    def __init__(self, page):
        self.page = open_for_checks(page)
        page.add_init_script(LISTEN)

    def begin(self):
        self.page.keyboard.press("Tab")
        expect(self.page.get_by_role("link", name="Skip to the content")).to_be_focused()
        self.page.keyboard.press("Enter")
        return self

    def reach(self, control):
        expect(control).to_be_enabled()
        target = control.element_handle()
        for _ in range(MOST_TABS):
            if (where := target.evaluate(WHERE)) == "there":
                return
            assert where in ("Tab", "Shift+Tab"), where
            self.page.keyboard.press(where)
        pytest.fail(f"No key reaches {control}")

    def press(self, *controls, key="Enter"):
        for control in controls:
            self.reach(button(self.page, control) if isinstance(control, str) else control)
            self.page.keyboard.press(key)

    def type(self, control, text):
        self.reach(control)
        self.page.keyboard.type(text)

    def save(self):
        expect(self.page.locator("#verdict > *").first).to_be_visible()
        self.press("Save round 1")
        expect(self.page.get_by_role("heading", name="Round 1, as saved")).to_be_visible()
        self.has_focus()

    def has_focus(self):
        expect(self.page.locator("main :focus")).to_have_count(1)

    @property
    def heard(self):
        lines = self.page.evaluate("heard")
        assert all(len(line.split()) < 30 for line in lines)
        return "\n".join(lines)


@pytest.fixture
def keys(new_desktop):
    return Keys(new_desktop(viewport={"width": 360, "height": 600}))


def at_pad(keys, **settings):
    [match] = Event(2, PAIR, **settings).seat()
    sit(keys.page, match, 1)
    keys.begin()
    return match


def test_a_whole_round_of_bag_of_chips(keys):
    match, page = at_pad(keys, game="bag-of-chips"), keys.page
    keys.press(*(page.locator(f"[data-bag] [data-chip={colour}]") for colour in CHIPS))
    keys.press(*(page.locator(f"[data-card='{card}']") for card in HANDS[0]))
    assert faults(page) == []
    keys.type(page.get_by_label("Card numbers"), " ".join(HANDS[1]) + "\n")
    expect(page.locator("#verdict")).to_contain_text("scores 86")
    assert faults(page) == []
    keys.save()
    assert fresh(match).rounds_played == 1
    for words in ("chip 1 of board 1: yellow", "seat 1's first plus card: Card 42", "scores 86", "then save"):
        assert words in keys.heard


def test_with_large_text_the_focus_stays_in_sight_up_and_down_the_deck(keys):
    page = keys.page
    at_pad(keys, game="bag-of-chips")
    with large_text_on_a_phone(page):
        keys.press(*(page.locator(f"[data-bag] [data-chip={colour}]") for colour in CHIPS))
        keys.reach(page.get_by_label("Card numbers"))
        keys.reach(page.locator("[data-card]").first)


def test_the_totals_of_bag_of_chips(keys):
    match = at_pad(keys, game="bag-of-chips")
    keys.press("Totals only")
    keys.type(keys.page.locator(".score-field input").first, "40\n12")
    keys.save()
    assert fresh(match).rounds_played == 1


def test_a_round_of_swap(keys):
    match, page = at_pad(keys, game="swap"), keys.page
    keys.press(*(f"Die showing {die}" for die in (6, 3, 2, 1)))
    keys.press(page.locator("[data-gives] button").first, page.locator("[data-takes] button").first)
    expect(page.locator("[data-made]:enabled")).to_have_count(1)
    expect(button(page, "Pass")).to_be_focused()
    assert faults(page) == []
    keys.press("Pass")
    keys.save()
    assert fresh(match).rounds_played == 1
    assert re.search(r"Die showing 1\nP\d gives .* for .*\nP\d passes", keys.heard)


def test_a_turn_of_swap_beside_a_bot(keys):
    match, _, people = table_with_a_bot("swap")
    sit(keys.page, match, people[0])
    keys.begin().press(*(f"Die showing {die}" for die in (6, 3, 2, 1)), "Save these dice", "Pass")
    expect(keys.page.locator("#status-word")).to_have_text("Saved")
    keys.press("Pass")
    expect(keys.page.get_by_role("heading", name="Round 2", exact=True)).to_be_visible()
    keys.has_focus()


def test_a_score_sheet_to_its_confirmation(keys):
    match, page = at_pad(keys, confirmation="one_phone"), keys.page
    keys.type(page.locator(".score-field input").first, "7\n3")
    keys.save()
    keys.press("Dispute the result")
    assert faults(page) == []
    page.keyboard.press("Escape")
    keys.press(page.get_by_role("button", name="and this is right"))
    expect(page.get_by_role("link", name="See what is next")).to_be_visible()
    keys.has_focus()
    assert fresh(match).status == "confirmed"
    assert "wins" in keys.heard


def test_a_score_sheet_with_categories(keys):
    match = at_pad(keys, options={"categories": ["Birds", "Eggs"]})
    keys.type(keys.page.locator("[data-lines] input").first, "1\n2\n3\n4\n")
    keys.save()
    assert [seat.place for seat in fresh(match).seats.all()] == [2, 1]


def test_a_finishing_order(keys):
    match = at_pad(keys, options={"entry": "places"})
    keys.press(*(keys.page.locator(f".order [data-seat='{seat}']") for seat in (2, 1)), key="Space")
    keys.save()
    assert [seat.place for seat in fresh(match).seats.all()] == [2, 1]
    assert re.search(r"1 P\d\n2 P\d", keys.heard)


@pytest.mark.parametrize(
    ("game", "options", "news"),
    [("bag-of-chips", {}, "In round 1 you scored"), ("swap", {"round_limit": 2}, "passes| for ")],
)
def test_an_online_match(game, options, news, keys):
    event = Event(1, ONLINE | {"bot_level": "random", "table_size": 3}, game=game, options=options)
    [match], page = event.seat(), keys.page
    sit_down(page, event["P1"], match)
    keys.begin()
    while not fresh(match).finished and fresh(match).rounds_played < 2:
        play_for_bots(match.pk)
        catch_up(page, match)
        if not page.get_by_role("heading", name="Your move").count():
            continue
        picks = page.locator(".pick")
        keys.press(picks.first, key="Space")
        if not page.locator("[name=move]:visible").count():
            keys.press(picks.nth(1), key="Space")
        with page.expect_response("**/move/"):
            keys.press(page.locator("[name=move]:visible"))
        catch_up(page, match)
        keys.has_focus()
    assert re.search(news, keys.heard)


def test_a_players_page_says_only_the_new_table(keys):
    event, page = Event(2, PAIR), keys.page
    page.goto(entrant_path(event["P1"]))
    keys.begin().press("That's me")
    expect(page.get_by_text("You're in")).to_be_visible()
    event.seat()
    page.locator("[data-live]").dispatch_event("live:refresh")
    expect(page.get_by_role("link", name="Open the score pad")).to_be_visible()
    assert re.fullmatch(r"Table 1, seat \d", keys.heard.strip())


def test_the_panels_menu_opens_closes_and_signs_out(keys, site_url):
    user, page = Event(0).organiser.user, keys.page
    cookies = signed_in(user).cookies.values()
    page.context.add_cookies([{"name": each.key, "value": each.value, "url": site_url} for each in cookies])
    page.goto("/admin/")
    menu, sidebar = button(page, "Menu"), page.locator("#nav-sidebar")
    page.keyboard.press("Tab")
    keys.press(menu)
    expect(sidebar.locator(":focus")).to_be_visible()
    page.keyboard.press("Escape")
    expect(sidebar).to_be_hidden()
    keys.press(menu)
    expect(sidebar.locator(":focus")).to_be_visible()
    keys.press(sidebar.locator("summary"), "Dark")
    expect(button(page, "Dark")).to_have_attribute("aria-pressed", "true")
    keys.press("Sign out")
    expect(page).to_have_url(re.compile("/admin/login/"))
