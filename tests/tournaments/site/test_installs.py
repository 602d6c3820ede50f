"""Roundkeeper installed as a user would install it, and run far from the checkout."""

import re
import subprocess
import sys
import zipfile

import pytest

from benchmarks.stack.deployment import ROOT
from benchmarks.stack.processes import wait_for

pytestmark = pytest.mark.installs


def pip(python, *arguments):
    subprocess.run([python, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments], check=True)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    pip(sys.executable, "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """An empty environment, without the test tools that could hide a missing dependency."""
    folder = tmp_path_factory.mktemp("environment")
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    return folder / "bin"


def test_the_wheel_holds_every_file_of_the_packages(wheel):
    listing = ["git", "ls-files", "-z", "games", "roundkeeper", "scoring", "seeds", "tournaments"]
    tracked = subprocess.check_output(listing, cwd=ROOT, text=True).split("\0")[:-1]

    with zipfile.ZipFile(wheel) as packed:
        assert set(tracked) - set(packed.namelist()) == set()


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_installed_demo_plays_to_the_end(source, wheel, programs, new_deployment):
    pip(programs / "python", "uninstall", "--yes", "roundkeeper")
    address = wheel if source == "wheel" else f"git+{ROOT.as_uri()}"
    pip(programs / "python", "install", "--constraint", ROOT / "constraints.txt", address)

    demo = new_deployment(program=[programs / "roundkeeper"]).serve(command="demo")

    for slug in ("demo-chips", "demo-swap"):
        path = f"/api/v1/tournaments/{slug}/standings/"
        wait_for(lambda path=path: demo.get(path).json()["final"], f"{slug} to end")
    page = demo.get("/t/demo-chips/")
    assert page.status_code == 200
    assert {demo.status(path) for path in re.findall(r'"(/static/[^"]+)"', page.text)} == {200}
    german = demo.get("/t/demo-chips/", headers={"Accept-Language": "de"})
    assert "Rangliste" in german.text
    assert "Enregistrement" in demo.get("/words/fr.js").text
    username, password = re.findall(r"Organiser's (?:username|password) +(\S+)", demo.output)
    assert demo.sign_in(username, password).status_code == 302
    assert demo.stop() == 0
    assert demo.status("/healthz") is None


@pytest.fixture(scope="module")
def installers(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installers")
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    pip(folder / "bin" / "python", "install", "pipx>=1.7,<2", "uv>=0.8,<1")
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
@pytest.mark.parametrize("line", ["uvx --from", "pipx run --spec"])
def test_one_line_installs_it_and_offers_the_first_account(
    line, source, wheel, installers, new_deployment, monkeypatch
):
    monkeypatch.setattr("benchmarks.stack.deployment.PATIENCE_SECONDS", 600)
    tool, *options = line.split()
    address = wheel if source == "wheel" else f"git+{ROOT.as_uri()}"
    deployment = new_deployment(
        program=[installers / "bin" / tool, *options, address, "roundkeeper"],
        UV_CACHE_DIR=str(installers / "uv"),
        PIPX_HOME=str(installers / "pipx"),
    )
    deployment.run("--version")

    server = deployment.serve("--host", "127.0.0.1", command="start")

    page = server.get(re.findall(r"/admin/welcome/\w+/", server.output)[0])
    assert "Welcome to Roundkeeper" in page.text
    assert {server.status(path) for path in re.findall(r'"(/static/[^"]+)"', page.text)} == {200}
    assert server.stop() == 0
