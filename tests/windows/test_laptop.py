"""An organiser's day on a Windows laptop, with every process real."""

import json
import re
import shutil
import subprocess
import sys
from functools import partial

import psutil
import pytest
import requests

from benchmarks.stack.deployment import ROOT, Web
from benchmarks.stack.processes import free_port, is_alive, wait_for

# Wine starts a process slowly, and on a busy machine very slowly.
PATIENCE_SECONDS = 900
# Joins another process's console, and sends all that are on it what the keys would.
PRESS_CTRL_C = """
import ctypes, sys
windows = ctypes.WinDLL("kernel32", use_last_error=True)
windows.FreeConsole()
windows.SetConsoleCtrlHandler(None, True)
done = windows.AttachConsole(int(sys.argv[1])) and windows.GenerateConsoleCtrlEvent(0, 0)
sys.exit(0 if done else ctypes.get_last_error())
"""


class InAConsole(Web):
    """As a person starts it: in a console of its own, and tied to no supervisor."""

    def start(self):
        with self.log.open("ab") as log:
            streams = {"stdin": subprocess.PIPE, "stdout": log, "stderr": log}
            flags = subprocess.CREATE_NO_WINDOW
            self.popen = subprocess.Popen(self.arguments, creationflags=flags, **streams, **self.options)
        return self


@pytest.fixture
def laptop(new_deployment, monkeypatch):
    monkeypatch.setattr("benchmarks.stack.deployment.PATIENCE_SECONDS", PATIENCE_SECONDS)
    laptop = new_deployment()
    # `scripts\test` sets this, and nothing does for an organiser.
    laptop.env.pop("PYTHONUTF8", None)
    return laptop


def start(laptop, *arguments):
    port = free_port()
    log = laptop.folder / f"{port}.log"
    server = InAConsole([*arguments, "--port", port], port=port, log=log, env=laptop.env, cwd=laptop.folder)
    laptop.processes.append(server)
    server.start()
    wait_for(
        lambda: not server.running or "Ctrl-C" in server.output, "the addresses", seconds=PATIENCE_SECONDS
    )
    server.wait_until_ready()
    return server


def family(server):
    return psutil.Process(server.popen.pid).children(recursive=True)


def standings(server, slug):
    answer = server.get(f"/api/v1/tournaments/{slug}/standings/")
    assert answer.status_code == 200
    return answer.json()


def test_the_demo_is_played_backed_up_stopped_restored_and_served_again(laptop):
    demo = start(laptop, sys.executable, ROOT / "scripts" / "windows.py", "demo")
    for page in ("/", "/t/demo-night/", "/t/demo-night/seating/", "/static/site/js/live.js"):
        assert demo.get(page).status_code == 200, page
    assert "javascript" in demo.get("/static/player/js/pad.js").headers["Content-Type"]
    wait_for(lambda: demo.status("/readyz") == 200, "a heartbeat", seconds=PATIENCE_SECONDS)
    account = json.loads(laptop.run("organiser", "ada", "--club", "Клуб 🎲", "--json").stdout)
    assert demo.sign_in("ada", account["password"]).status_code == 302
    with requests.Session() as session:
        session.trust_env = False
        stream = session.get(f"{demo.url}/api/v1/tournaments/demo-night/stream/", stream=True, timeout=60)
        assert b"event: standings" in stream.iter_lines(chunk_size=1)
    for slug in ("demo-chips", "demo-swap"):
        wait_for(
            lambda slug=slug: standings(demo, slug)["final"], f"the bots of {slug}", seconds=PATIENCE_SECONDS
        )
    played = standings(demo, "demo-swap")["standings"]

    laptop.run("backup", "friday.backup")
    restore = partial(laptop.run, "restore", "friday.backup", "--replace")
    assert "is running" in restore(status=1).stderr
    assert "already in use" in laptop.run("serve", "--port", demo.port, status=1).stderr

    everyone = family(demo)
    assert len(everyone) >= 4
    subprocess.run([sys.executable, "-c", PRESS_CTRL_C, str(demo.popen.pid)], check=True)
    assert demo.popen.wait(30) == 0
    wait_for(lambda: not any(map(is_alive, everyone)), "every process to end", seconds=15)
    assert "Traceback" not in demo.output
    assert "WARNING" not in demo.output

    restore()
    server = start(laptop, *laptop.program, "serve")
    assert standings(server, "demo-swap")["standings"] == played

    # As the Task Manager would. The venv's python.exe only starts the real one, which is the supervisor.
    everyone = family(server)
    [*_, supervisor] = (each for each in everyone if "serve" in each.cmdline())
    supervisor.kill()
    wait_for(lambda: not any(map(is_alive, everyone)), "its processes to follow", seconds=30)


def test_the_launcher_starts_a_first_run_and_a_second_press_finds_it(laptop):
    launcher = ["cmd", "/c", ROOT / "Start on Windows.cmd"]
    server = start(laptop, *launcher, "--host", "127.0.0.1")
    [link] = re.findall(r"/admin/welcome/\w+/", server.output)
    assert "Welcome to Roundkeeper" in server.get(link).text

    laptop.program = launcher
    assert "running already" in laptop.run(input="").stdout


def test_the_launcher_says_what_is_missing(laptop):
    laptop.program = ["cmd", "/c", shutil.copy(ROOT / "Start on Windows.cmd", laptop.folder)]
    assert "Extract All" in laptop.run(status=1, input="\n").stdout

    shutil.copytree(ROOT / "scripts", laptop.folder / "scripts")
    laptop.env.pop("PYTHON", None)
    laptop.env.pop("WINEPATH", None)
    laptop.env["PATH"] = str(laptop.folder)
    assert "needs Python 3.11 or newer" in laptop.run(status=1, input="\n").stdout
