"""The toy game in the manual, as a package of its own, runs a tournament with no change to Roundkeeper."""

import json
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent

EVENING = """
import json
from django.test import Client
from tournaments.models import User
from tournaments.services.clubs.organisers import create_organiser

client = Client(SERVER_NAME="localhost")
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
seen["replay"] = client.get(f"/m/{match['id']}/").text
seen["set-up"] = client.get("/admin/new/set-up/?preset=club-night&game=high-roll").text
client.logout()
pad = client.post("/quick/", {"game": "high-roll", "high-roll-target": 1, "name1": "Ann", "name2": "Bo"}).url
seen["quick pad"] = client.get(pad).text
saved = {"version": 1, "number": 1, "round": {"dice": [1, 6]}}
seen["quick result"] = client.post(f"{pad}save/", saved, "application/json").json()["html"]
print(json.dumps(seen))
"""


def install_from_the_manual(folder):
    manual = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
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


def test_a_game_from_another_package_runs_a_tournament(tmp_path):
    install_from_the_manual(tmp_path)
    own = ("DATABASE_URL", "CELERY_BROKER_URL", "DJANGO_SETTINGS_MODULE")
    environment = {name: value for name, value in os.environ.items() if name not in own}
    environment |= {"PYTHONPATH": str(tmp_path), "ROUNDKEEPER_HOME": str(tmp_path / "home")}
    script = "from django.core.management import call_command; call_command('migrate', verbosity=0)" + EVENING
    command = [sys.executable, "manage.py", "shell", "--no-imports", "--command", script]
    ran = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    seen = json.loads(ran.stdout)
    assert 'name="dice.2"' in seen["pad"]
    assert seen["refusal"] == "Round 1: Seat 2's die must be a whole number from 1 to 6, not 7."
    assert (seen["standings"]["final"], seen["standings"]["standings"][0]["name"]) == (True, "Cy")
    assert "1, 2, 6" in seen["replay"]
    assert "Points to win" in seen["set-up"]
    assert 'name="dice.1"' in seen["quick pad"]
    assert "<bdi>Bo</bdi> wins" in seen["quick result"]
