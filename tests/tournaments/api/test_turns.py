"""Remote bots, which play through me/turn/."""

import os
import re
import subprocess
import sys
from datetime import timedelta
from io import BytesIO
from pathlib import Path

import pytest
from django.utils import timezone

from tests.factories import Event, fresh, make_organiser, refused
from tests.support.api import Api
from tournaments.models import Match, Round, Seat, Stage
from tournaments.services.base.actors import Actor
from tournaments.services.entrants.entering import enter_bot
from tournaments.services.heats.publishing import take_back_heat
from tournaments.services.matches.bots import play_for_bots

ONLINE = {"format": "swiss", "table_size": 2, "heats": 1, "online": True}
MANUAL = Path(__file__).parents[3] / "docs" / "own-bots.md"


def arena(game="bag-of-chips"):
    event = Event(0, ONLINE, bots=2, level="remote", game=game, slug="cup")
    return event, [Api.of(Actor(entrant=event[name])) for name in ("B1", "B2")]


def answer(now, index=0):
    return {key: now[key] for key in ("match", "round", "turn")} | {"move": now["view"]["moves"][index]}


def test_a_remote_bot_is_waited_for_and_sees_only_its_seat(db):
    event, (first, second) = arena()
    assert first.get("me/turn/")["view"] is None
    assert first.refused(409, "POST", "me/turn/", {"move": {}})["code"] == "no_turn"
    (match,) = event.seat()
    play_for_bots(match.pk)
    assert fresh(match).steps == []

    mine, theirs = first.get("me/turn/"), second.get("me/turn/")
    assert (mine["match"], mine["round"], mine["turn"], mine["over"]) == (match.pk, 1, 0, False)
    assert mine["deadline"]
    assert mine["view"]["hand"] != theirs["view"]["hand"]
    assert first.refused(400, "POST", "me/turn/", {"move": {"discard": ["x"]}})
    assert first.post("me/turn/", answer(mine))["view"] is None
    assert second.post("me/turn/", {"move": theirs["view"]["moves"][0]["move"]})["turn"] == 1
    # Sent again, it is not taken for the move that is now owed.
    assert first.post("me/turn/", answer(mine))["turn"] == 1
    assert first.refused(409, "POST", "me/turn/", answer(mine, 1))["code"] == "move_differs"
    with refused("heat_begun", 409):
        take_back_heat(actor=event.organiser, heat=match.heat)


def test_a_draft_shows_no_hand(db):
    event, (first, _) = arena()
    (match,) = event.seat(publish=False)
    assert first.get("me/turn/")["view"] is None
    first.refused(409, "POST", "me/turn/", {"move": {}, "match": match.pk, "round": 1, "turn": 0})


def test_the_clock_moves_for_a_silent_bot(db):
    event, _ = arena()
    (match,) = event.seat()
    Match.objects.update(move_deadline=timezone.now() - timedelta(seconds=1))
    play_for_bots(match.pk)
    assert [step["stand_in"] for step in fresh(match).steps] == [True, True]


def test_a_remote_bot_needs_every_stage_online(db):
    event = Event(0, ONLINE | {"online": False}, game="swap")
    with refused("remote_needs_online", 400):
        enter_bot(actor=event.organiser, tournament=event.tournament, level="remote")
    event, _ = arena()
    change = {"stages": [ONLINE | {"online": False}]}
    error = Api.of(event.organiser).refused(400, "PATCH", "tournaments/cup/", change)
    assert error["code"] == "remote_needs_online"
    assert Stage.objects.get(tournament=event.tournament).online


def test_a_remote_bot_travels_in_an_archive(db):
    event, _ = arena()
    event.seat()
    archive = Api.of(event.organiser).send("GET", "tournaments/cup/archive/").getvalue()
    made = Api.of(make_organiser()).client.post("/api/v1/archives/", {"file": BytesIO(archive)}).json()
    seats = Seat.objects.filter(match__tournament__slug=made["slug"])
    assert [seat.bot for seat in seats] == ["remote", "remote"]


@pytest.mark.slow
@pytest.mark.parametrize("game", ["bag-of-chips", "swap"])
def test_the_manuals_bot_plays_a_tournament_to_its_end(deployment, tmp_path, game):
    mine, bot = re.findall(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    (tmp_path / "mine.py").write_text(mine, encoding="utf-8")
    (tmp_path / "bot.py").write_text(bot, encoding="utf-8")
    stage = ONLINE | {"heats": 2, "duplicate": True, "move_seconds": 600}
    event = Event(0, stage, bots=2, game=game, slug="cup", auto_seat=True, public=False)
    organiser = Api.of(event.organiser)
    entered = [organiser.create("tournaments/cup/entrants/", {"bot": "remote"}) for _ in range(2)]
    web = deployment.web()
    deployment.worker()
    bots = [
        subprocess.Popen(
            [sys.executable, "-E", "-S", "bot.py", web.url, each["token"]],
            cwd=tmp_path,
            env=os.environ | {"no_proxy": "*"},
        )
        for each in entered
    ]
    try:
        event.seat()
        assert [each.wait(timeout=150) for each in bots] == [0, 0]
    finally:
        for each in bots:
            each.kill()
            each.wait()
    standings = organiser.get("tournaments/cup/standings/")
    assert standings["final"]
    assert [row["played"] for row in standings["standings"]] == [2] * 4
    assert Round.objects.filter(entrant__bot="remote").exists()
