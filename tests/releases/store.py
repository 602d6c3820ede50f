"""Store this version's database, backup and archives: `python -m tests.releases.store NAME`."""

import gzip
import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.stack.deployment import ROOT, Deployment

HERE = Path(__file__).parent
KEY = "the key of the stored releases, which guards nothing at all"


def ask(deployment, call):
    """The answer of a function in `contents`, run on the deployment's database."""
    code = f"import json, sys; sys.path.append({str(ROOT)!r}); from tests.releases import contents; "
    return json.loads(deployment.python(f"{code}print(json.dumps(contents.{call}))"))


def store(folder):
    folder.mkdir()
    with TemporaryDirectory() as scratch:
        deployment = Deployment(Path(scratch), ROUNDKEEPER_SECRET_KEY=KEY)
        deployment.run("migrate")
        expected = ask(deployment, "build()")
        (folder / "expected.json").write_text(json.dumps(expected, indent=1) + "\n")
        deployment.run("backup", folder / "roundkeeper.backup")
        for slug in expected["standings"]:
            deployment.run("export", slug, folder)
        with closing(sqlite3.connect(deployment.home / "roundkeeper.sqlite3")) as database:
            database.execute("PRAGMA journal_mode=DELETE")
            (folder / "roundkeeper.sqlite3.gz").write_bytes(gzip.compress(database.serialize()))


if __name__ == "__main__":
    store(HERE / sys.argv[1])
