"""Whole events run from the panel, with a mistake made and mended at each stage."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_panel import (
    FIELD,
    by_strength,
    click,
    correct,
    heat,
    next_step,
    players_enter,
    set_up,
)
from tests.factories import names, player
from tournaments.models import Heat, Match, Tournament
from tournaments.services.clubs.organisers import create_organiser
from tournaments.services.matches.rounds import submit_round
from tournaments.services.ranking.standings import standings_of
from tournaments.services.reports.replay_audit import audit_tournament

pytestmark = pytest.mark.slow


def enter(match, scores):
    submit_round(actor=player(match), match=match, number=1, data={"scores": scores})


def seat_and_publish(page, number):
    click(page, f"Seat heat {number}", f"Publish heat {number}")
    expect(next_step(page)).to_contain_text(f"Heat {number} is published")
    return heat(number)


def confirm_all(page):
    click(page, "Tables")
    next_step(page).get_by_role("button", name="Confirm").click()
    expect(page.get_by_text("Confirmed", exact=False).first).to_be_visible()


def play(page, matches, *, upside_down=None):
    """The strongest win, but at one table the scores are written down the wrong way round."""
    players_enter(match for match in matches if match != upside_down)
    if upside_down:
        enter(upside_down, [-score for score in by_strength(upside_down)])
    confirm_all(page)


def play_what_is_open(page):
    while playing := list(Match.objects.whole().open()):
        play(page, playing)


def open_table(page, match):
    page.goto(f"/admin/t/{match.tournament.slug}/?heat={match.heat.number}")
    click(page, f"Open table {match.table}")


def mend(page, match):
    open_table(page, match)
    correct(page, by_strength(match), "Upside down")
    click(page, "Confirm the result")


def decide(page, choice):
    click(page, "Tables")
    expect(next_step(page)).to_contain_text("A correction changed who goes on")
    click(page, "Decide what happens")
    page.get_by_label(choice).check()
    click(page, "Decide")


def table_of(matches, name):
    return next(match for match in matches if name in names(match))


def final_order():
    tournament = Tournament.objects.get()
    assert audit_tournament(tournament).differences == []
    assert standings_of(tournament).final
    return [row.name for row in standings_of(tournament).rows]


def test_a_swiss_with_a_cut(desktop):
    page = desktop
    set_up(page)

    # Set-up: a second tab is saved after the first has made the tournament private.
    click(page, "Set-up")
    other = page.context.new_page()
    other.goto(page.url)
    page.get_by_text("Who can see it").click()
    page.get_by_label("Anyone can see the tournament").uncheck()
    click(page, "Save the set-up")
    other.get_by_label("Name", exact=True).fill("Winter Cup")
    click(other, "Save the set-up")
    expect(other.get_by_text("Saved the set-up.")).to_be_visible()
    other.close()
    assert Tournament.objects.values_list("name", "public").get() == ("Winter Cup", False)

    # Heat 1 is published without someone who was dropped by mistake.
    click(page, "Players", "Drop Dev", "Drop Dev", "Tables")
    seat_and_publish(page, 1)
    page.get_by_text("More", exact=True).click()
    click(page, "Take the heat back", "Take it back", "Players", "Bring back Dev", "Tables")
    click(page, "Seat heat 1 again", "Publish heat 1")
    expect(next_step(page)).to_contain_text("Heat 1 is published")
    play(page, heat(1))

    # Heat 2 has a table upside down, which is found only when the final has been drafted.
    second = seat_and_publish(page, 2)
    wrong = second[-1]
    play(page, second, upside_down=wrong)
    play(page, seat_and_publish(page, 3))
    click(page, "Seat heat 4")
    expect(next_step(page)).to_contain_text("Heat 4 is a draft")
    mend(page, wrong)
    decide(page, "Replay")
    expect(next_step(page)).to_contain_text("Heat 3 is published")
    assert heat(4) == []
    play_what_is_open(page)

    # The final is entered as a draw, and then settled.
    (final,) = seat_and_publish(page, 4)
    enter(final, [min(score, 19) for score in by_strength(final)])
    open_table(page, final)
    expect(page.get_by_text("wins as the higher seed")).to_be_visible()
    mend(page, final)
    click(page, "Tables")
    expect(next_step(page)).to_contain_text("Ada is the champion")
    assert final_order()[:2] == FIELD[:2]


def test_a_double_knockout_of_eleven(desktop):
    page = desktop
    sign_in, _ = create_organiser(username="robin")
    page.goto("/admin/")
    page.get_by_label("Username").fill("robin")
    page.get_by_label("Password").fill(sign_in.password)
    click(page, "Sign in")
    page.goto("/admin/new/set-up/?preset=knockout")
    page.get_by_label("Name", exact=True).fill("Duel")
    page.get_by_role("radio", name="Score sheet").check()
    page.get_by_role("radio", name="Double knockout").check()
    page.get_by_label("Players at a table").select_option("2")
    click(page, "Create the tournament")
    page.get_by_label("Names").fill("\n".join(FIELD[:11]))
    click(page, "Check the list", "Add 11 players")

    # Heat 1: a wrong result is found while heat 2 is a draft, which follows without a question.
    first = seat_and_publish(page, 1)
    expect(page.get_by_role("region", name="Still in").get_by_text("Bye")).to_have_count(5)
    play(page, first, upside_down=first[0])
    click(page, "Seat heat 2")
    mend(page, first[0])
    click(page, "Tables", "Publish heat 2")
    expect(page.get_by_role("listitem", name="Table 1")).to_contain_text("Upper")

    # Heat 2: found once heat 3 is published. Nobody has begun, so they are moved.
    wrong = table_of(heat(2), "Ada")
    play(page, heat(2), upside_down=wrong)
    seat_and_publish(page, 3)
    mend(page, wrong)
    expect(page.get_by_text("Nothing has been saved yet")).to_be_visible()
    click(page, "Not begun: save and reseat", "Tables")
    expect(page.get_by_text("Lower", exact=True).first).to_be_visible()

    # Heat 3: found two heats later, and replayed. The tables after those wait, and come back by themselves.
    wrong = table_of(heat(3), "Ada")
    play(page, heat(3), upside_down=wrong)
    play(page, seat_and_publish(page, 4))
    seat_and_publish(page, 5)
    mend(page, wrong)
    decide(page, "Replay")
    play_what_is_open(page)

    # Every later heat: a result is put right just after it was confirmed.
    while Tournament.objects.get().state != "finished":
        click(page, "Tables")
        matches = seat_and_publish(page, Heat.objects.count() + 1)
        play(page, matches, upside_down=matches[0])
        mend(page, matches[0])
        expect(page.get_by_text(f"Confirmed table {matches[0].table}.")).to_be_visible()
    click(page, "Tables")
    expect(page.get_by_role("listitem", name="Table 1")).to_contain_text("Final")
    click(page, "See the bracket")
    expect(page.get_by_role("region", name="The bracket")).to_contain_text("Lower bracket")
    assert final_order()[:4] == FIELD[:4]
