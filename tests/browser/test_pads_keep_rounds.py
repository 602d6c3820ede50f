"""What a phone holds stays until the server has it or a person throws it away."""

import json
from hashlib import blake2s

import pytest
from playwright.sync_api import expect

from tests.browser.pads import (
    CHIPS,
    HANDS,
    button,
    press,
    roll,
    save,
    sit,
    status,
    table_with_a_bot,
    tap_chips,
    type_scores,
)
from tests.factories import Event, fresh, player
from tournaments.services.base.records import record_of
from tournaments.services.heats.absences import replace_entrant
from tournaments.services.heats.publishing import take_back_heat
from tournaments.services.matches.confirmation import dispute, settle_dispute
from tournaments.services.matches.rounds import submit_round
from tournaments.services.matches.rulings import call_time

pytestmark = pytest.mark.slow

SIGN_IN_PAGE = "<h1>Welcome to Hotel Wifi</h1>"


def drafts_on(phone):
    return [key for key in phone.evaluate("Object.keys(localStorage)") if not key.startswith("alerts:")]


@pytest.fixture(autouse=True)
def _failed_requests(browser_errors):
    browser_errors.allow("ERR_INTERNET_DISCONNECTED", "ERR_FAILED", "status of 403", "not .text/event-stream")


def save_offline(page, first, *rounds):
    page.context.set_offline(True)
    for number, scores in enumerate(rounds, first):
        expect(page.get_by_role("heading", name=f"Round {number}", exact=True)).to_be_visible()
        type_scores(page, *scores)
        press(page, f"Save round {number}")
    expect(status(page)).to_contain_text("will be sent")


def scores_of(match):
    return [tuple(each["scores"]) for each in record_of(match).rounds]


def leave_as_first_release(page, match, rounds):
    """Put in the phone's storage what the pad of Roundkeeper 0.1.0 kept there, a month ago."""
    shape = (match.tournament.options, len(match.seats.all()), [], None)
    digest = blake2s(repr(shape).encode(), digest_size=12).hexdigest()
    kept = {"rounds": rounds, "at": 1, "url": f"/play/m/{match.pk}/"}
    key = f"pad:{match.tournament.uid}:{match.pk}:{digest}"
    page.evaluate("([key, kept]) => localStorage.setItem(key, kept)", [key, json.dumps(kept)])


def test_rounds_and_drafts_that_the_first_release_left_are_found_and_sent(at_venue, phone):
    [match] = Event(2, game="bag-of-chips").seat()
    sit(phone, match, 1).goto("/play/")
    seats = [{"plus": hand[:2], "minus": hand[2]} for hand in HANDS[:2]]
    whole = {"chips": CHIPS, "cards": [*HANDS[0], *HANDS[1]]}
    queued = {"round": {"chips": CHIPS, "seats": seats}, "version": match.version}
    begun = {"chips": ["red"] * 3 + [None] * 11, "cards": [None] * 6}
    rounds = {
        1: {"form": "pad", "states": {"pad": whole}, "past": [], "refusal": None, "queued": queued},
        2: {"form": "pad", "states": {"pad": begun}, "past": [], "refusal": None},
    }
    leave_as_first_release(phone, match, rounds)
    phone.reload()
    phone.get_by_role("link", name="Open its pad to send it").tap()
    expect(phone.get_by_role("heading", name="Round 1, as saved")).to_be_visible()
    expect(phone.locator("[data-chip-slot]:enabled")).to_have_count(3)
    assert [each["chips"] for each in record_of(match).rounds] == [CHIPS]


def test_a_round_that_vanished_in_the_first_release_when_a_bot_sat_down_reaches_the_organiser(
    at_venue, phone
):
    event = Event(2, game="swap")
    [match] = event.seat()
    sit(phone, match, 1).goto("/play/")
    queued = {"round": {"dice": [6, 3, 2, 1], "trades": []}, "version": match.version}
    leave_as_first_release(phone, match, {1: {"form": "pad", "states": {}, "past": [], "queued": queued}})
    replace_entrant(actor=event.organiser, match=match, seat=2)
    phone.goto(f"/play/m/{match.pk}/")
    expect(phone.get_by_text("Round 1 came late")).to_be_visible()
    assert match.late_rounds.get().data == queued["round"]
    assert drafts_on(phone) == []


def test_rounds_go_on_after_a_dispute_and_after_a_rival_is_taken_back(at_venue, phone):
    [match] = Event(2, options={"rounds": 5}).seat()
    sit(phone, match, 1)
    save_offline(phone, 1, (1, 2), (3, 4))
    submit_round(actor=player(match, 2), match=match, number=1, data={"scores": [9, 9]})
    phone.context.set_offline(False)
    press(phone, "Take theirs back, to save mine", "Take it back", "Save round 1")
    expect(status(phone)).to_contain_text("Round 2 is saved")

    save_offline(phone, 3, (5, 6))
    dispute(actor=player(match, 2), match=match, reason="It is cold in here")
    phone.context.set_offline(False)
    expect(status(phone)).to_contain_text("Round 3 is saved")
    assert scores_of(match) == [(1, 2), (3, 4), (5, 6)]


def test_the_home_page_warns_of_a_refused_round_until_it_is_thrown_away(at_venue, phone):
    [match] = Event(2).seat()
    sit(phone, match, 1)
    save_offline(phone, 1, (1, 2))
    submit_round(actor=player(match, 2), match=match, number=1, data={"scores": [9, 9]})
    phone.context.set_offline(False)
    expect(phone.get_by_text("Round 1 has two versions")).to_be_visible()
    phone.get_by_role("link", name="Your page").tap()
    expect(phone.get_by_text("A round on this phone was refused")).to_be_visible()
    phone.reload()
    phone.get_by_text("Throw it away").first.tap()
    press(phone, "Throw it away for good")
    expect(phone.get_by_text("A round on this phone was refused")).to_be_hidden()
    assert drafts_on(phone) == []


