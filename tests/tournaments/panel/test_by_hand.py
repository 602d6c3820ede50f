"""Tables made by hand, a stage's games and teams, as an organiser meets them."""

from tests.factories import Event, names
from tests.tournaments.panel.desk import Desk, words


def seat(desk, *players, **more):
    ids = [desk.event[name].pk for name in players]
    return words(desk.open("make_tables").send(players=sorted(ids), order=" ".join(map(str, ids)), **more))


def test_a_heat_is_built_table_by_table_and_repeats_are_pointed_out():
    desk = Desk(Event(5, {"format": "rotation", "heats": 2, "by_hand": True}))
    assert "Make the tables of heat 1" in desk.read("tournament")
    assert "at least 2" in seat(desk, "P1")
    assert not desk.event.tournament.heats.exists()
    stale = desk.open("make_tables")
    assert "Table 1 plays Golf: P2 and P1." in seat(desk, "P2", "P1", **{"score-sheet-title": "Golf"})
    assert "has a seat by now" in words(stale.send(players=[desk.event[n].pk for n in ("P1", "P3")]))
    desk.post("publish", desk.event.tournament.heats.get())
    assert "No table in this heat: P3, P4, P5." in desk.read("tournament")
    seat(desk, "P4", "P3")
    assert "Gave a bye to P5." in seat(desk, "P5", bye="on")
    assert list(map(names, desk.event.matches(1))) == [["P2", "P1"], ["P4", "P3"]]
    for match in desk.event.matches(1):
        desk.event.score(match)
    assert "P1 and P2 have met before" in seat(desk, "P1", "P2", "P5", game="swap")
    (match,) = desk.event.matches(2)
    assert "Table 1 plays Bag of Chips." in words(desk.open("choose_game", match).send(game="bag-of-chips"))
    desk.post("take_table_away", match)
    assert desk.event.tournament.heats.count() == 1


def test_a_stages_games_are_edited_in_the_set_up_until_they_are_seated():
    games = [{"game": "score-sheet", "options": {"title": title}} for title in ("Azul", "Go", "Hive")]
    desk = Desk(Event(4, {"format": "rotation", "games": games}))
    desk.event.seat()
    page = desk.open("setup")
    assert "stages-0-games-0-game" not in page.values
    too_many = {"stages-0-games-2-game": "bag-of-chips", "stages-0-games-2-table_size": 8}
    assert "Heat 3: Bag of Chips seats 2 to 5 players at a table, not 8." in words(page.send(too_many))
    changes = {"stages-0-games-1-removed": "on", "stages-0-games-2-score-sheet-title": "Hex"}
    assert "Saved the set-up." in words(page.send(changes))
    stage = desk.event.tournament.stages.get()
    assert ([each.name for each in stage.planned_games], stage.heat_count) == (["Azul", "Hex"], 2)


def test_teams_are_typed_in_and_a_draft_says_where_team_mates_meet():
    desk = Desk(Event(4))
    desk.open("teams").send({str(desk.event["P1"].pk): "Red", str(desk.event["P2"].pk): "red"})
    desk.event.seat(publish=False)
    assert "2 members of Red share table 1." in desk.read("tournament")
