"""The toy game in the manual, as a package of its own, gets all that a built-in game has."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent

EVENING = """
import json
from django.core.management import call_command
from django.test import Client
from tournaments.models import User
from tournaments.services.clubs.organisers import create_organiser

call_command("migrate", verbosity=0)
client = Client(SERVER_NAME="localhost", HTTP_ACCEPT_LANGUAGE=language)
token = create_organiser(username="ada")[1]

def send(method, path, body):
    headers = {"Authorization": f"Bearer {token}"}
    return getattr(client, method)(f"/api/v1/{path}", body, "application/json", headers=headers).json()

stages = [{"format": "knockout"}]
send("post", "tournaments/", {"name": "Toy", "game": "high-roll", "confirmation": "none", "stages": stages})
for name in ("Ann", "Bo", "Cy"):
    send("post", "tournaments/toy/entrants/", {"name": name})
(match,) = send("post", "tournaments/toy/heats/", {"publish": True})["matches"]
client.force_login(User.objects.get(), "django.contrib.auth.backends.ModelBackend")
seen = {"pad": client.get(f"/play/m/{match['id']}/").text}
seen["refusal"] = send("put", f"matches/{match['id']}/rounds/1/", {"dice": [1, 7, 1]})["errors"][0]["detail"]
for number in (1, 2):
    send("put", f"matches/{match['id']}/rounds/{number}/", {"dice": ["1", "2", "6"]})
seen["standings"] = client.get("/api/v1/tournaments/toy/standings/").json()
send("post", "seasons/", {"name": "Spring", "tournaments": ["toy"], "points": [10, 6, 3]})
seen["season"] = client.get("/api/v1/seasons/spring/standings/").json()["standings"][0]
seen["season page"] = client.get("/s/spring/").text
seen["words"] = client.get("/words/fr.js").text
seen["replay"] = client.get(f"/m/{match['id']}/").text
seen["set-up"] = client.get("/admin/new/set-up/?preset=club-night&game=high-roll").text
client.logout()
seen["quick form"] = client.get("/quick/?game=high-roll").text
pad = client.post("/quick/", {"game": "high-roll", "high-roll-target": 1, "name1": "Ann", "name2": "Bo"}).url
seen["quick pad"] = client.get(pad).text
saved = {"version": 1, "number": 1, "round": {"dice": [1, 6]}}
seen["quick result"] = client.post(f"{pad}save/", saved, "application/json").json()["html"]
print(json.dumps(seen))
"""

FRENCH = {
    "Points to win": "Points pour gagner",
    "{seat}'s die": "Le dé de {seat}",
    "What did each player throw?": "Qu’a lancé chaque joueur ?",
    "Throw again": "Relancer",
}


def install_from_the_manual(folder):
    manual = (ROOT / "docs/adding-a-game.md").read_text(encoding="utf-8")
    for name, text in re.findall(r"^`(\S+)`\n\n```\w+\n(.*?)^```", manual, re.MULTILINE | re.DOTALL):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    project = tomllib.loads((folder / "pyproject.toml").read_text())["project"]
    ((group, points),) = project["entry-points"].items()
    metadata = folder / "high_roll-1.0.dist-info"
    metadata.mkdir()
    (metadata / "METADATA").write_text(f"Name: {project['name']}\nVersion: {project['version']}\n")
    lines = [f"[{group}]", *(f"{name} = {target}" for name, target in points.items())]
    (metadata / "entry_points.txt").write_text("\n".join(lines))


def roundkeeper(folder, *arguments):
    """Run a command in the game's folder, with the game installed."""
    own = ("DATABASE_URL", "CELERY_BROKER_URL", "DJANGO_SETTINGS_MODULE")
    environment = {name: value for name, value in os.environ.items() if name not in own}
    environment |= {"PYTHONPATH": str(folder), "ROUNDKEEPER_HOME": str(folder / "home")}
    command = [sys.executable, ROOT / "manage.py", *arguments]
    ran = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    return ran.stdout


def evening(folder, language):
    script = f"language = {language!r}{EVENING}"
    return json.loads(roundkeeper(folder, "shell", "--no-imports", "--command", script))


@pytest.mark.slow
def test_a_game_from_another_package_runs_a_tournament_a_season_and_a_quick_match(tmp_path):
    install_from_the_manual(tmp_path)
    seen = evening(tmp_path, "en")
    assert 'name="dice.2"' in seen["pad"]
    assert seen["refusal"] == "Round 1: Seat 2's die must be a whole number from 1 to 6, not 7."
    assert (seen["standings"]["final"], seen["standings"]["standings"][0]["name"]) == (True, "Cy")
    assert "1, 2, 6" in seen["replay"]
    assert "Points to win" in seen["set-up"]
    assert 'name="dice.1"' in seen["quick pad"]
    assert "<bdi>Bo</bdi> wins" in seen["quick result"]
    assert "Points to win" in seen["quick form"]
    assert (seen["season"]["name"], seen["season"]["points"]) == ("Cy", 10)
    assert "Cy" in seen["season page"]


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("xgettext"), reason="needs GNU gettext")
def test_it_speaks_french_from_a_catalogue_of_its_own(tmp_path):
    install_from_the_manual(tmp_path)
    with (tmp_path / "high_roll/templates/games/high-roll/pad.html").open("a") as pad:
        pad.write('<p>{% translate "What did each player throw?" %}</p>')
    script = tmp_path / "high_roll/static/games/high-roll/options.js"
    script.parent.mkdir(parents=True)
    script.write_text('import { gettext } from "../../site/js/words.js";\ngettext("Throw again");\n')
    roundkeeper(tmp_path, "translations", "high_roll/locale", "--add", "fr")
    for catalogue in tmp_path.glob("high_roll/locale/fr/LC_MESSAGES/*.po"):
        text = catalogue.read_text(encoding="utf-8")
        for english, french in FRENCH.items():
            text = text.replace(f'msgid "{english}"\nmsgstr ""', f'msgid "{english}"\nmsgstr "{french}"')
        catalogue.write_text(text, encoding="utf-8")
    roundkeeper(tmp_path, "translations", "high_roll/locale")

    seen = evening(tmp_path, "fr")

    assert "Qu’a lancé chaque joueur ?" in seen["pad"]
    assert "Points pour gagner" in seen["set-up"]
    assert "Points pour gagner" in seen["quick form"]
    assert "Le dé de " in seen["refusal"]
    assert "Relancer" in seen["words"]
