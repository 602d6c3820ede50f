"""A whole match of each game, from the private link to confirmed standings."""

import pytest
from playwright.sync_api import expect

from tests.browser.pads import (
    CHIPS,
    HANDS,
    TOWARDS_A_WIN,
    arrive,
    button,
    double_tap,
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
from tests.factories import Event, fresh, names
from tournaments.services.base.records import record_of
from tournaments.services.matches.rounds import submit_round
from tournaments.services.matches.rulings import call_time

pytestmark = pytest.mark.usefixtures("at_venue")

ONE_HEAT = {"format": "swiss", "table_size": 4, "heats": 1}
AWKWARD = ['<img src=x onerror="alert(1)">', "Zoë & Ñandú's", "Dice 🎲 Goblin", "ليلى الأحمد"]
COUNT_TAPS = "() => { window.taps = 0; addEventListener('pointerdown', () => window.taps++, true); }"


def table_of(game, players=4, **settings):
    event = Event(0, ONE_HEAT, game=game, **settings)
    for name in AWKWARD[:players]:
        event.enter(name)
    return event, event.seat()[0]


@pytest.mark.slow
def test_a_match_of_bag_of_chips(new_phone):
    event, match = table_of("bag-of-chips")
    winner, second, *_ = names(match)
    scorer, other = arrive(new_phone(), match, 1), sit(new_phone(color_scheme="dark"), match, 2)

    scorer.evaluate(COUNT_TAPS)
    tap_chips(scorer)
    tap_cards(scorer)
    verdict = scorer.locator("#verdict")
    expect(verdict).to_be_in_viewport()
    expect(verdict.locator(".hand__score")).to_have_text(["Score 86", "Score 17", "Score −29", "Score 0"])
    expect(verdict.locator(".hand").first.locator(".laid__verdict")).to_have_text(["+42", "+44", "Not met"])
    expect(verdict).to_contain_text("+2 rewards")
    expect(verdict).to_contain_text(f"{second} deals next")
    assert fresh(match).rounds_played == 0
    save(scorer, 1)
    assert scorer.evaluate("window.taps") == 27

    # The other phone enters the second round, typing the cards.
    expect(other.get_by_role("heading", name="Round 2", exact=True)).to_be_visible()
    tap_chips(other, ["orange"] * 3)
    expect(other.locator("[data-chip=orange]")).to_be_disabled()
    press(other, "Undo", "Undo", "Undo")
    tap_chips(other)
    typing = other.get_by_label("Card numbers")
    typing.fill("42 22 200 7")
    typing.press("Enter")
    expect(other.get_by_text("This edition has no card 7.")).to_be_visible()
    expect(typing).to_have_value("7")
    typing.fill(" ".join(card for hand in HANDS[1:] for card in hand))
    press(other, "Add")
    expect(other.locator("#verdict")).to_contain_text(f"{winner} wins")
    press(other, "Save round 2", "It happened again: save it")
    expect(other.get_by_text("someone else has to confirm it")).to_be_visible()

    press(scorer, "Confirm the result")
    scorer.get_by_role("link", name="See what is next").tap()
    expect(scorer.get_by_text("You won")).to_be_visible()
    expect(scorer.get_by_label("Your standing")).to_contain_text("1st of 4")
    assert event.order()[:2] == [winner, second]
    assert (fresh(match).evidence, record_of(match).rounds[1]["chips"]) == ("verified", CHIPS)


@pytest.mark.slow
def test_a_match_of_swap(new_phone):
    event, match = table_of("swap")
    _, winner, third, _ = names(match)
    scorer, other = arrive(new_phone(), match, 1), sit(new_phone(), match, 3)

    roll(scorer, 1, 6, 2, 3)
    expect(scorer.get_by_role("heading", name=f"{winner} gives")).to_be_visible()
    expect(button(scorer, "Give grey")).to_be_visible()
    expect(button(scorer, "Give red")).to_have_count(0)
    trade(scorer, "blue", "red")
    press(scorer, "Undo")
    scorer.evaluate(COUNT_TAPS)
    trade(scorer, "grey", "yellow, blue and red")
    expect(scorer.get_by_role("heading", name=f"{third} gives")).to_be_visible()
    assert scorer.evaluate("window.taps") == 2
    expect(scorer.locator("[data-stock='2'] td")).to_have_text(["0", "2", "2", "2"])
    expect(scorer.locator("[data-stock='0'] td")).to_have_text(["9", "7", "7", "7"])
    press(scorer, "Pass", "Pass", "Pass")
    save(scorer, 1)

    # Three more rounds leave seat 2 one grey short, with a red to spare.
    for number, (dice, give, take) in enumerate(TOWARDS_A_WIN, 2):
        data = {"dice": dice, "trades": [{"seat": 2, "give": give, "take": take}]}
        submit_round(actor=event.organiser, match=match, number=number, data=data)
    expect(scorer.get_by_role("heading", name="Round 5", exact=True)).to_be_visible()
    roll(scorer, 2, 2, 2, 2)
    trade(scorer, "red", "grey")
    expect(scorer.locator("#verdict")).to_contain_text(f"{winner} wins")
    expect(button(scorer, "Pass")).to_be_hidden()
    save(scorer, 5)
    press(other, "Confirm the result")
    expect(other.get_by_text("Confirmed", exact=True)).to_be_visible()
    assert event.order()[0] == winner


@pytest.mark.slow
def test_short_forms_a_slip_taken_back_and_time_called(phone):
    event, match = table_of("bag-of-chips", players=2)
    sit(phone, match, 1)
    press(phone, "Totals only")
    type_scores(phone, 9999, 25)
    expect(phone.locator("#problem")).to_contain_text(f"{names(match)[0]}'s score must be a whole number")
    expect(button(phone, "Save round 1")).to_be_disabled()
    type_scores(phone, 0, 25)
    save(phone, 1)

    press(phone, "Take back round 1", "Take it back")
    expect(phone.locator("#score-2")).to_have_value("25")
    press(phone, "Switch seat 2's score between plus and minus")
    call_time(actor=event.organiser, match=match, finish_round=True)
    expect(phone.get_by_text("Finish round 1 and save it: it is the last.")).to_be_visible()
    expect(phone.locator("#verdict")).to_contain_text(f"{names(match)[0]} wins")
    save(phone, 1)
    assert record_of(fresh(match)).rounds == ({"scores": [0, -25]},)
    assert fresh(match).finished

    _, match = table_of("swap", players=2)
    sit(phone, match, 1)
    press(phone, "Totals only")
    for field, held in zip(phone.locator(".final-stocks input").all(), "22231010", strict=True):
        field.fill(held)
    save(phone, 1)
    assert [seat.place for seat in fresh(match).seats.all()] == [1, 2]


@pytest.mark.slow
def test_a_dispute_keeps_its_words_and_nobody_confirms_what_they_have_not_seen(new_phone, browser_errors):
    browser_errors.allow("ERR_INTERNET_DISCONNECTED")
    event, match = table_of("score-sheet", players=2)
    scorer, other = sit(new_phone(), match, 1), sit(new_phone(), match, 2)
    type_scores(scorer, "10,5", -3)
    save(scorer, 1)
    expect(button(other, "Confirm the result")).to_be_visible()

    other.route("**/table/", lambda route: route.fulfill(status=304))
    event.score(match, names(match)[0], confirmed=False)
    press(other, "Confirm the result")
    expect(other.get_by_text("The match has changed since you saw it")).to_be_visible()

    press(other, "Dispute the result")
    other.get_by_label("What is wrong?").fill("I had <b>30</b>")
    other.context.set_offline(True)
    press(other, "Send the dispute")
    expect(other.locator("#dispute")).to_contain_text("The server did not answer")
    other.context.set_offline(False)
    press(other, "Send the dispute")
    expect(scorer.locator("q")).to_have_text("I had <b>30</b>")
    expect(button(other, "Confirm the result")).to_have_count(0)
    assert (fresh(match).status, event.standings().rows[0].played) == ("disputed", 0)


def test_an_organiser_enters_and_corrects_a_round(desktop, client, at_venue):
    event, match = table_of("bag-of-chips")
    seats = [{"plus": hand[:2], "minus": hand[2]} for hand in HANDS]
    submit_round(actor=event.organiser, match=match, number=1, data={"chips": CHIPS, "seats": seats})
    client.force_login(event.organiser.user)
    session = client.cookies["sessionid"].value
    desktop.context.add_cookies([{"name": "sessionid", "value": session, "url": at_venue}])

    desktop.goto(f"/play/m/{match.pk}/")
    desktop.get_by_role("link", name="Correct round 1").click()
    expect(status(desktop)).to_contain_text("No changes")
    # By keyboard: the focus moves on to the deck when the slot has been emptied.
    desktop.get_by_role("button", name="Remove seat 1's minus card: Card 200").press("Enter")
    expect(desktop.locator("[data-card='9']")).to_be_focused()
    desktop.keyboard.press("Enter")
    button(desktop, "Save the correction").click()
    expect(desktop.get_by_label("Reason for the correction")).to_be_focused()
    desktop.keyboard.type("Misread a card")
    button(desktop, "Save the correction").click()
    expect(desktop.get_by_role("heading", name="Round 2", exact=True)).to_be_visible()
    assert record_of(match).rounds[0]["seats"][0]["minus"] == "9"
    assert match.rounds.get(version=1).withdrawn_because == "Misread a card"

    button(desktop, "Totals only").click()
    type_scores(desktop, 1, 2, 3, 4)
    desktop.keyboard.press("Enter")
    expect(status(desktop)).to_contain_text("Round 2 is saved")
    assert match.rounds.get(number=2).user == event.organiser.user


@pytest.mark.slow
def test_long_names_and_scores_are_whole_and_one_phone_confirms_for_the_table(phone):
    event = Event(0, ONE_HEAT, confirmation="one_phone")
    for name in (f"Maximiliana Featherstonehaugh-Cholmondeley {which}" for which in ("I", "II")):
        event.enter(name)
    [match] = event.seat()
    sit(phone, match, 1)
    type_scores(phone, "-123456789.125", 7)
    for part in phone.locator("#entry label, #entry input, .whose p, html").all():
        assert part.evaluate("(part) => part.scrollWidth <= part.clientWidth")
    save(phone, 1)
    press(phone, f"I am {names(match)[1]}, and this is right")
    expect(phone.get_by_text("Confirmed", exact=True)).to_be_visible()
    assert match.audit_entries.get(action="match.confirmed").mentions.get().entrant.name == names(match)[1]


# Written against the first release's manual. Each tap on a seat's button is a point.
OUTSIDE_PAD = """
export default function (root, { change }, table) {
  let state;
  root.innerHTML = table.names.map((_, seat) => `<button class="button" value="${seat}">Point</button>`);
  root.addEventListener("click", ({ target }) => change(state.map((had, at) => had + (at == target.value))));
  return {
    empty: () => table.names.map(() => 0),
    read: (round) => round.scores,
    round: (scores) => (scores.some(Boolean) ? { scores } : null),
    draw(now) { state = now; },
  };
}
"""


@pytest.mark.slow
def test_an_outside_games_pad_gets_drafts_undo_and_quick_taps_with_no_code_of_its_own(phone):
    _, match = table_of("score-sheet", players=2, options={"rounds": 2})
    script = {"body": OUTSIDE_PAD, "content_type": "text/javascript"}
    phone.route("**/games/score-sheet/pad.js", lambda route: route.fulfill(**script))
    sit(phone, match, 1)
    for seat in (0, 1):
        double_tap(button(phone, "Point").nth(seat))
    phone.reload()
    press(phone, "Undo")
    save(phone, 1)
    press(phone, "Take back round 1", "Take it back")
    button(phone, "Point").first.tap()
    save(phone, 1)
    assert [each.data["scores"] for each in match.rounds.all()] == [[2, 1], [3, 1]]
