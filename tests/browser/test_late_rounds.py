"""A round that was saved out of reach, while the organiser stopped the match or changed its seats."""

import pytest
from playwright.sync_api import expect

from games.replay import verify
from tests.browser.pads import (
    CHIPS,
    HANDS,
    button,
    press,
    roll,
    sit,
    status,
    table_with_a_bot,
    tap_cards,
    tap_chips,
    type_scores,
)
from tests.factories import Event, fresh, names
from tournaments.services.base.actors import SERVER
from tournaments.services.base.records import record_of
from tournaments.services.heats.absences import replace_entrant
from tournaments.services.matches.rulings import call_time

pytestmark = pytest.mark.usefixtures("at_venue")


@pytest.fixture(autouse=True)
def _failed_requests(browser_errors):
    browser_errors.allow("ERR_INTERNET_DISCONNECTED", "status of 403")


@pytest.fixture
def open_panel(desktop, client, at_venue):
    def open_panel(event):
        client.force_login(event.organiser.user)
        session = client.cookies["sessionid"].value
        desktop.context.add_cookies([{"name": "sessionid", "value": session, "url": at_venue}])
        desktop.goto(f"/admin/t/{event.tournament.slug}/")
        return desktop

    return open_panel


@pytest.mark.slow
def test_a_round_saved_before_time_was_called_is_accepted_with_one_press(phone, open_panel):
    event = Event(2, options={"rounds": 3})
    [match] = event.seat()
    sit(phone, match, 1)
    type_scores(phone, 5, 1)
    press(phone, "Save round 1")
    expect(status(phone)).to_contain_text("Round 1 is saved")
    phone.context.set_offline(True)
    type_scores(phone, 0, 30)
    press(phone, "Save round 2")
    call_time(actor=event.organiser, match=match)
    phone.context.set_offline(False)
    expect(phone.get_by_text("Round 2 came late, and does not count yet")).to_be_visible()
    expect(button(phone, "Confirm the result")).to_have_count(0)

    panel = open_panel(event)
    expect(panel.get_by_role("heading", name="A round came late at table 1")).to_be_visible()
    expect(panel.get_by_role("link", name="See the late round")).to_be_visible()
    panel.get_by_role("button", name="Accept round 2").first.click()
    expect(phone.get_by_role("heading", name=f"{names(match)[1]} wins")).to_be_visible()
    expect(phone.get_by_text("The organiser accepted round 2")).to_be_visible()
    assert [seat.place for seat in fresh(match).seats.all()] == [2, 1]


@pytest.mark.slow
@pytest.mark.parametrize("passes", [2, 1])
def test_turns_beside_a_bot_reach_the_organiser_if_they_finish_the_round(phone, passes):
    match, _, people = table_with_a_bot("swap")
    sit(phone, match, people[0])
    roll(phone, 6, 3, 2, 1)
    press(phone, "Save these dice")
    expect(button(phone, "Pass")).to_be_enabled()
    phone.context.set_offline(True)
    press(phone, *["Pass"] * passes)
    call_time(actor=SERVER, match=match)
    phone.context.set_offline(False)
    if passes == 2:
        expect(phone.get_by_text("Round 1 came late, and does not count yet")).to_be_visible()
        expect(phone.locator("#bar")).to_be_hidden()
    else:
        expect(phone.locator("#stuck")).to_contain_text("stopped the match before round 1 was over")
    assert [each.data["dice"] for each in match.late_rounds.all()] == [[6, 3, 2, 1]] * (passes - 1)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "leaver"), [("bag-of-chips", 3), ("swap", 3), ("swap", 1)])
def test_two_rounds_outlast_a_seat_going_to_a_house_bot(phone, open_panel, game, leaver):
    event = Event(3, game=game)
    [match] = event.seat()
    sit(phone, match, 1)
    phone.context.set_offline(True)
    for number in (1, 2):
        expect(phone.get_by_role("heading", name=f"Round {number}", exact=True)).to_be_visible()
        if game == "swap":
            roll(phone, 6, 3, 2, number)
            press(phone, "Pass", "Pass", "Pass")
        else:
            tap_chips(phone, CHIPS)
            tap_cards(phone, HANDS[:3] if number == 1 else HANDS[:0:-1])
        press(phone, f"Save round {number}")
    replace_entrant(actor=event.organiser, match=match, seat=leaver)
    phone.context.set_offline(False)
    if leaver == 1:
        expect(phone.get_by_text("The organiser has the rounds that this phone held")).to_be_visible()
    else:
        expect(phone.get_by_text("Rounds 1 to 2 came late, and do not count yet")).to_be_visible()
        expect(phone.locator("#entry")).to_be_hidden()

    open_panel(event).get_by_role("button", name="Accept rounds 1 to 2").first.click()
    if leaver != 1:
        expect(phone.get_by_role("heading", name="Round 2, as saved")).to_be_visible()
    expect(open_panel(event).get_by_role("button", name="Accept rounds")).to_have_count(0)
    assert len(verify(record_of(match).to_json())["rounds"]) == 2
