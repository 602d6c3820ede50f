"""Tables made by hand, and games for a heat or a table."""

import pytest

from tests.factories import Event
from tests.support.api import Api
from tournaments.models import Match
from tournaments.services.archives import export_archive, import_archive
from tournaments.services.heats.clock import suited_minutes

pytestmark = pytest.mark.django_db

PAIRS = {"format": "rotation", "table_size": 2, "heats": 3}
GOLF = {"game": "score-sheet", "options": {"title": "Golf", "lowest_wins": True}}


class Script:
    def __init__(self, *stages, players=5, **settings):
        self.event = Event(players, *stages, **settings)
        self.api, self.path = Api.of(self.event.organiser), f"tournaments/{self.event.tournament.slug}/"
        self.heats, self.ids = f"{self.path}heats/", [each.pk for each in self.event.entrants.values()]

    def finish(self, heat):
        for match in self.event.matches(heat):
            self.event.score(match)


def seated(heat):
    return [[seat["entrant"] for seat in match["seats"]] for match in heat["matches"]]


def test_given_tables_stand_as_given_and_later_heats_go_round_them():
    script = Script(PAIRS, players=4)
    a, b, c, d = script.ids
    assert seated(script.api.create(script.heats, {"tables": [[d, a], [b, c]], "publish": True})) == [
        [d, a],
        [b, c],
    ]
    script.finish(1)
    assert script.api.create(script.heats, {"tables": [[a, d]], "byes": [b]})["repeats"] == [[a, d]]
    for number in (2, 3):
        assert script.api.create(script.heats)["repeats"] == []
        script.api.post(f"{script.heats}{number}/publish/")
        script.finish(number)


def test_a_draft_made_by_hand_is_published_as_it_is_with_some_left_out():
    script = Script(PAIRS)
    a, b, c, d, _ = script.ids
    assert not script.api.create(script.heats, {"tables": [[a, b, c]], "byes": [d]})["out_of_date"]
    heat = script.api.create(script.heats, {"publish": True})
    assert (heat["status"], seated(heat), heat["byes"]) == ("published", [[a, b, c]], [d])
    assert script.event.points()["P4"] == 4


def test_what_cannot_be_played_is_refused_and_nothing_is_kept():
    script = Script(PAIRS, players=7, bots=1, game="bag-of-chips")
    a, b, c, d, e, f, gone, bot = script.ids
    script.api.post(f"entrants/{gone}/drop/")
    for status, code, body in [
        (400, "seated_twice", {"tables": [[a, b], [b, c]]}),
        (400, "seated_twice", {"tables": [[a, b]], "byes": [a]}),
        (400, "seated_twice", {"tables": [[a, b]], "byes": [c, c]}),
        (400, "table_size", {"tables": [[a, b, c, d, e, f]]}),
        (400, "table_size", {"tables": [[a]]}),
        (400, "table_size", {"tables": []}),
        (400, "table_size", {"tables": [[None, None]]}),
        (400, "no_bots", {"tables": [[a, bot]], **GOLF}),
        (400, "no_bots", {"tables": [[a, None]], **GOLF}),
        (400, "no_bots", GOLF),
        (400, "invalid", {"byes": [a]}),
        (404, "not_found", {"tables": [[a, 999_999]]}),
        (409, "not_present", {"tables": [[a, gone]], "publish": True}),
    ]:
        assert script.api.refused(status, "POST", script.heats, body)["code"] == code, body
    assert script.api.refused(400, "POST", script.heats, {"game": "chess"})["attr"] == "game"
    assert not script.event.tournament.heats.exists()


def test_tables_come_and_go_with_games_of_their_own():
    script = Script(PAIRS, players=6)
    a, b, c, d, e, f = script.ids
    (first,) = script.api.create(script.heats, {"tables": [[a, b]]})["matches"]
    assert script.api.put(f"matches/{first['id']}/game/", GOLF)["options"]["title"] == "Golf"
    script.api.post(f"{script.heats}1/publish/")
    wrong = script.api.create(f"{script.heats}1/tables/", {"entrants": [c, d, e], "game": "bag-of-chips"})
    script.api.call("POST", f"matches/{wrong['id']}/take-away/", expect=204)
    script.api.create(f"{script.heats}1/tables/", {"entrants": [c, d, e], "game": "swap"})
    assert script.api.post(f"{script.heats}1/byes/", {"entrants": [f]})["byes"] == [f]
    assert [each["game_name"] for each in script.api.get(f"{script.path}seating/")["tables"]] == [
        "Golf",
        "Swap",
    ]
    script.event.score(script.event.matches(1)[0], "P1")
    assert (script.event.points()["P1"], script.event.points()["P2"]) == (1, 7)
    assert script.api.refused(409, "POST", f"matches/{first['id']}/take-away/")["code"] == "match_begun"
    assert "Swap" in script.api.client.get(f"/t/{script.event.tournament.slug}/seating/").text


