"""The public pages say what is so, and show it whole."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_live import ask_now
from tests.factories import SWISS, Event, names
from tournaments.services.matches.confirmation import confirm
from tournaments.services.matches.rounds import submit_round

pytestmark = pytest.mark.slow

KNOCKOUT = {"format": "knockout", "table_size": 2}
LONG = [f"Maria de los Ángeles Fernández de Córdoba {last}" for last in ("Ruiz", "Roig")]
LONG += ["Bartholomew Featherstonehaugh", "Wolfeschlegelsteinhausenbergerdorff"]
# Each name or number of which a part lies outside the screen, or outside a box that hides what does not fit.
CLIPPED = """() => [...document.querySelectorAll("main bdi, main .number, main .figure")].filter((each) => {
  const range = document.createRange();
  range.selectNodeContents(each);
  const text = range.getBoundingClientRect();
  if (!text.width || each.closest(".visually-hidden")) return false;
  for (let box = each; !box.matches("svg"); box = box.parentElement) {
    const edge = box.getBoundingClientRect();
    const hides = getComputedStyle(box).overflowX !== "visible" || box.matches("body, .node__slot");
    if (hides && (text.right > edge.right + 1 || text.bottom > edge.bottom + 3)) return true;
    if (box.matches("body")) break;
  }
}).map((each) => each.textContent)"""


def test_long_names_and_scores_are_shown_whole_on_a_phone(phone):
    event = Event(0, SWISS | {"heats": 1}, KNOCKOUT | {"entrants": 4}, options={"rounds": 2})
    for name in LONG:
        event.enter(name)
    (match,) = event.seat()
    for number in (1, 2):
        scores = [-499999999.125, 499999999.875, 123456.125, 0]
        match = submit_round(actor=event.organiser, match=match, number=number, data={"scores": scores})
    confirm(actor=event.organiser, match=match)
    event.seat()
    tabs = [f"/t/{event.tournament.slug}/{tab}" for tab in ("", "seating/", "bracket/", "embed/")]
    for path in [*tabs, f"/m/{match.pk}/", f"/players/{event[LONG[0]].player_id}/"]:
        phone.goto(path)
        if path.startswith("/m/"):
            phone.get_by_role("button", name="All").click()
        assert (path, phone.evaluate(CLIPPED)) == (path, [])
        expect(phone.get_by_text("Nobody types in who won")).to_have_count(0)


def test_an_open_bracket_follows_the_heat_in_play_but_otherwise_stays_where_it_is_put(phone):
    event = Event(8, KNOCKOUT)
    phone.goto(f"/t/{event.tournament.slug}/bracket/")
    event.play_heat()
    first, _ = event.seat()
    ask_now(phone)
    heading = phone.locator(".bracket__heat").get_by_text
    expect(heading("Heat 2")).to_be_in_viewport(ratio=1)
    expect(heading("Heat 1")).not_to_be_in_viewport()

    phone.locator("#bracket").evaluate("box => box.scrollTo(0, 0)")
    event.score(first, names(first)[0])
    ask_now(phone)
    expect(phone.get_by_text("1 of 2 results in")).to_be_visible()
    expect(heading("Heat 1")).to_be_in_viewport(ratio=1)


def test_a_browser_that_is_too_old_is_told_so(new_phone):
    def as_if_unknown(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=answer.text().replace(":has(", ":never-heard-of("))

    new, old = new_phone(), new_phone()
    old.route("**/*.css", as_if_unknown)
    for phone in (new, old):
        phone.goto("/")
    expect(new.get_by_text("This browser is too old")).to_be_hidden()
    expect(old.get_by_text("This browser is too old")).to_be_visible()
