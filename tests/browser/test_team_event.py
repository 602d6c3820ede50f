"""Events of several games, run by what is on the screen."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.pads import press, save, sit, type_scores
from tests.browser.test_panel import click, heat, next_step, signed_in
from tests.factories import Event, names
from tests.support.api import Api
from tests.tournaments.panel.desk import Desk
from tournaments.models import Stage, Tournament

pytestmark = pytest.mark.slow

GAMES = ["Azul", "Brass", "Carcassonne", "Dominion"]
TEAM_OF = {
    f"{first} {team}": f"Team {team}" for team in "ABCDEFGHIJKLMNOP" for first in ("Ann", "Bo", "Cy", "Di")
}


def ranked_plainly(tables):
    """The Europe Masters rule, from each table's names in order of place: rank, team and points."""
    places = {team: [] for team in TEAM_OF.values()}
    for table in tables:
        for place, name in enumerate(table, 1):
            places[TEAM_OF[name]].append(place)
    points = {team: sum([5, 3, 2, 1][place - 1] for place in own) for team, own in places.items()}
    merit = {
        team: (points[team], -Fraction(sum(own), len(own)), own.count(2), own.count(3))
        for team, own in places.items()
    }
    return sorted(
        (1 + sum(other > merit[team] for other in merit.values()), team, points[team]) for team in merit
    )


def test_sixteen_teams_play_four_games(desktop, phone):
    desk, chance = Desk(Event(0)), Random(16)
    desktop.set_default_timeout(60_000)
    signed_in(desktop, desk).goto("/admin/new/set-up/?preset=europe-masters")
    games = desktop.locator(".heat-game")
    desktop.locator(".heat-game").last.get_by_text("Remove this game").click()
    click(desktop, "Add a game for one heat")
    for index, title in zip((0, 1, 2, 4), GAMES, strict=True):
        games.nth(index).get_by_label("Name of the game").fill(title)
    expect(desktop.locator("#outline")).to_contain_text("4 heats")
    click(desktop, "Create the tournament")
    desktop.get_by_label("Names, one a line").fill(
        "\n".join(map("\t".join, [("Name", "Team"), *TEAM_OF.items()]))
    )
    click(desktop, "Check the list", "Add 64 players")
    expect(next_step(desktop)).to_contain_text("64 players ready")
    slug, api, played = Tournament.objects.get(name="Europe Masters").slug, Api.of(desk.event.organiser), []

    assert [each.name for each in Stage.objects.get(tournament__slug=slug).planned_games] == GAMES

    for number, title in enumerate(GAMES, 1):
        click(desktop, f"Seat heat {number}", f"Publish heat {number}")
        expect(next_step(desktop)).to_contain_text(f"Heat {number} is published")
        matches = heat(number)
        assert {match.playing.name for match in matches} == {title}
        assert len({(seat.number, seat.entrant.team) for each in matches for seat in each.seats.all()}) == 64
        for match in matches:
            scores = chance.sample(range(20, 99), 4)
            played.append([name for _, name in sorted(zip(scores, names(match), strict=True), reverse=True)])
            if match.table == 1:
                type_scores(sit(phone, match, 1), *scores)
                save(phone, 1)
                phone.goto("about:blank")  # The phone is another player's in the next heat.
            else:
                assert api.send("PUT", f"matches/{match.pk}/rounds/1/", {"scores": scores}).status_code < 300
        desktop.reload()
        expect(next_step(desktop)).to_contain_text("16 results to confirm")
        click(desktop, "Confirm them all")

    expected = ranked_plainly(played)
    expect(next_step(desktop)).to_contain_text(f"{expected[0][1]} is the champion team")
    rows = Api().get(f"tournaments/{slug}/teams/standings/")["standings"]
    assert [(row["rank"], row["team"], row["points"]) for row in rows] == expected
    phone.goto(f"/t/{slug}/teams/")
    expect(phone.locator("tbody th > bdi")).to_have_text([team for _, team, _ in expected])
    expect(phone.locator("tbody .figure")).to_have_text([str(points) for _, _, points in expected])
    click(desktop, "Final standings")
    desktop.goto(f"/t/{slug}/projector/?show=standings")
    expect(desktop.locator("#teams-1 bdi")).to_have_text([team for _, team, _ in expected])
    met = Counter(frozenset(map(TEAM_OF.get, pair)) for table in played for pair in combinations(table, 2))
    assert (len(met), set(map(len, met)), set(met.values())) == (120, {2}, {3, 4})


def test_tables_are_made_on_a_phone_as_people_sit_down(phone):
    desk = Desk(Event(14, {"format": "rotation", "heats": 2, "by_hand": True}))
    met = names(desk.event.play_heat()[0])
    signed_in(phone, desk).goto(desk.url("tournament"))
    click(phone, "Make the tables of heat 2")
    for name in (met[1], met[0]):
        phone.get_by_label("Find a name").fill(name)
        phone.get_by_text(name, exact=True).tap()
    expect(phone.locator("label:has(:checked)", has_text="Seat 2")).to_contain_text(f"Has met {met[1]}")
    phone.get_by_text("or another").tap()
    phone.locator("select[name=game]").select_option("Swap")
    press(phone, "Seat this table")
    expect(phone.get_by_text(f"{met[1]} and {met[0]} have met before.")).to_be_visible()
    press(phone, "Publish heat 2")
    expect(phone.get_by_role("button", name="Publish heat 2")).to_be_hidden()
    (match,) = heat(2)
    assert (match.game, names(match), match.heat.status) == ("swap", [met[1], met[0]], "published")
