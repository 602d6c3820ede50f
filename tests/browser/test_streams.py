"""Pages hear of changes from the real front, and poll only when they cannot."""

import json

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from benchmarks.stack.processes import wait_for
from tests.browser.pads import sit
from tests.browser.test_online import ONLINE, sit_down
from tests.factories import Event, player
from tournaments.services.clubs.setup import update_tournament
from tournaments.services.matches.bots import play_for_bots
from tournaments.services.matches.rounds import submit_round

pytestmark = pytest.mark.slow

# Timers of 0.7 s and more never fire, so whatever then reaches the page cannot have come by polling.
NO_POLLS = "(set => { setTimeout = (run, ms, ...more) => ms > 700 || set(run, ms, ...more) })(setTimeout)"
HIDE = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def site_url(wifi, settings):
    settings.PUBLIC_URL = wifi.url
    return wifi.url


def go(page, path):
    """Open a page, and wait until it has acted on its stream's opening events."""
    with page.expect_response(lambda response: response.status == 304):
        page.goto(path)
    return page


def test_each_public_page_hears_of_a_change_on_its_one_stream(wifi, phone):
    event = Event(16)
    phone.add_init_script(NO_POLLS)
    tabs = ("embed/", "", "seating/", "projector/")
    for number, (tab, match) in enumerate(zip(tabs, event.seat(), strict=True), 1):
        go(phone, f"/t/{event.tournament.slug}/{tab}")
        wait_for(lambda: len(wifi.streams) == 1, "one stream", seconds=15)
        event.score(match)
        expect(phone.locator("body")).to_contain_text(f"{number} of 4 results in" if number > 1 else "Rank")


def test_a_saved_round_reaches_the_pad_the_home_the_match_page_and_the_panel(wifi, new_phone, client):
    event = Event(16)
    matches, phone = iter(event.seat()), new_phone()
    phone.add_init_script(NO_POLLS)

    def hears(match, path, sign):
        go(phone, path)
        expect(sign).to_have_count(0)
        submit_round(actor=player(match, 1), match=match, number=1, data={"scores": [4, 3, 2, 1]})
        expect(sign).to_be_visible()

    match = next(matches)
    hears(match, f"/m/{match.pk}/", phone.get_by_text("To be confirmed"))
    sit(phone, match := next(matches), 2)
    hears(match, phone.url, phone.get_by_role("button", name="Confirm the result"))
    sit(phone, match := next(matches), 2)
    hears(match, "/play/", phone.get_by_role("link", name="confirm"))

    client.force_login(event.organiser.user)
    cookies = [{"name": name, "value": each.value, "url": wifi.url} for name, each in client.cookies.items()]
    phone.context.add_cookies(cookies)
    panel = reverse("admin:tournament", args=[event.tournament.slug])
    hears(next(matches), panel, phone.get_by_role("button", name="Confirm", exact=True).nth(3))


def test_an_online_table_hears_of_the_bots_moves(phone):
    event = Event(1, ONLINE, game="bag-of-chips")
    (match,) = event.seat()
    phone.add_init_script(NO_POLLS)
    go(sit_down(phone, event["P1"], match), phone.url)
    expect(phone.get_by_text("Choosing")).to_have_count(4)
    play_for_bots(match.pk)
    expect(phone.get_by_text("Choosing")).to_have_count(1)


def test_a_hidden_tab_holds_no_stream_and_catches_up_when_it_is_shown(wifi, phone):
    event = Event(4)
    phone.add_init_script(NO_POLLS)
    go(phone, f"/t/{event.tournament.slug}/")
    phone.evaluate(HIDE, True)
    wait_for(lambda: not wifi.streams, "the stream to close", seconds=15)
    event.enter("Meanwhile")
    phone.evaluate(HIDE, False)
    expect(phone.get_by_role("link", name="Meanwhile")).to_be_visible()
    event.enter("Afterwards")
    expect(phone.get_by_role("link", name="Afterwards")).to_be_visible()


