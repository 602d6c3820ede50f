"""Bad wifi loses nothing, and stores nothing twice."""

from unittest import mock

import psycopg
import pytest
from django.db import OperationalError
from playwright.sync_api import expect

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
    tap_cards,
    tap_chips,
    trade,
    type_scores,
)
from tests.factories import Event, fresh, names, player
from tournaments.services.base.records import record_of
from tournaments.services.matches.rounds import submit_round, take_back_round

pytestmark = pytest.mark.usefixtures("at_venue")


@pytest.fixture(autouse=True)
def _failed_requests(browser_errors):
    browser_errors.allow("ERR_INTERNET_DISCONNECTED", "ERR_CONNECTION_RESET", "status of 50[23]")


@pytest.mark.slow
def test_a_round_survives_a_reload_a_dropped_connection_an_outage_and_a_lost_reply(phone):
    [match] = Event(2, game="bag-of-chips").seat()
    sit(phone, match, 1)
    tap_chips(phone, CHIPS[:9])
    phone.reload()
    expect(phone.locator("[data-chip=red]")).to_contain_text("3 left")
    expect(status(phone)).to_contain_text("Not saved yet")

    phone.context.set_offline(True)
    tap_chips(phone, CHIPS[9:])
    tap_cards(phone, HANDS[:2])
    press(phone, "Save round 1")
    expect(status(phone)).to_contain_text("Round 1 will be sent when the connection is back")

    outage = OperationalError()
    outage.__cause__ = psycopg.OperationalError("the database is restarting")
    with mock.patch("tournaments.services.matches.late_rounds.deliver_round", side_effect=outage):
        with phone.expect_response(lambda response: response.status == 503):
            phone.context.set_offline(False)
        phone.get_by_role("link", name="Your page").tap()
        expect(phone.get_by_text("A round on this phone has not been sent")).to_be_visible()
    lose_the_reply(phone, "**/save/")
    assert fresh(match).rounds_played == 0
    phone.get_by_role("link", name="Open its pad to send it").tap()
    expect(status(phone)).to_contain_text("Round 1 is saved")
    assert [round.data["chips"] for round in match.rounds.all()] == [CHIPS]


@pytest.mark.slow
def test_swap_rounds_are_taken_unchecked_and_an_illegal_trade_comes_back_to_be_mended(phone):
    [match] = Event(2, game="swap").seat()
    sit(phone, match, 1)
    phone.context.set_offline(True)
    roll(phone, 6, 3, 2, 1)
    trade(phone, "red", "grey")
    trade(phone, "grey", "blue and red")
    press(phone, "Save round 1")
    roll(phone, 5, 5, 4, 1)
    expect(phone.get_by_role("heading", name=f"{names(match)[0]} gives")).to_be_visible()
    trade(phone, "blue", "red")
    press(phone, "Pass", "Save round 2")
    expect(status(phone)).to_contain_text("Rounds 1 to 2 will be sent")

    phone.context.set_offline(False)
    expect(phone.locator("#problem")).to_contain_text(
        f"{names(match)[1]} takes grey, worth 6, but hands in red"
    )
    assert fresh(match).rounds_played == 0
    phone.locator("[data-stock='2'] button").tap()
    press(phone, "Pass", "Save round 1")
    expect(status(phone)).to_contain_text("Round 2 is saved")
    assert [round["trades"] for round in record_of(match).rounds] == [
        [{"seat": 1, "give": ["grey"], "take": ["blue", "red"]}],
        [{"seat": 1, "give": ["blue"], "take": ["red"]}],
    ]


@pytest.mark.slow
def test_two_phones_race_and_both_versions_are_shown(new_phone):
    [match] = Event(2, options={"rounds": 3}).seat()
    first, second = sit(new_phone(), match, 1), sit(new_phone(), match, 2)
    second.context.set_offline(True)
    type_scores(second, 5, 70)
    press(second, "Save round 1")
    type_scores(first, 5, 7)
    save(first, 1)
    second.context.set_offline(False)
    expect(second.locator("[data-version-of=theirs] .differs td").first).to_have_text("7")
    expect(second.locator("[data-version-of=mine] .differs td").first).to_have_text("70")
    press(second, "Take theirs back, to save mine", "Take it back")
    save(second, 1)

    # A half-entered round outlasts another phone's save, and goes quietly when it proves to be the same.
    expect(first.locator("#played")).to_contain_text("70")
    first.locator("#score-1").fill("1")
    type_scores(second, 1, 2)
    save(second, 2)
    expect(first.get_by_text("Another phone has saved round 2")).to_be_visible()
    expect(first.locator("#score-1")).to_have_value("1")
    first.locator("#score-2").fill("2")
    expect(first.get_by_role("heading", name="Round 3", exact=True)).to_be_visible()
    assert record_of(match).rounds == ({"scores": [5, 70]}, {"scores": [1, 2]})


def test_a_delayed_phone_does_not_bring_back_a_round_that_was_taken_back(phone):
    [match] = Event(2).seat()
    sit(phone, match, 1)
    phone.context.set_offline(True)
    type_scores(phone, 5, 7)
    press(phone, "Save round 1")
    expect(phone.get_by_text("The last round is on this phone")).to_be_visible()
    submit_round(actor=player(match, 2), match=match, number=1, data={"scores": [5, 7]})
    take_back_round(actor=player(match, 2), match=match, number=1)
    phone.context.set_offline(False)
    expect(phone.locator("#problem")).to_contain_text("The match has changed")
    expect(phone.locator("#score-2")).to_have_value("7")
    expect(button(phone, "Save round 1")).to_be_enabled()
    assert fresh(match).rounds_played == 0
