"""A live page never goes stale in silence, whatever the reader or the wifi does."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.test_online import ONLINE, sit_down
from tests.factories import Event
from tournaments.services.clubs.setup import update_tournament
from tournaments.services.heats.publishing import publish_heat, take_back_heat


def ask_now(page):
    page.locator("[data-live]").dispatch_event("live:refresh")


def change(event, **settings):
    update_tournament(actor=event.organiser, tournament=event.tournament, **settings)


def test_a_selection_neither_stops_updates_nor_is_lost_to_them(desktop):
    event = Event(8)
    first, _ = event.seat()
    desktop.goto(f"/t/{event.tournament.slug}/seating/")
    desktop.get_by_role("heading", name="Heat 1").dblclick(position={"x": 12, "y": 12})
    assert desktop.evaluate("getSelection().toString()") == "Heat"
    event.score(first)
    ask_now(desktop)
    expect(desktop.get_by_text("Result in", exact=True)).to_be_visible()
    assert desktop.evaluate("getSelection().toString()") == "Heat"


@pytest.mark.slow
def test_an_online_table_comes_back_with_its_heat(phone, browser_errors):
    browser_errors.allow("status of 404")
    event = Event(1, ONLINE, game="bag-of-chips")
    (match,) = event.seat()
    sit_down(phone, event["P1"], match)
    take_back_heat(actor=event.organiser, heat=match.heat)
    ask_now(phone)
    expect(phone.get_by_text("This is not on show just now.")).to_be_visible()
    publish_heat(actor=event.organiser, heat=match.heat)
    expect(phone.get_by_role("heading", name="Your move")).to_be_visible()
    expect(phone.get_by_text("This is not on show just now.")).to_be_hidden()


def test_the_embed_shows_nothing_while_the_tournament_is_private_and_then_comes_back(phone, browser_errors):
    browser_errors.allow("status of 404")
    event = Event(4)
    event.play_heat()
    phone.goto(f"/t/{event.tournament.slug}/embed/")
    change(event, public=False)
    ask_now(phone)
    expect(phone.get_by_text("This is not on show just now.")).to_be_visible()
    expect(phone.get_by_text("P1", exact=True)).to_be_hidden()
    change(event, public=True)
    ask_now(phone)
    expect(phone.get_by_text("P1", exact=True)).to_be_visible()


@pytest.mark.slow
def test_a_search_appears_with_the_standings_is_retried_and_keeps_the_banner_current(phone, browser_errors):
    browser_errors.allow("ERR_INTERNET_DISCONNECTED")
    event = Event(8, standings_hidden=True)
    first, second = event.seat()
    event.score(first)
    phone.goto(f"/t/{event.tournament.slug}/")
    expect(phone.get_by_role("searchbox")).to_have_count(0)
    change(event, standings_hidden=False)
    ask_now(phone)

    expect(phone.get_by_role("searchbox")).to_be_visible()
    phone.context.set_offline(True)
    phone.get_by_role("searchbox").press_sequentially("p3")
    expect(phone.get_by_text("No connection.")).to_be_visible()
    event.score(second)
    phone.context.set_offline(False)
    expect(phone.locator("tbody .name")).to_have_text(["P3"])
    expect(phone.get_by_text("2 of 2 results in")).to_be_visible()
    expect(phone.get_by_role("searchbox")).to_be_focused()
    phone.reload()
    expect(phone.get_by_role("searchbox")).to_have_value("p3")


@pytest.mark.parametrize("status", [200, 403])
def test_a_wifi_sign_in_page_is_no_answer(status, phone, browser_errors):
    browser_errors.allow("status of 403")
    event = Event(4)
    phone.goto(f"/t/{event.tournament.slug}/")
    phone.route("**/*", lambda route: route.fulfill(status=status, content_type="text/html", body="Sign in"))
    ask_now(phone)
    expect(phone.get_by_text("No connection.")).to_be_visible()
    expect(phone.get_by_role("link", name="P1")).to_be_visible()


def test_a_page_keeps_up_on_a_network_that_the_browser_takes_for_none(phone):
    phone.add_init_script("Object.defineProperty(navigator, 'onLine', { value: false })")
    event = Event(4)
    phone.goto(f"/t/{event.tournament.slug}/")
    event.enter("Latecomer")
    ask_now(phone)
    expect(phone.get_by_role("link", name="Latecomer")).to_be_visible()
    expect(phone.get_by_text("No connection.")).to_be_hidden()


PATCH = """async (pairs) => {
  const { patch } = await import("/static/site/js/patch.js");
  const box = (innerHTML) => Object.assign(document.createElement("div"), { innerHTML });
  return pairs.map(([before, after]) => {
    const page = box(before);
    const first = page.querySelector("button, input");
    patch(page, box(after));
    return { same: page.isEqualNode(box(after)), kept: page.contains(first) };
  });
}"""


def test_a_patch_gives_the_new_page_and_never_turns_one_control_into_another(desktop):
    chance = random.Random("patch")

    def html(depth):
        tags = [
            "p",
            "div",
            'div class="a"',
            'div id="b" hidden',
            'b title="c"',
            'button value="1"',
            'a href="/"',
        ]
        chosen = chance.choices(tags, k=chance.randrange(5) if depth else 0)
        parts = (f"<{tag}>{html(depth - 1)}</{tag.split()[0]}>" for tag in chosen)
        return "".join(part + chance.choice(["", " ", "x", "y"]) for part in parts)

    desktop.goto("/")
    assert all(each["same"] for each in desktop.evaluate(PATCH, [[html(3), html(3)] for _ in range(200)]))

    confirm, tick = (
        '<button formaction="/{}/">Confirm</button>'.format,
        '<input type="checkbox" value="{}">'.format,
    )
    pairs = [[confirm(1), f"<p>News</p> {confirm(1)}"], [confirm(1), confirm(2)], [tick(1), tick(2)]]
    assert [each["kept"] for each in desktop.evaluate(PATCH, pairs)] == [True, False, False]
