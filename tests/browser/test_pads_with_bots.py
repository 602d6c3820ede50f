"""A physical table at which the pad speaks for a bot."""

import pytest
from playwright.sync_api import expect

from games.replay import verify
from tests.browser.pads import (
    CHIPS,
    HANDS,
    button,
    lose_the_reply,
    press,
    roll,
    save,
    sit,
    status,
    table_with_a_bot,
    tap_cards,
    tap_chips,
)
from tests.factories import Event, fresh, names
from tournaments.services.base.records import record_of, result_of

pytestmark = pytest.mark.usefixtures("at_venue")


@pytest.mark.slow
def test_bag_of_chips_asks_board_by_board_and_reveals_the_bot_after_saving(phone):
    match, bot, people = table_with_a_bot("bag-of-chips")
    sit(phone, match, people[0])
    expect(button(phone, "Totals only")).to_have_count(0)
    expect(phone.get_by_text("Board 1: tap its 5 chips")).to_be_visible()
    tap_chips(phone, CHIPS[:5])
    expect(phone.get_by_text("Board 2: tap its 4 chips")).to_be_visible()
    tap_chips(phone, CHIPS[5:])
    tap_cards(phone, HANDS[:2])
    expect(phone.locator("#verdict")).to_contain_text("shown once the round is saved")
    expect(phone.locator(".laid")).to_have_count(0)

    save(phone, 1)
    laid = record_of(match).rounds[0]["seats"][bot - 1]
    for card in (*laid["plus"], laid["minus"]):
        expect(phone.locator(".reveal").get_by_role("img", name=f"Card {card}:")).to_be_in_viewport()
    expect(button(phone, "Take back round 1")).to_have_count(0)
    press(phone, "Start round 2")
    expect(phone.get_by_text("Board 1: tap its 5 chips")).to_be_visible()
    assert verify(record_of(match).to_json())["evidence"] == "verified"


@pytest.mark.slow
def test_swap_shows_the_trade_that_the_server_chose_for_the_bot(new_phone, browser_errors):
    browser_errors.allow("ERR_CONNECTION_RESET", "ERR_INTERNET_DISCONNECTED")
    match, bot, people = table_with_a_bot("swap")
    assert bot == 2  # so the turns go: the bot, seat 3, seat 1
    phone, other = sit(new_phone(), match, people[0]), sit(new_phone(), match, people[1])
    expect(button(phone, "Totals only")).to_have_count(0)
    phone.context.set_offline(True)
    roll(phone, 6, 3, 2, 1)
    press(phone, "Save these dice")
    expect(phone.get_by_text("The server decides the bot's trade")).to_be_visible()
    phone.context.set_offline(False)
    for page in (phone, other):
        expect(page.locator("[data-bots]")).to_contain_text("House bot 2")
    chosen = fresh(match).steps[-1]["move"]
    shown = phone.locator("[data-bots]").get_by_role("img")
    assert [chip.get_attribute("aria-label") for chip in shown.all()] == chosen["give"] + chosen["take"] != []
    press(phone, "Undo")
    expect(phone.get_by_text("Only an organiser can take back a throw or a bot's move.")).to_be_visible()

    press(phone, "Give grey", "Take red")
    expect(phone.locator("[data-stock='3'] [data-held]").first).to_have_text("0")
    press(phone, "Undo")
    expect(phone.locator("[data-stock='3'] [data-held]").first).to_have_text("1")
    press(phone, "Pass")
    expect(phone.get_by_role("heading", name=f"{names(match)[0]} gives")).to_be_visible()
    expect(status(phone)).to_contain_text("Each turn is saved")

    # This move closes the round, so its repeat finds the table a round further on.
    lose_the_reply(phone, "**/turn/")
    press(phone, "Pass")
    expect(status(phone)).to_contain_text("Round 1 is saved")
    expect(phone.locator("#problem")).to_be_hidden()
    assert result_of(match).record.rounds == ({"dice": [6, 3, 2, 1], "trades": [{"seat": 2, **chosen}]},)


@pytest.mark.slow
def test_a_game_without_a_pad_can_be_played_with_or_without_a_bot(phone, monkeypatch):
    monkeypatch.setattr("tournaments.web.player.forms._own_form", lambda slug, name: None)
    [match] = Event(2).seat()
    sit(phone, match, 1)
    phone.get_by_label("The round, as").fill('{"scores": [1, 2')
    expect(phone.get_by_text("This is not whole JSON yet")).to_be_visible()
    phone.get_by_label("The round, as").fill('{"scores": [1, 2]}')
    save(phone, 1)

    match, _, people = table_with_a_bot("swap")
    sit(phone, match, people[0])
    phone.get_by_label("What was thrown").fill('{"dice": [6, 3, 2, 1]}')
    press(phone, "Send", "Give grey, take red")
    expect(phone.get_by_role("heading", name=f"{names(match)[0]} to move")).to_be_visible()
    press(phone, "Pass")
    expect(status(phone)).to_contain_text("Round 1 is saved")
    assert record_of(match).rounds[0]["trades"][-1] == {"seat": 3, "give": ["grey"], "take": ["red"]}