def test_a_heat_keeps_its_chosen_game_when_it_is_drawn_again_and_in_an_archive():
    script = Script({"format": "swiss", "table_size": 7}, players=14)
    script.api.create(script.heats, {"game": "bag-of-chips"})
    heat = script.api.create(script.heats)
    assert [(each["game"], len(each["seats"])) for each in heat["matches"]] == [
        ("bag-of-chips", n) for n in (5, 5, 4)
    ]
    desk, tournament = {"actor": script.event.organiser}, script.event.tournament
    copy = import_archive(
        **desk, club=tournament.club, data=export_archive(**desk, tournament=tournament).content
    )
    assert copy.heats.get().playing.game == "bag-of-chips"


def test_bag_of_chips_then_swap_with_bots_in_both():
    games = [{"game": "bag-of-chips", "table_size": 3}, {"game": "swap", "options": {"round_limit": 10}}]
    stage = {"format": "rotation", "table_size": 4, "fill": "bots", "bot_level": "random", "games": games}
    event = Event(0, stage, bots=5, level="random")
    event.play_to_the_end()
    matches = Match.objects.whole()
    assert [(each.game, len(each.seats.all()), each.status) for each in matches] == [
        *[("bag-of-chips", 3, "confirmed")] * 2,
        *[("swap", 4, "confirmed")] * 2,
    ]
    assert [suited_minutes(each.heat) for each in matches] == [each.playing.minutes for each in matches]
    assert {row.played for row in event.standings().rows} == {2}
    api, path = Api.of(event.organiser), f"tournaments/{event.tournament.slug}/"
    assert "Bag of Chips, Swap" in api.client.get(event.tournament.get_absolute_url()).text
    error = api.refused(409, "PATCH", path, {"stages": [stage | {"games": games[::-1]}]})
    assert error["detail"] == "Heat 1 of stage 1 has been seated, so its game cannot change."
    assert api.patch(path, {"stages": [stage | {"games": [*games, games[0]]}]})["state"] == "running"


@pytest.mark.parametrize(
    ("code", "stage", "settings"),
    [
        ("table_size", {"games": [{"game": "bag-of-chips", "table_size": 6}]}, {}),
        (
            "table_size",
            {"format": "knockout", "table_size": 6, "games": [GOLF, {"game": "bag-of-chips"}]},
            {},
        ),
        ("no_bots", {"fill": "bots", "games": [{"game": "swap"}, GOLF]}, {}),
        ("no_online_play", {"online": True, "games": [{"game": "swap"}, GOLF]}, {}),
        ("scores_differ", {"games": [{"game": "swap"}, GOLF]}, {"tiebreaks": ["score"]}),
        ("needs_scores", {"games": [{**GOLF, "options": {"entry": "places"}}]}, {"tiebreaks": ["score"]}),
    ],
)
def test_games_that_do_not_fit_their_stage_are_refused(code, stage, settings):
    body = {"name": "Cup", "game": "swap", "stages": [{"format": "swiss", **stage}], **settings}
    assert Script(players=0).api.refused(400, "POST", "tournaments/", body)["code"] == code


def test_scores_follow_the_game_that_is_played():
    script = Script(PAIRS | {"games": [GOLF]}, players=4, tiebreaks=["score"], game="swap")
    a, b, c, d = script.ids
    script.api.create(script.heats, {"tables": [[a, b], [c, d]], "publish": True})
    script.finish(1)
    assert script.event.order() == ["P4", "P2", "P3", "P1"]
    assert script.api.refused(400, "POST", script.heats, {"game": "swap"})["code"] == "scores_differ"
