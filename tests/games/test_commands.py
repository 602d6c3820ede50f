"""`verify` and `duel`. Neither may touch the database, which these tests are not given."""

import io
import json

import pytest
from django.core.management import CommandError, call_command

from games.duel import interval
from tests.games.records import raw


def test_verify_prints_a_line_each_and_fails_if_any_is_invalid(monkeypatch, capsys):
    lines = "\n".join(map(json.dumps, [raw("swap", {"dice": [7]}), raw("swap")]))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(lines.encode("utf-16"))))
    with pytest.raises(SystemExit, match="1"):
        call_command("verify", "-")
    assert [json.loads(line)["valid"] for line in capsys.readouterr().out.splitlines()] == [False, True]


def test_verify_reads_a_file_or_says_why_not(tmp_path, capsys):
    path = tmp_path / "record.json"
    with pytest.raises(CommandError, match="No such file"):
        call_command("verify", str(path))
    path.write_text(json.dumps(raw("score-sheet", {"scores": [1, 2]})))
    call_command("verify", str(path))
    assert json.loads(capsys.readouterr().out)["places"] == [2, 1]


def test_a_duel_credits_each_bot_wherever_it_sits(capsys):
    def duel(bots):
        call_command(
            "duel",
            "--game=swap",
            f"--bots={bots}",
            "--matches=10",
            "--seed=1",
            "--json",
            "--option=trade=many",
        )
        return json.loads(capsys.readouterr().out)["wins"]

    assert duel("random, Expert") == [0, 10]
    assert duel("expert,random,random") == [10, 0, 0]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--game=swap --bots=expert,gredy", "not 'gredy'"),
        ("--game=swap --bots=expert", "from 2 to 4"),
        ("--game=score-sheet --bots=random,random", "no bots"),
        ("--game=swap --bots=random,random --matches=0", "at least 1"),
        ("--game=swap --bots=random,random --option=many", "KEY=VALUE"),
    ],
)
def test_a_duel_that_cannot_be_played_says_why(arguments, words):
    with pytest.raises(CommandError, match=words):
        call_command("duel", *arguments.split())


def test_wilson_interval():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
