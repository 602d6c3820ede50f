"""A sheet that knows its game: the editor in the set-up, and the pads for categories and for places."""

import pytest
from django.conf import settings
from playwright.sync_api import expect

from tests.browser.pads import button, press, save, sit
from tests.factories import Event, fresh, names
from tests.tournaments.panel.desk import Desk
from tournaments.services.base.records import record_of

BIRDS = {"title": "Birds", "categories": [{"name": "Eggs", "max": 20}, {"name": "Loans", "weight": -2}]}
KEYS = {"-": "sign", "<": "erase", " ": "next"}


def sheet_for(players, options):
    stage = {"format": "rotation", "heats": 1, "table_size": players}
    event = Event(players, stage, options=options)
    return event.seat()[0]


def key_in(phone, keys):
    for key in keys:
        phone.locator(f"[data-key='{KEYS.get(key, key)}']").tap()


@pytest.mark.slow
def test_categories_are_keyed_in_and_a_slip_is_mended(phone):
    match = sheet_for(2, BIRDS)
    sit(phone, match, 1)
    key_in(phone, "12 71 1.5 ")
    phone.reload()
    key_in(phone, "-3")
    expect(button(phone, "Save round 1")).to_be_disabled()
    key_in(phone, " ")
    expect(phone.locator("#problem")).to_contain_text("can be at most 20, not 71")
    press(phone, "Previous category")
    phone.get_by_label("Eggs: " + names(match)[1]).tap()
    key_in(phone, "17 ")
    expect(phone.locator("#verdict")).to_contain_text("with the highest total, 23")
    save(phone, 1)
    assert record_of(fresh(match)).rounds == ({"sheets": [[12, 1.5], [17, -3]]},)


@pytest.mark.slow
def test_eight_seats_and_the_keypad_fit_a_small_phone_and_work_offline(new_phone, browser_errors):
    browser_errors.allow("ERR_INTERNET_DISCONNECTED")
    match = sheet_for(8, {"categories": [f"Line {number}" for number in range(10)]})
    phone = sit(new_phone(viewport={"width": 360, "height": 640}), match, 1)
    expect(phone.locator("#pad[data-copied]")).to_be_visible()
    phone.context.set_offline(True)
    key_in(phone, "9 ")
    phone.reload()
    expect(phone.locator(".lines__seat input").first).to_have_value("9")
    head, keys, bar = (
        phone.locator(part).bounding_box() for part in (".lines__head", ".lines__keys", "#bar")
    )
    assert head["y"] >= 0
    assert keys["y"] + keys["height"] <= bar["y"]
    phone.locator(".lines__seat input").nth(1).focus()
    phone.keyboard.type("\n" * 78 + "4\n")
    press(phone, "Save round 1")
    phone.context.set_offline(False)
    expect(phone.get_by_role("heading", name="Round 1, as saved")).to_be_visible()
    assert record_of(fresh(match)).rounds == ({"sheets": [[9, *[0] * 9], *[[0] * 10] * 6, [*[0] * 9, 4]]},)


@pytest.mark.slow
def test_places_are_tapped_as_a_draw_a_winner_or_an_order(phone):
    match = sheet_for(4, {"entry": "places", "rounds": 3})
    sit(phone, match, 1)
    press(phone, "It is a draw")
    save(phone, 1)
    phone.locator("[data-seat='3']").tap()
    press(phone, "The rest are level")
    save(phone, 2)
    for part in ("seat='4'", "seat='1'", "level='2'", "seat='3'"):
        phone.locator(f"[data-{part}]").tap()
    save(phone, 3)
    assert [each["places"] for each in record_of(fresh(match)).rounds] == [
        [1, 1, 1, 1],
        [2, 2, 1, 2],
        [2, 2, 4, 1],
    ]
    press(phone, "Take back round 3", "Take it back")
    expect(phone.locator(".order .place")).to_have_text(["2", "2", "4", "1"])


def at_the_panel(page, event):
    cookies = Desk(event).client.cookies
    page.context.add_cookies(
        [{"name": name, "value": each.value, "url": settings.PUBLIC_URL} for name, each in cookies.items()]
    )
    page.goto(Desk(event).url("setup"))
    return page


@pytest.mark.slow
def test_a_sheet_is_built_in_the_set_up_and_nothing_typed_is_lost_to_a_refusal(desktop):
    event = Event(4)
    at_the_panel(desktop, event)
    expect(button(desktop, "Add a category")).to_be_hidden()
    desktop.get_by_label("Name of the game").fill("Birds")
    desktop.get_by_text("Categories, ties and checks").click()
    button(desktop, "Add a category").click()
    for key in [*"Food", "Tab", "0", "Enter", *"Egs", "Tab", "Tab", "9", "Tab", "2"]:
        desktop.keyboard.press(key)
    button(desktop, "Move this category up").click()
    button(desktop, "Add a tiebreak").click()
    desktop.get_by_label("Who wins").select_option("The fewest")
    button(desktop, "Add a sum").click()
    desktop.keyboard.type("26")
    button(desktop, "Save the set-up").click()
    expect(desktop.locator("sheet-editor [role=alert]")).to_contain_text("The least for Egs, 9, is above")
    desktop.locator("[data-key=min]").first.fill("")
    desktop.locator("[data-key=name]").first.fill("Eggs")
    button(desktop, "Save the set-up").click()
    expect(desktop.get_by_text("Saved the set-up")).to_be_visible()
    event.tournament.refresh_from_db()
    assert event.tournament.options == {
        "rounds": 1,
        "lowest_wins": False,
        "title": "Birds",
        "categories": [{"name": "Eggs", "max": 2, "fewest": True}, {"name": "Food", "weight": 0}],
        "ties": ["Eggs"],
        "sum": 26,
    }

    at_the_panel(desktop, event).get_by_text("Categories, ties and checks").click()
    desktop.get_by_label("Only the order").check()
    button(desktop, "Save the set-up").click()
    expect(desktop.get_by_text("Saved the set-up")).to_be_visible()
    event.tournament.refresh_from_db()
    assert event.tournament.options == {
        "rounds": 1,
        "lowest_wins": False,
        "title": "Birds",
        "entry": "places",
    }


@pytest.mark.slow
def test_a_sheet_is_saved_from_a_running_tournament_changed_and_used_again(desktop):
    event = Event(4, options=BIRDS | {"ties": ["Loans"], "sum": 0})
    event.seat()
    at_the_panel(desktop, event).get_by_text("Categories, ties and checks").click()
    button(desktop, "Save this sheet for the club").click()
    expect(desktop.get_by_text("Saved the sheet for Birds.")).to_be_visible()
    button(desktop, "Save this sheet for the club").click()
    button(desktop, "Replace it with this one").click()
    expect(desktop.get_by_text("Saved the sheet for Birds.")).to_be_visible()

    desktop.get_by_role("link", name="Score sheets").click()
    desktop.get_by_role("link", name="Change Birds").click()
    desktop.get_by_label("Rounds").fill("3")
    button(desktop, "Save the sheet").click()
    expect(desktop.get_by_text("2 categories")).to_be_visible()

    later = Event(0, organiser=event.organiser, options={"entry": "places"})
    at_the_panel(desktop, later).get_by_label("Start from a saved sheet").select_option("Birds")
    button(desktop, "Save the set-up").click()
    expect(desktop.get_by_text("Saved the set-up")).to_be_visible()
    later.tournament.refresh_from_db()
    assert later.tournament.options == event.tournament.options | {"rounds": 3}
