"""An organiser's whole evening, from the first sign-in, by what is on the screen."""

import pytest
from django.conf import settings
from playwright.sync_api import expect

from tests.browser.pads import press, sit, type_scores
from tests.factories import Event, fresh, names, player
from tests.tournaments.panel.desk import Desk
from tests.tournaments.rosters.files import TABLE, xlsx
from tournaments.models import Match, Tournament
from tournaments.services.clubs.organisers import create_organiser
from tournaments.services.matches.rounds import submit_round

# Strongest first: each beats all who follow.
FIELD = [
    *("Ada", "Bruno Muñoz", "Chloé", "Dev", "Emeka", "Freya", "Gus O’Neill"),
    *("Hana", "<b>Ivo</b>", "June", "Kofi", "Lena", "Mateo"),
]
LATE = "Nadia"


def click(page, *labels):
    for label in labels:
        page.get_by_role("button", name=label, exact=True).or_(
            page.get_by_role("link", name=label, exact=True)
        ).click()


def next_step(page):
    return page.get_by_role("region", name="Next step")


def heat(number):
    return list(Match.objects.whole().filter(heat__number=number))


def by_strength(match):
    return [20 - [*FIELD, LATE].index(name) for name in names(match)]


def players_enter(matches):
    for match in matches:
        submit_round(actor=player(match), match=match, number=1, data={"scores": by_strength(match)})


def open_heat(page, number):
    click(page, f"Seat heat {number}", f"Publish heat {number}")
    expect(next_step(page)).to_contain_text(f"Heat {number} is published")
    return heat(number)


def confirm_them(page, results):
    """The live screen catches up by itself."""
    expect(next_step(page)).to_contain_text(f"{results} to confirm")
    next_step(page).get_by_role("button").click()


def correct(page, scores, reason):
    click(page, "Correct round 1")
    page.get_by_label("Reason for the correction").fill(reason)
    type_scores(page, *scores)
    click(page, "Save the correction")
    expect(page.get_by_text(f"Earlier version 1: “{reason}”")).to_be_visible()


def set_up(page):
    sign_in, _ = create_organiser(username="robin")
    page.goto("/admin/")
    page.get_by_label("Username").fill("robin")
    page.get_by_label("Password").fill(sign_in.password)
    click(page, "Sign in")
    page.get_by_role("link", name="Swiss with a top cut").click()
    page.get_by_label("Name", exact=True).fill("Winter Open")
    page.get_by_label("Score sheet").check()
    expect(page.get_by_text("Edition", exact=True)).to_be_hidden()
    page.get_by_role("spinbutton", name="Heats").fill("2")
    page.get_by_label("With this many players").fill("13")
    expect(page.locator("#outline")).to_contain_text("2 heats at 1 table of 4 and 3 of 3")
    click(page, "Create the tournament")
    page.get_by_label("Names").fill("\n".join(f"{n}. {name}" for n, name in enumerate(FIELD, 1)))
    # The same tables on every run.
    Tournament.objects.update(random_seed="panel")
    click(page, "Check the list", "Add 13 players")


