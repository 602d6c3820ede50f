"""The wall, in a full hall."""

from itertools import islice, product

import pytest
from playwright.sync_api import expect

from tests.browser.test_live import ask_now
from tests.factories import SWISS, Event
from tournaments.services.entrants.rosters import import_roster, read_upload
from tournaments.services.heats.clock import start_clock

FIRST = "Ann Bartholomew Chloé Dmitri Eun-ji Fatima Guido Hye Inge Jo Kostas Li Maximiliane Ngozi Olu"
LAST = (
    "Ng Okafor Featherstonehaugh Papadopoulos Smith García Müller Wojciechowska Lee Tanaka Johansson Dubois "
    "Rossi Novak Haddad Singh O’Brien Kowalski Nguyen Andersen"
)
LONG = [f"Maria de los Ángeles Fernández de Córdoba {last}" for last in ("Ruiz", "Roig")] + ["W" * 100]
# The names on a slide that can be read whole, and the size of their letters as a part of the screen.
READ = """slide => {
  const frame = slide.getBoundingClientRect();
  const whole = (name) => {
    const box = name.getBoundingClientRect();
    const inside = box.right <= frame.right + 1 && box.bottom <= frame.bottom + 1;
    return inside && name.scrollWidth <= name.clientWidth + 1;
  };
  return [...slide.querySelectorAll("li bdi")].filter(whole)
    .map((name) => [name.textContent, parseFloat(getComputedStyle(name).fontSize) / innerHeight]);
}"""


def hall(players):
    names = LONG + [
        " ".join(pair) for pair in islice(product(FIRST.split(), LAST.split()), players - len(LONG))
    ]
    event = Event(0, SWISS)
    rows = read_upload(source="\n".join(["Name", *names])).rows
    event.entrants = {
        each.name: each
        for each in import_roster(actor=event.organiser, tournament=event.tournament, rows=rows)
    }
    return event, names


@pytest.mark.slow
def test_new_seating_comes_at_once_and_shows_every_name_whole_within_45_seconds(desktop):
    event, names = hall(300)
    event.play_heat()
    desktop.clock.install()
    desktop.goto(f"/t/{event.tournament.slug}/projector/")
    showing = desktop.locator(".slide:visible")
    expect(showing).to_contain_text("Standings")
    desktop.get_by_role("button", name="Pause").click()

    start_clock(actor=event.organiser, heat=event.seat()[0].heat)
    ask_now(desktop)
    expect(showing).to_have_id("names-1")

    # Someone who looks up late has no longer to wait than those who were watching.
    for _ in ("at once", "later"):
        read = {}
        for _ in range(9):
            read |= showing.evaluate(READ)
            desktop.clock.fast_forward(5000)
        assert sorted(read) == sorted(names)
        assert min(read.values()) > 1 / 60

    desktop.clock.fast_forward(180_000)
    seen = set()
    for _ in range(8):
        seen.add(showing.get_attribute("id"))
        desktop.clock.fast_forward(10_000)
    assert {"clock", "ranks-1"} <= seen