def test_a_stream_that_dies_silently_is_noticed_and_replaced(wifi, phone):
    event = Event(4)
    phone.clock.install()
    go(phone, f"/t/{event.tournament.slug}/")
    wifi.lose_streams_silently()
    event.enter("Unheard")
    phone.clock.fast_forward(16_000)
    expect(phone.get_by_role("link", name="Unheard")).to_be_visible(timeout=9000)
    wait_for(lambda: wifi.streams, "a new stream", seconds=15)


def test_a_page_recovers_from_lost_wifi_and_from_a_private_spell(wifi, phone, browser_errors):
    browser_errors.allow("net::ERR_", "status of 404")
    event = Event(4)
    go(phone, f"/t/{event.tournament.slug}/")
    wifi.switch(on=False)
    expect(phone.get_by_text("No connection.")).to_be_visible()
    event.enter("Unheard")
    wifi.switch(on=True)
    expect(phone.get_by_role("link", name="Unheard")).to_be_visible()
    wait_for(lambda: wifi.streams, "a new stream", seconds=30)

    update_tournament(actor=event.organiser, tournament=event.tournament, public=False)
    expect(phone.get_by_role("link", name="Unheard")).to_be_hidden()
    update_tournament(actor=event.organiser, tournament=event.tournament, public=True)
    expect(phone.get_by_role("link", name="Unheard")).to_be_visible()


def test_a_page_that_is_refused_a_stream_polls(new_front, browser_errors, open_page):
    browser_errors.allow("status of 503")
    full = new_front(streams=0)
    browser_errors.origins.add(full.url)
    event, page = Event(4), open_page()
    with page.expect_response(lambda response: response.status == 503):
        go(page, f"{full.url}/t/{event.tournament.slug}/")
    event.enter("Latecomer")
    expect(page.get_by_role("link", name="Latecomer")).to_be_visible()


def test_in_a_crowd_a_page_waits_its_share_of_the_spread_and_asks_again_if_put_off(phone):
    event, asked = Event(4), []
    phone.clock.install(time=0)
    phone.clock.pause_at(1)
    phone.add_init_script("Math.random = () => 0.75")
    news = 'event: standings\ndata: {"revision": 1, "spread": 2}\n\n'
    phone.route(
        "**/stream/", lambda route: route.fulfill(content_type="text/event-stream", body=news), times=1
    )

    def put_off(route):
        asked.append(route.request)
        route.fulfill(status=204, headers={"X-Roundkeeper": "1", "Retry-After": "1"})

    phone.route("**/?live=1", put_off)
    with phone.expect_request_finished(lambda request: "/stream/" in request.url):
        phone.goto(f"/t/{event.tournament.slug}/")
    phone.clock.run_for(1400)
    assert not asked
    with phone.expect_request_finished():
        phone.clock.run_for(200)
    with phone.expect_request_finished():
        phone.clock.run_for(1400)
    assert len(asked) == 2


@pytest.mark.parametrize(("spread", "gap_ms"), [(0.08, 250), (2, 2000)], ids=["at a table", "in a crowd"])
def test_a_page_that_has_just_asked_rests_for_the_spread_and_no_longer(spread, gap_ms, phone):
    event = Event(4)
    phone.clock.install(time=0)
    phone.clock.pause_at(1)
    phone.add_init_script("""
        Math.random = () => 0;
        window.source = Object.assign(new EventTarget(), { close() {} });
        EventSource = function () { return source };
        window.asked = 0;
        const headers = new Headers({ "X-Roundkeeper": "1" });
        fetch = async () => (asked++, { status: 304, headers, text() {} });
    """)
    phone.goto(f"/t/{event.tournament.slug}/")
    tell = "data => source.dispatchEvent(new MessageEvent('standings', { data }))"
    counts = []

    for wait in (1, gap_ms - 50, 100):
        phone.evaluate(tell, json.dumps({"spread": spread}))
        phone.clock.run_for(wait)
        counts.append(phone.evaluate("asked"))

    assert counts == [1, 1, 2]
