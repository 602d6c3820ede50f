"""A slip of the finger invents nothing: no turn, no die and no round."""

import pytest
from playwright.sync_api import expect

from tests.browser.pads import (
    CHIPS,
    HANDS,
    TOWARDS_A_WIN,
    button,
    double_tap,
    press,
    roll,
    save,
    sit,
    status,
    table_with_a_bot,
    tap_cards,
    tap_chips,
    trade,
    type_scores,
)
from tests.factories import Event, fresh, names
from tournaments.services.base.records import record_of
from tournaments.services.matches.rounds import submit_round

pytestmark = [pytest.mark.usefixtures("at_venue"), pytest.mark.slow]


def to_move(page, name):
    return page.get_by_role("heading", name=f"{name} gives")


def test_a_double_tap_neither_saves_the_dice_nor_passes_for_the_next_player(phone):
    match, _, people = table_with_a_bot("swap")
    sit(phone, match, people[0])
    roll(phone, 6, 3, 2)
    double_tap(button(phone, "Die showing 5"))
    press(phone, "Undo")
    roll(phone, 1)
    press(phone, "Save these dice")
    expect(to_move(phone, names(match)[2])).to_be_visible()
    assert fresh(match).steps[0] == {"chance": {"dice": [6, 3, 2, 1]}}

    double_tap(button(phone, "Pass"))
    expect(status(phone)).to_contain_text("Each turn is saved")
    expect(to_move(phone, names(match)[0])).to_be_visible()
    assert fresh(match).rounds_played == 0


def test_a_double_tap_on_pass_or_save_does_one_thing(phone, browser_errors):
    browser_errors.allow("ERR_INTERNET_DISCONNECTED")
    [match] = Event(3, game="swap").seat()
    sit(phone, match, 1)
    phone.context.set_offline(True)
    roll(phone, 6, 6, 2, 1)
    double_tap(button(phone, "Pass"))
    expect(to_move(phone, names(match)[2])).to_be_visible()
    press(phone, "Pass", "Pass")
    # With the round saved, Undo spreads out and the next round's dice come up.
    double_tap(button(phone, "Save round 1"))
    phone.context.set_offline(False)
    expect(status(phone)).to_contain_text("Round 1 is saved")
    expect(button(phone, "Clear")).to_be_hidden()


def test_a_double_tap_on_the_last_chip_chooses_no_card_and_two_of_a_colour_are_still_two(phone):
    [match] = Event(2, game="bag-of-chips").seat()
    sit(phone, match, 1)
    double_tap(phone.locator("[data-chip=yellow]"))
    tap_chips(phone, CHIPS[2:-1])
    double_tap(phone.locator(f"[data-chip={CHIPS[-1]}]"))
    expect(phone.locator("[data-deck]")).to_be_visible()
    expect(phone.locator("[data-card]:disabled")).to_have_count(0)
    tap_cards(phone, HANDS[:2])
    save(phone, 1)
    assert record_of(match).rounds[0]["chips"] == CHIPS


def test_a_winning_round_of_swap_comes_back_without_passes_that_nobody_made(phone):
    event = Event(4, game="swap")
    [match] = event.seat()
    for number, (dice, give, take) in enumerate(
        [((6, 3, 2, 1), "grey", ["yellow", "blue", "red"]), *TOWARDS_A_WIN], 1
    ):
        data = {"dice": dice, "trades": [{"seat": 2, "give": give, "take": take}]}
        submit_round(actor=event.organiser, match=match, number=number, data=data)
    sit(phone, match, 1)
    roll(phone, 2, 2, 2, 2)
    trade(phone, "red", "grey")
    save(phone, 5)
    press(phone, "Take back round 5", "Take it back")
    expect(button(phone, "Save round 5")).to_be_enabled()
    expect(phone.locator("[data-made]:not(:empty)")).to_have_count(1)

    phone.locator("[data-stock='2'] button").tap()
    press(phone, "Pass")
    expect(to_move(phone, names(match)[2])).to_be_visible()
    expect(button(phone, "Save round 5")).to_be_disabled()


def test_next_on_the_last_score_saves_nothing_and_a_repeated_round_is_asked_about(phone):
    [match] = Event(2, options={"rounds": 4}).seat()
    sit(phone, match, 1)
    type_scores(phone, 5, 7)
    phone.keyboard.press("Enter")
    expect(phone.locator("#score-2")).not_to_be_focused()
    expect(status(phone)).to_contain_text("Not saved yet")
    save(phone, 1)

    type_scores(phone, 5, 7)
    press(phone, "Save round 2")
    expect(phone.get_by_role("heading", name="Round 2 is the same as round 1")).to_be_visible()
    press(phone, "Go back")
    assert fresh(match).rounds_played == 1
    press(phone, "Save round 2", "It happened again: save it")
    expect(status(phone)).to_contain_text("Round 2 is saved")

    # Only the engine knows that this is the same again.
    type_scores(phone, "5.0", "07")
    press(phone, "Save round 3")
    expect(phone.get_by_role("heading", name="Round 3 is the same as round 2")).to_be_visible()
    assert fresh(match).rounds_played == 2
