"""A programmer's own function in a duel."""

import json
import sys

import pytest
from django.core.management import CommandError, call_command

from games.live import LiveRound
from games.outside import OutsideBot
from games.play import play_out
from games.records import read_record


@pytest.fixture
def duel(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def duel(source, bots="greedy,My Bot.py:choose", game="swap"):
        (tmp_path / "My Bot.py").write_text(source, encoding="utf-8")
        call_command("duel", f"--game={game}", f"--bots={bots}", "--matches=6", "--seed=1", "--json")
        return json.loads(capsys.readouterr().out)

    return duel


@pytest.mark.parametrize("game", ["swap", "bag-of-chips"])
def test_a_function_plays_and_the_seed_repeats_its_own_chance(duel, game):
    source = "import random\ndef choose(view):\n    print('hm')\n    return random.choice(view['moves'])"
    report = duel(source, game=game)
    assert (report["bots"], sum(report["wins"])) == (["greedy", "My Bot.py:choose"], 6)
    assert duel(source + "['move']", game=game) == report


def test_a_bot_that_always_passes_never_wins(duel):
    assert duel("def choose(view): return {'give': [], 'take': []}")["wins"] == [6, 0]


@pytest.mark.parametrize(
    ("source", "bots", "words"),
    [
        ("", "greedy,other.py:choose", "There is no file .*other.py"),
        ("", "greedy,My Bot.py", "FILE:FUNCTION"),
        ("", "greedy,no_such_module:choose", "No module named"),
        ("choose = 1", "greedy,My Bot.py:choose", "no function called choose"),
        ("def choose(:", "greedy,My Bot.py:choose", "(?s)could not be loaded.*line 1.*SyntaxError"),
        ("def choose(v): v['x']", "greedy,My Bot.py:choose", "(?s)round 1, at seat 2.*KeyError.*seed: 1"),
        ("def choose(v): pass", "greedy,My Bot.py:choose", "returned None in round 1"),
        ("def choose(v): return {1}", "greedy,My Bot.py:choose", "not one of view"),
    ],
)
def test_a_faulty_bot_is_told_what_is_wrong(duel, source, bots, words):
    with pytest.raises(CommandError, match=words):
        duel(source, bots)


@pytest.mark.parametrize("game", ["swap", "bag-of-chips"])
def test_a_duel_shows_exactly_what_an_online_table_does_and_cannot_be_tampered_with(game):
    seen = []

    def choose(view):
        seen.append(json.dumps(view))
        view["options"].clear()
        return view["moves"].pop()

    record = read_record({"game": game, "options": {}, "players": 2, "rounds": []})
    play_out(record, ["greedy", OutsideBot("mine", choose)], "seed")
    live = LiveRound.resume(record, [], "seed").play_bots({1: "greedy"})
    while not live.finished:
        view = live.turn_view(2)
        assert json.loads(seen.pop(0)) == json.loads(json.dumps(view))
        live = live.move(2, view["moves"][-1]["move"]).play_bots({1: "greedy"})
    assert json.loads(seen[0])["round"] == 2
