"""The compose file, checked by Compose itself and run as local processes, since no engine is assumed."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from itertools import cycle
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
import pytest
import yaml

from benchmarks.stack.deployment import ROOT, Web
from benchmarks.stack.processes import free_port, wait_for

GIVEN = {
    "ROUNDKEEPER_URL": "http://games.test",
    "ROUNDKEEPER_SECRET_KEY": "k" * 64,
    "POSTGRES_PASSWORD": "p" * 64,
}


def read_compose(**variables):
    if shutil.which("docker-compose"):
        program = ["docker-compose"]
    elif shutil.which("docker") and not subprocess.run(["docker", "compose"], capture_output=True).returncode:
        program = ["docker", "compose"]
    else:
        pytest.skip("needs Docker Compose: install it on the PATH (no engine is needed)")
    return subprocess.run(
        [
            *program,
            "--file",
            ROOT / "docker/compose.yaml",
            "--env-file",
            ROOT / "docker/.env.example",
            "config",
        ],
        env={name: os.environ[name] for name in ("PATH", "HOME")} | variables,
        capture_output=True,
        text=True,
    )


@pytest.fixture(scope="module")
def services():
    done = read_compose(**GIVEN)
    assert done.returncode == 0, done.stderr
    return yaml.safe_load(done.stdout)["services"]


@pytest.mark.parametrize("variable", GIVEN)
def test_there_is_no_default_secret_or_address(variable):
    done = read_compose(**{name: value for name, value in GIVEN.items() if name != variable})

    assert done.returncode != 0
    assert variable in done.stderr


def test_only_the_web_server_is_published_and_all_that_lasts_is_watched(services):
    assert [name for name, service in services.items() if "ports" in service] == ["web"]
    assert [name for name, service in services.items() if "healthcheck" not in service] == ["migrate"]


def test_the_image_copies_every_package_and_drops_root():
    dockerfile = (ROOT / "docker/Dockerfile").read_text()
    copied = {
        name for line in re.findall(r"^COPY (?!--from)(.+)", dockerfile, re.M) for name in line.split()[:-1]
    }
    packages = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["hatch"]["build"]["targets"][
        "wheel"
    ]

    assert all((ROOT / name).exists() for name in copied)
    assert set(packages["packages"]) <= copied
    assert re.findall(r"^USER (.+)", dockerfile, re.M) == ["10001"]


@pytest.mark.slow
def test_two_web_servers_and_two_workers_run_an_event(services, new_deployment, postgresql, redis_server):
    def local(text, web_port=None):
        """Only addresses change: each container's name and port become a loopback one."""
        text = text.replace("@postgres:", "@127.0.0.1:").replace("//redis:", "//127.0.0.1:")
        ports = {"5432": postgresql.port, "6379": redis_server.port, "8000": web_port, "0.0.0.0": "127.0.0.1"}
        return re.sub(r"\b(5432|6379|8000|0\.0\.0\.0)\b", lambda found: str(ports[found[1]]), text)

    def command(name, port=None):
        assert services[name]["environment"] == environment
        return [local(part, port) for part in services[name]["command"]]

    def is_healthy(name, port=None):
        check = [local(part, port) for part in services[name]["healthcheck"]["test"][1:]]
        return subprocess.run(check, env=deployment.env, capture_output=True).returncode == 0

    owner = services["postgres"]["environment"]["POSTGRES_USER"]
    with psycopg.connect(postgresql.url, autocommit=True) as connection:
        connection.execute(f"CREATE USER {owner}")
        connection.execute(f"CREATE DATABASE {owner} OWNER {owner}")
    environment = services["web"]["environment"]
    deployment = new_deployment(
        program=(), **{name: local(value) for name, value in environment.items() if value}
    )
    programs = [Path(sys.executable).parent, postgresql.programs, os.environ["PATH"]]
    deployment.env |= {"PATH": os.pathsep.join(map(str, programs)), "no_proxy": "*"}
    assert is_healthy("postgres")
    assert is_healthy("redis")

    deployment.run(*command("migrate"))
    assert not is_healthy("worker")
    webs = [
        deployment.start(*command("web", port), kind=Web, port=port) for port in (free_port(), free_port())
    ]
    for name in ("worker", "worker", "scheduler"):
        deployment.start(*command(name))
    token = json.loads(deployment.run("roundkeeper", "organiser", "ada", "--json").stdout)["token"]
    for web in webs:
        assert is_healthy("web", web.wait_until_ready().port)

    link = play_a_heat(webs, token)

    assert is_healthy("worker")
    assert all(process.running for process in deployment.processes)
    logs = "".join(process.output for process in deployment.processes)
    assert "GET /p/[hidden]/" in logs
    for secret in (token, link.split("/")[-2], GIVEN["POSTGRES_PASSWORD"], "Traceback"):
        assert secret not in logs


def play_a_heat(webs, token):
    """Bots play a heat that is set up through each web server in turn. Return an entrant's link."""
    turns = cycle(webs)

    def post(path, **body):
        answer = next(turns).request("POST", f"/api/v1/tournaments/{path}", token=token, json=body)
        assert answer.status_code in (200, 201), answer.text
        return answer.json()

    def standings(web):
        return web.get("/api/v1/tournaments/cup/standings/").json()

    post("", name="Cup", slug="cup", game="swap", stages=[{"format": "swiss", "table_size": 3, "heats": 1}])
    for number in range(12):
        post("cup/entrants/", name=f"Bot {number}", bot="greedy")
    post("cup/heats/", publish=True)
    link = post("cup/entrants/", name="Latecomer")["link"]
    assert link.startswith("http://games.test/p/")
    webs[0].get(urlsplit(link).path)

    first, second = webs
    # Read now, so that the second server has an earlier body which it might go on serving.
    standings(second)
    wait_for(lambda: standings(first)["final"], "the bots to finish")
    assert standings(second) == standings(first)
    assert sum(row["played"] for row in standings(second)["standings"]) == 12
    return link
