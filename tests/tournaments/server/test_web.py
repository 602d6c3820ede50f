"""The real web server, at a venue and behind a proxy."""

import json
import subprocess
import sys

import pytest
from django.contrib.auth.hashers import PBKDF2PasswordHasher

from benchmarks.stack.deployment import ROOT


@pytest.fixture
def _ada(django_user_model):
    password = PBKDF2PasswordHasher().encode("right", "salt", iterations=1)
    django_user_model.objects.create(username="ada", password=password, is_staff=True)


@pytest.mark.usefixtures("_ada")
def test_signing_in_works_over_plain_http(deployment):
    deployment.env["ROUNDKEEPER_URL"] = venue = "http://192.168.1.20:8000"
    web = deployment.web()

    answer = web.sign_in("ada", "right", origin=venue)

    assert answer.status_code == 302
    assert "Secure" not in answer.headers["Set-Cookie"]
    assert answer.headers["Referrer-Policy"] == "strict-origin"
    assert "Strict-Transport-Security" not in answer.headers
    assert web.get("/admin/login/", headers={"Host": "elsewhere.test"}).status_code == 400


@pytest.mark.usefixtures("_ada")
@pytest.mark.slow
def test_behind_https_the_deployment_checks_are_clean_and_signing_in_works(deployment):
    deployment.env["ROUNDKEEPER_URL"] = site = "https://games.test"
    assert "no issues (1 silenced)" in deployment.run("check", "--deploy", "--fail-level=DEBUG").stdout
    web = deployment.web()

    answer = web.sign_in("ada", "right", origin=site, headers={"X-Forwarded-Proto": "https"})

    assert answer.status_code == 302
    assert "Secure" in answer.headers["Set-Cookie"]
    assert answer.headers["Strict-Transport-Security"] == "max-age=31536000; includeSubDomains"
    assert web.get("/admin/").headers["Location"] == "https://games.test/admin/"


def test_a_body_may_come_in_chunks_and_a_large_one_gets_its_answer(deployment):
    web = deployment.web()

    def verify(data):
        return web.request("POST", "/api/v1/verify/", data=data, headers={"Content-Type": "application/json"})

    assert verify(iter([b'{"game": "score-sheet", ', b'"players": 2, "rounds": []}'])).json()["valid"] is True
    assert verify(iter([b" " * 300_000])).status_code == 411
    assert verify(b" " * 20_000_000).status_code == 413


def test_postgresql_going_away_is_a_503_until_it_is_back(new_deployment, postgresql):
    deployment = new_deployment(DATABASE_URL=postgresql.url)
    token = json.loads(deployment.run("organiser", "ada", "--json").stdout)["token"]
    web = deployment.web()
    link = f"/p/1-{'0' * 32}/"
    usual = web.status(link)
    assert usual == 404

    postgresql.kill()

    page, api = web.get(link), web.get("/api/v1/tournaments/", token=token)
    assert (page.status_code, api.status_code, web.status("/healthz")) == (503, 503, 200)
    assert "Back in a moment" in page.text
    assert api.json()["errors"][0]["code"] == "database_unavailable"
    assert web.get("/readyz").json()["database"] is False
    assert deployment.run("backup", status=1).stderr.startswith("The database is not answering")
    assert "Traceback" not in web.output

    postgresql.start().wait_until_ready()

    assert (web.status(link), web.get("/api/v1/tournaments/", token=token).status_code) == (usual, 200)


@pytest.mark.slow
@pytest.mark.parametrize(
    "code",
    [
        "from tournaments.site.asgi import application",
        "import tournaments.site, tournaments.server.web as web; web._load_application(1)",
    ],
    ids=["under another ASGI server", "spawned, as on Windows and macOS"],
)
def test_the_front_loads_in_a_process_that_has_not_set_django_up(new_deployment, code):
    subprocess.run([sys.executable, "-c", code], env=new_deployment().env, cwd=ROOT, check=True)
