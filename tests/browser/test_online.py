"""Two people and two bots play online, from their links to the review."""

import re

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from games.replay import verify
from tests.factories import Event, fresh, names
from tournaments.models import Match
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
    # A compressed answer's tag is weak, and a 304's is not.
    expect(region).to_have_attribute("data-etag", re.compile(re.escape(etag.removeprefix("W/"))))


def take_turn(page):
    for label in page.locator("label:has(.pick)").all()[::-1]:
        label.click()
        if page.locator("[name=move]:visible").count():
            break
    with page.expect_response("**/move/") as answer:
        page.locator("[name=move]:visible").click()
    assert answer.value.status == 204


@pytest.mark.parametrize(("game", "options"), [("bag-of-chips", {}), ("swap", {"round_limit": 4})])
@pytest.mark.slow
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


@pytest.mark.slow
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


def let_the_clock_run_out(match):
    Match.objects.filter(pk=match.pk).update(move_deadline=timezone.now())
    play_for_bots(match.pk)


@pytest.mark.slow
def test_a_player_is_told_of_each_move_that_a_bot_made_for_them_and_is_not_credited_with_it(phone):
    event = Event(1, ONLINE | {"table_size": 2}, game="bag-of-chips")
    (match,) = event.seat()
    play_for_bots(match.pk)
    sit_down(phone, event["P1"], match)
    told = phone.locator("[data-live]").get_by_text("Your time ran out, so a bot made your last move.")
    let_the_clock_run_out(match)
    catch_up(phone, match)
    expect(told).to_be_visible()
    take_turn(phone)
    expect(told).to_be_hidden()
    play_for_bots(match.pk)

    # This move ends the round, so the notice has to outlast the next deal.
    let_the_clock_run_out(match)
    expect(phone.get_by_text("round 2")).to_be_visible()
    expect(told).to_be_visible()
    while not fresh(match).finished:
        let_the_clock_run_out(match)
    phone.get_by_role("link", name="Compare with the expert").click()
    expect(phone.locator(".masthead")).to_contain_text("out of 1.")


@pytest.mark.slow
def test_swaps_trades_and_what_they_depend_on_are_in_view_on_a_phone(new_phone):
    event = Event(1, ONLINE, game="swap", options={"trade": "many"})
    (match,) = event.seat()
    play_for_bots(match.pk)
    # What Safari leaves of a small iPhone's screen.
    phone = sit_down(new_phone(viewport={"width": 375, "height": 553}), event["P1"], match)
    button = phone.get_by_role("button", name="Choose a trade").bounding_box()
    first = phone.locator(".offer").first.bounding_box()
    assert first["y"] + 2 * first["height"] < min(button["y"], 553)
    expect(phone.get_by_role("row", name="You hold")).to_be_in_viewport(ratio=1)