def test_refused_turns_stay_on_the_phone_and_are_never_called_saved(at_venue, phone):
    match, _, people = table_with_a_bot("swap")
    sit(phone, match, people[0])
    roll(phone, 6, 3, 2, 1)
    press(phone, "Save these dice")
    expect(button(phone, "Pass")).to_be_enabled()
    phone.context.set_offline(True)
    press(phone, "Pass")
    dispute(actor=player(match, people[1]), match=match, reason="It is cold in here")
    phone.context.set_offline(False)
    expect(button(phone, "Send it again")).to_be_visible()
    phone.reload()
    expect(phone.locator("#stuck")).to_contain_text("passes")
    expect(phone.locator("#status-word")).to_have_text("Not saved")
    press(phone, "Send it again")
    expect(status(phone)).to_contain_text("Each turn is saved")
    assert fresh(match).steps[-1] == {"seat": 3, "move": {"give": [], "take": []}}


def test_a_round_that_was_begun_for_other_seats_is_kept_until_it_is_thrown_away(at_venue, phone):
    event = Event(3, game="bag-of-chips")
    [match] = event.seat()
    sit(phone, match, 1)
    tap_chips(phone, CHIPS[:3])
    replace_entrant(actor=event.organiser, match=match, seat=3)
    expect(phone.locator("#stuck")).to_contain_text("The seats have changed")
    press(phone, "Throw it away")
    expect(phone.get_by_text("Board 1: tap its 5 chips")).to_be_visible()


@pytest.mark.parametrize("code", [200, 403])
def test_a_wifi_sign_in_page_is_no_answer(at_venue, phone, code):
    [match] = Event(2).seat()
    sit(phone, match, 1)
    phone.evaluate("window.sameLoad = true")
    phone.route("**/play/**", lambda route: route.fulfill(status=code, body=SIGN_IN_PAGE))
    type_scores(phone, 1, 2)
    press(phone, "Save round 1")
    expect(status(phone)).to_contain_text("Round 1 will be sent")
    expect(phone.locator("#connection-lost")).to_be_visible()
    expect(phone.get_by_text("Hotel Wifi")).to_have_count(0)
    phone.unroute_all()
    expect(phone.get_by_role("heading", name="Round 1, as saved")).to_be_visible()
    assert phone.evaluate("window.sameLoad")


def test_a_pad_that_shows_the_result_says_when_it_has_no_connection(at_venue, phone):
    [match] = Event(2).seat()
    sit(phone, match, 1)
    type_scores(phone, 1, 2)
    save(phone, 1)
    told = phone.get_by_text("No connection.").filter(visible=True)
    phone.context.set_offline(True)
    expect(told).to_have_count(1)
    phone.context.set_offline(False)
    expect(told).to_have_count(0)


def test_a_dispute_and_its_outcome_come_into_view(at_venue, new_phone):
    event = Event(4)
    [match] = event.seat()
    phone = sit(new_phone(viewport={"width": 360, "height": 400}), match, 1)
    press(phone, "Dispute a round")
    phone.get_by_label("What is wrong?").fill("We have no pencil")
    press(phone, "Send the dispute")
    expect(phone.locator("#table").get_by_text("We have no pencil")).to_be_in_viewport()
    type_scores(phone, 1, 2, 3, 4)
    save(phone, 1)
    phone.get_by_role("link", name="Every round").scroll_into_view_if_needed()
    settle_dispute(actor=event.organiser, match=match, reason="It stands")
    expect(phone.get_by_text("It stands")).to_be_in_viewport()


def test_a_pad_says_that_its_table_has_gone(at_venue, phone, browser_errors):
    browser_errors.allow("status of 404")
    event = Event(2)
    [match] = event.seat()
    sit(phone, match, 1)
    take_back_heat(actor=event.organiser, heat=match.heat)
    expect(phone.get_by_text("This table is closed to this phone")).to_be_in_viewport()


def test_a_pad_works_while_the_browser_believes_that_it_is_offline(at_venue, phone):
    event = Event(2, options={"rounds": 3})
    [match] = event.seat()
    phone.add_init_script("Object.defineProperty(navigator, 'onLine', { value: false })")
    sit(phone, match, 1)
    type_scores(phone, 1, 2)
    save(phone, 1)
    call_time(actor=event.organiser, match=match, finish_round=True)
    expect(phone.get_by_text("Time is called")).to_be_visible()


def test_an_open_pad_survives_a_reload_with_no_network_or_behind_a_sign_in_page(phone):
    [match] = Event(2, options={"rounds": 4}).seat()
    sit(phone, match, 1)
    type_scores(phone, 1, 2)
    save(phone, 1)
    expect(phone.locator("#pad[data-copied]")).to_be_visible()
    phone.context.route("**/*", lambda route: route.abort())
    save_offline(phone, 2, (3, 4))
    phone.reload()
    expect(phone.get_by_role("heading", name="Round 1, as saved")).to_be_visible()
    save_offline(phone, 3, (5, 6))

    phone.context.route("**/*", lambda route: route.fulfill(body=SIGN_IN_PAGE, content_type="text/html"))
    phone.context.set_offline(False)
    phone.reload()
    expect(status(phone)).to_contain_text("Rounds 2 to 3 will be sent")
    phone.context.unroute_all()
    expect(status(phone)).to_contain_text("Round 3 is saved")
    assert scores_of(match) == [(1, 2), (3, 4), (5, 6)]
