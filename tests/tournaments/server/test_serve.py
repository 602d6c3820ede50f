"""`roundkeeper serve`, with every process real."""

import signal

import psutil
import pytest

from benchmarks.stack.processes import is_alive, wait_for
from tests.support.skips import posix_only

pytestmark = posix_only


def family(server):
    return psutil.Process(server.popen.pid).children(recursive=True)


def child(server, command):
    children = psutil.Process(server.popen.pid).children()
    return next((each for each in children if is_alive(each) and command in each.cmdline()), None)


@pytest.mark.slow
def test_a_first_run_serves_outlasts_its_children_and_stops_on_ctrl_c(new_deployment):
    deployment = new_deployment()
    (deployment.folder / "games").mkdir()
    (deployment.folder / "games" / "__init__.py").write_text("raise SystemExit('the wrong games')")

    server = deployment.serve()

    assert f"Roundkeeper is running at {server.url}/" in server.output
    assert "roundkeeper organiser NAME" in server.output
    logo = server.get("/static/site/logo.svg")
    assert logo.status_code == 200
    assert "stale-while-revalidate" in logo.headers["Cache-Control"]
    missing = server.get("/no/such/page/")
    assert missing.status_code == 404
    assert "DEBUG" not in missing.text
    wait_for(lambda: server.status("/readyz") == 200, "a heartbeat")
    assert child(server, "worker").nice() > child(server, "web").nice()
    assert "WARNING" not in server.output

    web = child(server, "web")
    orphans = web.children()
    web.kill()
    wait_for(lambda: not any(map(is_alive, orphans)), "the old web server to go")
    wait_for(lambda: server.status("/healthz") == 200, "a new web server")
    assert "The web process ended with status -9" in server.output

    everyone = family(server)
    server.send(signal.SIGINT)
    assert server.popen.wait(30) == 0
    assert not any(map(is_alive, everyone))
    assert "Traceback" not in server.output


@pytest.mark.slow
def test_no_child_outlives_a_killed_supervisor(deployment):
    server = deployment.serve()
    everyone = family(server)
    assert len(everyone) >= 4

    server.popen.kill()

    wait_for(lambda: not any(map(is_alive, everyone)), "the children to end", seconds=20)
    assert server.status("/healthz") is None
