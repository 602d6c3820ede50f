"""What docs/api.md shows, run as it stands there."""

import os
import re
import subprocess
import sys
from pathlib import Path

from tests.factories import make_organiser
from tests.support.api import Api

MANUAL = Path(__file__).parents[3] / "docs" / "api.md"


def test_the_client_runs_a_tournament_against_a_live_server(live_server, transactional_db):
    (client,) = re.findall(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    command = [sys.executable, "-I", "-S", "-c", client, live_server.url, Api.of(make_organiser()).token]
    run = subprocess.run(
        command, capture_output=True, text=True, timeout=60, env=os.environ | {"no_proxy": "*"}
    )
    assert (run.returncode, run.stderr) == (0, "")
    ranks, names, points = zip(*map(str.split, run.stdout.splitlines()), strict=True)
    assert (ranks, points) == (("1", "2", "3", "4"), ("7", "7", "1", "1"))
    assert "Ann" in names[:2]
    assert "Di" in names[2:]
