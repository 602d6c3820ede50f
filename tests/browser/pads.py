"""Players' hands on their phones: only what a person can see and tap."""

from django.conf import settings
from playwright.sync_api import expect

from tests.factories import Event
from tests.support.browsers import VENUE_HOST
from tournaments.services.base.tokens import entrant_path, entrant_token
from tournaments.services.progression.lineups import bots_at
from tournaments.web.actors import COOKIE

CHIPS = ["yellow"] * 4 + ["green"] * 3 + ["red"] * 3 + ["purple"] * 2 + ["orange"] * 2
# With those chips: seat 1 scores 86, seat 2 scores 17, seat 3 scores -7 and seat 4 nothing.
HANDS = [["42", "x22", "200"], ["1", "16", "180"], ["4", "120", "x11"], ["201", "202", "160"]]
# In Swap, after seat 2 has given a grey for the other three: dice, what it gives and what it takes.
TOWARDS_A_WIN = [
    ((6, 6, 1, 1), "yellow", ["grey"]),
    ((6, 3, 2, 1), "grey", ["yellow", "blue", "red"]),
    ((1, 1, 1, 1), "blue", ["grey"]),
]
WITH_A_BOT = {"format": "swiss", "table_size": 3, "heats": 1, "fill": "bots", "bot_level": "greedy"}


def table_with_a_bot(game):
    [match] = Event(2, WITH_A_BOT, game=game).seat()
    [bot] = bots_at(match)
    return match, bot, [seat for seat in (1, 2, 3) if seat != bot]


def arrive(page, match, seat):
    """From the private link to the table's pad."""
    page.goto(entrant_path(match.seats.all()[seat - 1].entrant))
    press(page, "That's me")
    expect(page.get_by_text(f"Table {match.table}, seat {seat}")).to_be_visible()
    page.get_by_role("link", name="Open the score pad").tap()
    expect(page.locator("#entry")).to_be_visible()
    return page


def sit(page, match, seat):
    """Straight to the pad, on a phone that is signed in already."""
    token = entrant_token(match.seats.all()[seat - 1].entrant)
    page.context.add_cookies([{"name": COOKIE, "value": token, "url": settings.PUBLIC_URL}])
    page.goto(f"/play/m/{match.pk}/")
    expect(page.locator("#entry")).to_be_visible()
    return page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, *names):
    for name in names:
        button(page, name).tap()


def double_tap(control):
    """Two taps on one spot of the glass, whatever comes to be under it."""
    control.tap(trial=True)
    box = control.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    control.page.mouse.click(x, y, click_count=2, delay=50)


def tap_chips(page, chips=CHIPS):
    for colour in chips:
        page.locator(f"[data-bag] [data-chip={colour}]").tap()


def tap_cards(page, hands=HANDS):
    for card in (card for hand in hands for card in hand):
        page.locator(f"[data-card='{card}']").tap()


def roll(page, *dice):
    press(page, *(f"Die showing {die}" for die in dice))


def trade(page, give, take):
    press(page, f"Give {give}", f"Take {take}")


def status(page):
    return page.locator(".bar__status")


def save(page, number):
    press(page, f"Save round {number}")
    expect(page.get_by_role("heading", name=f"Round {number}, as saved")).to_be_visible()


def type_scores(page, *scores):
    for field, score in zip(page.locator(".score-field input").all(), scores, strict=True):
        field.fill(str(score))


def lose_the_reply(page, pattern):
    """The next such request reaches the server, but its answer never comes back."""

    def send_and_drop(route):
        # Only the browser can resolve the venue's name.
        url = route.request.url.replace(VENUE_HOST, "localhost")
        headers = {key: value for key, value in route.request.all_headers().items() if key != "origin"}
        cookies = "; ".join(f"{each['name']}={each['value']}" for each in page.context.cookies())
        assert "refusal" not in route.fetch(url=url, headers=headers | {"cookie": cookies}).json()
        route.abort("connectionreset")

    page.route(pattern, send_and_drop, times=1)