@pytest.mark.slow
def test_a_whole_event(desktop, phone):
    page = desktop
    set_up(page)

    # Heat 1: a late entry, a round entered at the desk, and a dispute.
    open_heat(page, 1)
    click(page, "Start the clock: 45 min", "Players")
    page.get_by_label("Name of a new player").fill(LATE)
    click(page, "Add")
    page.get_by_role("radio").first.check()
    click(page, "Seat them here")
    expect(page.get_by_role("img", name="QR code of their private link")).to_be_visible()
    click(page, "Tables")
    expect(page.get_by_role("timer")).to_contain_text("left")
    at_desk, disputed, *others = heat(1)
    assert sum(LATE in names(match) for match in heat(1)) == 1

    page.get_by_role("listitem", name="Table 1").get_by_role("link", name="Enter round 1").click()
    type_scores(page, *by_strength(at_desk))
    click(page, "Save round 1", "Confirm the result")
    page.get_by_role("link", name="Back to the panel").first.click()

    sit(phone, disputed, 1)
    type_scores(phone, *(-score for score in by_strength(disputed)))
    press(phone, "Save round 1", "Dispute the result")
    phone.get_by_label("What is wrong?").fill("I typed them as minus")
    press(phone, "Send the dispute")
    expect(next_step(page)).to_contain_text("Table 2 is calling you")
    phone.close()
    click(page, "Go to the dispute")
    correct(page, by_strength(disputed), "Signs were wrong")
    click(page, "Settle the dispute", "Let it stand")
    players_enter(others)
    confirm_them(page, "2 results")

    # Heat 2: someone has gone home.
    click(page, "Players", "Drop Mateo", "Drop Mateo")
    second = open_heat(page, 2)
    assert not any("Mateo" in names(match) for match in second)
    players_enter(second)
    confirm_them(page, "4 results")

    # The top 8 has begun when a result from before the cut turns out to be upside down.
    semi_finals = open_heat(page, 3)
    players_enter(semi_finals)
    qualified = {name for match in semi_finals for name in names(match)}
    wrong = next(match for match in second if qualified & set(names(match)) and set(names(match)) - qualified)
    click(page, "Heat 2", f"Open table {wrong.table}")
    correct(page, [-score for score in by_strength(wrong)], "Read from the wrong side")
    click(page, "Confirm the result", "Decide what happens")
    asked = page.get_by_role("main").inner_text()
    page.get_by_label("Replay with the right people").check()
    click(page, "Decide")
    expect(page.get_by_text("The right people are seated.")).to_be_visible()
    changed = qualified ^ {name for match in semi_finals for name in names(match)}
    assert changed
    assert all(name in asked for name in changed)
    players_enter(match for match in map(fresh, semi_finals) if not match.finished)
    confirm_them(page, "2 results")

    (final,) = open_heat(page, 4)
    players_enter([final])
    confirm_them(page, "1 result")
    champion = min(names(final), key=FIELD.index)
    expect(next_step(page)).to_contain_text(f"{champion} is the champion")
    click(page, "Final standings")
    expect(page.get_by_role("rowheader")).to_have_count(14)
    expect(page.get_by_role("rowheader").first).to_have_text(champion)
    assert Tournament.objects.get().state == "finished"


def signed_in(page, desk):
    session = desk.client.cookies["sessionid"].value
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": settings.PUBLIC_URL}])
    return page


@pytest.mark.slow
def test_a_workbook_and_an_archive_go_in_through_the_file_chooser(desktop, tmp_path):
    desk = Desk(Event(0, name="Cup"))
    workbook = tmp_path / "sign-ups.xlsx"
    workbook.write_bytes(xlsx(Players=TABLE))
    signed_in(desktop, desk).goto(desk.url("players"))

    desktop.get_by_label("Or a file").set_input_files(workbook)
    click(desktop, "Check the list", "Add 4 players", "Print and export")
    with desktop.expect_download() as download:
        click(desktop, "Archive")
    desktop.goto("/admin/new/archive/")
    desktop.get_by_label("Archive").set_input_files(download.value.path())
    click(desktop, "Import the tournament")

    expect(desktop.get_by_text("Imported Cup.")).to_be_visible()
    expect(next_step(desktop)).to_contain_text("4 players ready")


def test_checking_in_from_a_phone(phone):
    desk = Desk(Event(3, check_in=True, name="W" * 100))
    for name in ("Bruno Muñoz", "W" * 100):
        desk.event.enter(name)
    signed_in(phone, desk).goto(desk.url("players"))
    assert phone.evaluate("document.documentElement.scrollWidth") == 360

    phone.get_by_label("Find a name").fill("munoz")
    expect(phone.get_by_role("list", name="Players").get_by_role("listitem")).to_have_count(1)
    click(phone, "Check in Bruno Muñoz")

    expect(phone.get_by_text("Bruno Muñoz is present.")).to_be_visible()
    expect(phone.get_by_label("Find a name")).to_be_focused()
