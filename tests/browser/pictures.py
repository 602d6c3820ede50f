"""Takes the manual's pictures, into docs/images/: `scripts/test tests/browser/pictures.py`.

It uses the tests' server and browser, but pytest collects this file only when it is named.
"""

from base64 import b64encode
from pathlib import Path

from playwright.sync_api import expect

from games.play import play_match
from seeds.seasons import club_league
from tests.browser.pads import CHIPS, HANDS, press, roll, sit, tap_cards, tap_chips, trade
from tests.browser.test_panel import click, signed_in
from tests.factories import SWISS, Event, fresh, make_organiser, names, player
from tests.tournaments.panel.desk import Desk
from tournaments.services.base.tokens import entrant_path
from tournaments.services.heats.clock import start_clock
from tournaments.services.matches.confirmation import confirm, dispute
from tournaments.services.matches.rounds import submit_round
from tournaments.services.progression.lineups import bots_at

IMAGES = Path(__file__).parents[2] / "docs/images"
SCREEN = {"width": 360, "height": 640}
GAP = 12
FRIENDS = ("Ana", "Bruno", "Chen", "Dara")
FIELD = (
    *("Ada Lindqvist", "Bruno Muñoz", "Chloé Martin", "Dev Patel", "Emeka Obi", "Freya Lund", "Gus O’Neill"),
    *("Hana Sato", "Ivo Petrov", "June Park", "Kofi Mensah", "Lena Fischer", "Mateo Rossi", "Nadia Karim"),
    *("Oskar Berg", "Priya Nair", "Quinn Doyle", "Rosa Vidal", "Sam Okafor", "Tove Nilsen", "Umar Aziz"),
    *("Vera Novak", "Wen Zhao"),
)


def event_of(people, *stages, **settings):
    event = Event(0, *stages, **settings)
    for name in people:
        event.enter(name)
    return event


def seat_with_a_clock(event):
    matches = event.seat()
    start_clock(actor=event.organiser, heat=matches[0].heat, minutes=20)
    return matches


def play(match, rounds=None):
    record = play_match(match.game, match.options, ["greedy"] * len(names(match)), f"table {match.table}")
    for number, played in enumerate(record.rounds[:rounds], 1):
        submit_round(actor=player(match), match=match, number=number, data=played)


def shot(page, **options):
    page.evaluate("document.fonts.ready")
    return page.screenshot(animations="disabled", **options)


def keep(name, page, height, top=0):
    """Save the page's whole width, for this many pixels down from `top`."""
    page.mouse.move(0, 0)
    clip = {"x": 0, "y": top, "width": page.viewport_size["width"], "height": height}
    shot(page, path=IMAGES / f"{name}.png", full_page=True, clip=clip)


def above_the_title(page):
    title = page.get_by_role("main").get_by_role("heading").first
    return title.evaluate("title => title.getBoundingClientRect().top + scrollY") - 20


def test_player(new_phone, new_desktop):
    [match] = seat_with_a_clock(event_of(FRIENDS, name="Friday club night", game="bag-of-chips"))
    phone = new_phone(viewport=SCREEN)
    phone.goto(entrant_path(player(match, 2).entrant))
    press(phone, "That's me")
    expect(phone.get_by_text("Table 1, seat 2")).to_be_visible()
    screens = [shot(phone)]

    tap_chips(sit(phone, match, 2), CHIPS[:10])
    phone.evaluate("scrollTo(0, 0)")
    screens.append(shot(phone))
    tap_chips(phone, CHIPS[10:])
    tap_cards(phone, [HANDS[0], HANDS[1][:1]])
    screens.append(shot(phone))

    with_a_bot = SWISS | {"fill": "bots", "bot_level": "greedy"}
    [match] = seat_with_a_clock(event_of(FRIENDS[:3], with_a_bot, game="swap"))
    [bot] = bots_at(match)
    phone = sit(new_phone(viewport=SCREEN, color_scheme="dark"), match, bot % 4 + 1)
    roll(phone, 6, 3, 2, 2)
    press(phone, "Save these dice")
    for seat in (2, 3, 4, 1)[: (bot - 2) % 4]:
        expect(phone.get_by_role("heading", name=f"{names(match)[seat - 1]} gives")).to_be_visible()
        trade(phone, "grey", "red")
    expect(phone.locator("[data-bots]")).to_contain_text("House bot")
    phone.evaluate("scrollTo(0, 0)")
    screens.append(shot(phone))

    strip = new_desktop(viewport=SCREEN | {"width": len(screens) * (SCREEN["width"] + GAP) - GAP})
    images = "".join(f'<img src="data:image/png;base64,{b64encode(each).decode()}">' for each in screens)
    strip.set_content(f'<body style="margin: 0; display: flex; gap: {GAP}px">{images}')
    keep("player", strip, SCREEN["height"])


def test_panel_set_up(new_desktop):
    page = signed_in(new_desktop(viewport={"width": 992, "height": 900}), Desk(Event(0, game="bag-of-chips")))
    page.goto("/admin/new/")
    page.get_by_role("link", name="Swiss with a top cut").click()
    page.get_by_label("Name", exact=True).fill("Spring Open")
    expect(page.locator("#outline")).to_contain_text("Top 8")
    expect(page.get_by_text("Edition", exact=True)).to_be_visible()
    keep("panel-set-up", page, 760, above_the_title(page))


def test_panel_tables(new_desktop):
    event = event_of(FIELD, name="Winter Open", game="bag-of-chips")
    first, second, third, fourth, fifth, _ = seat_with_a_clock(event)
    for match in (first, second, third, fourth):
        play(match)
    play(fifth, rounds=1)
    confirm(actor=event.organiser, match=fresh(first))
    dispute(actor=player(third, 2), match=fresh(third), reason="The last chip was red, not green")
    desk = Desk(event)
    page = signed_in(new_desktop(viewport={"width": 992, "height": 900}), desk)
    page.goto(desk.url("tournament"))
    keep("panel-tables", page, 900, page.get_by_text("Winter Open").first.bounding_box()["y"] - 16)


def test_panel_correction(new_desktop):
    top_eight = {"format": "knockout", "name": "Top 8", "table_size": 4, "entrants": 8, "advance": 2}
    event = event_of(FIELD[:16], SWISS | {"heats": 1}, top_eight)
    wrong, *_ = event.play_heat()
    event.play_heat()
    event.seat(publish=False)
    event.score(wrong, max(wrong.seats.all(), key=lambda seat: seat.place).name)
    desk = Desk(event)
    page = signed_in(new_desktop(viewport={"width": 720, "height": 1100}), desk)
    page.goto(desk.url("tournament"))
    click(page, "Decide what happens")
    page.get_by_label("Replay with the right people").check()
    keep("panel-correction", page, 779, above_the_title(page))


def test_season(new_desktop):
    organiser = make_organiser("Friday Club")
    club_league(organiser, organiser.user.clubs.get(), "league", None)
    page = new_desktop(viewport={"width": 992, "height": 900})
    page.goto("/s/league/")
    keep("season", page, page.get_by_role("heading", name="Nights", exact=True).bounding_box()["y"] - 20)
