"""Two people and two bots play online, from their links to the review."""

import pytest
from playwright.sync_api import expect

from games.replay import verify
from tests.factories import Event, fresh, names
from tournaments.services.base.records import published_record
from tournaments.services.base.tokens import entrant_path
from tournaments.services.matches.bots import play_for_bots

ONLINE = {"format": "swiss", "table_size": 4, "heats": 1, "fill": "bots", "online": True}


def sit_down(page, entrant, match):
    page.goto(entrant_path(entrant))
    page.get_by_role("button", name="That's me").click()
    page.goto(f"/play/m/{match.pk}/online/")
    return page


def catch_up(page, match):
    """Ask now, not at the next poll, and wait until the page shows what the server has."""
    etag = page.request.get(f"/play/m/{match.pk}/online/table/").headers["etag"]
    region = page.locator("[data-live]")
    region.dispatch_event("live:refresh")
    expect(region).to_have_attribute("data-etag", etag)


def take_turn(page):
    for label in page.locator("label:has(.pick)").all()[::-1]:
        label.click()
        if page.locator("[name=move]:visible").count():
            break
    with page.expect_response("**/move/") as answer:
        page.locator("[name=move]:visible").click()
    assert answer.value.status == 204


@pytest.mark.parametrize(("game", "options"), [("bag-of-chips", {}), ("swap", {"round_limit": 4})])
def test_a_whole_match(game, options, new_phone):
    event = Event(2, ONLINE, game=game, options=options)
    (match,) = event.seat()
    pages = [sit_down(new_phone(), event[name], match) for name in ("P1", "P2")]
    while not fresh(match).finished:
        for page in pages:
            play_for_bots(match.pk)
            catch_up(page, match)
            if page.get_by_role("heading", name="Your move").count():
                take_turn(page)

    verdict = verify(published_record(fresh(match)).to_json())
    assert len(verdict["seeded_rounds"]) == fresh(match).rounds_played
    winner = names(match)[verdict["places"].index(1)]
    for page in pages:
        expect(page.locator(".answer__detail")).to_contain_text(winner)
    pages[0].get_by_role("link", name="Compare with the expert").click()
    expect(pages[0].get_by_text("You made the expert’s choice")).to_be_visible()


def test_a_pick_outlives_others_moves_and_a_move_outlives_a_dropped_connection(phone, browser_errors):
    browser_errors.allow("ERR_INTERNET_DISCONNECTED")
    event = Event(1, ONLINE, game="bag-of-chips")
    (match,) = event.seat()
    sit_down(phone, event["P1"], match)
    cards = phone.locator(".held__card")
    cards.nth(0).click()
    cards.nth(1).click()
    play_for_bots(match.pk)
    catch_up(phone, match)
    phone.context.set_offline(True)
    phone.get_by_role("button", name="Discard").click()
    expect(phone.get_by_role("alert")).to_contain_text("not gone through yet")
    phone.context.set_offline(False)
    expect(cards).to_have_count(4)
    phone.reload()
    expect(phone.get_by_text("9 of 14 drawn")).to_be_visible()
