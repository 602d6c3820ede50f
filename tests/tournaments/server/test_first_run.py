"""From a double-click to the first account."""

import os
import re
import shutil
import socket
import subprocess
import sys

import pytest

from benchmarks.stack.deployment import ROOT
from tests.support.skips import posix_only
from tournaments.server import addresses, desktop


@pytest.mark.parametrize(
    ("platform", "terminal", "variables", "container", "opens"),
    [
        ("linux", True, {"DISPLAY": ":0"}, False, True),
        ("linux", True, {"WAYLAND_DISPLAY": "wayland-0"}, False, True),
        ("darwin", True, {}, False, True),
        ("win32", True, {}, False, True),
        ("linux", True, {}, False, False),
        ("linux", True, {"DISPLAY": ":0"}, True, False),
        ("darwin", True, {"SSH_CONNECTION": "remote"}, False, False),
        ("win32", False, {}, False, False),
    ],
)
def test_a_browser_opens_only_for_someone_at_the_machine(
    monkeypatch, tmp_path, platform, terminal, variables, container, opens
):
    opened = []
    with monkeypatch.context() as patch:
        patch.setattr(desktop, "CONTAINER_MARKS", [tmp_path] if container else [])
        patch.setattr("webbrowser.open", opened.append)
        patch.setattr(os, "environ", variables)
        patch.setattr(sys.stdout, "isatty", lambda: terminal)
        patch.setattr(sys, "platform", platform)
        if thread := desktop.open_page("page"):
            thread.join()
    assert opened == ["page"] * opens


def test_a_port_that_another_program_has_is_passed_over():
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        assert addresses.free_port("127.0.0.1", range(taken, taken + 20)) > taken


@posix_only
@pytest.mark.parametrize("name", ["Start on Linux.sh", "Start on macOS.command"])
def test_a_launcher_says_when_python_is_missing(tmp_path, name):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    (tmp_path / "dirname").symlink_to(shutil.which("dirname"))
    launcher, env = shutil.copy(ROOT / name, tmp_path), {"PATH": str(tmp_path)}
    done = subprocess.run([launcher], env=env, input="", capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("Roundkeeper needs Python 3.11 or newer. Install it from")


@posix_only
@pytest.mark.slow
def test_start_prints_the_first_link_and_a_second_start_finds_the_server(new_deployment):
    deployment = new_deployment(ROUNDKEEPER_LOG_LEVEL="INFO")
    server = deployment.serve("--host", "127.0.0.1", command="start")
    [link] = re.findall(r"/admin/welcome/rkl_\w+/", server.output)
    assert "Welcome to Roundkeeper" in server.get(link).text
    assert server.output.count("rkl_") == 1
    assert "/admin/welcome/[hidden]/" in server.output

    assert f"running already. Open {server.url}/admin/welcome/" in deployment.run("start").stdout
    deployment.run("organiser", "ada")
    assert deployment.run("start").stdout.endswith(f"Open {server.url}/admin/\n")
    assert deployment.run("password", "ada").stdout.startswith(f"{server.url}/admin/welcome/")
