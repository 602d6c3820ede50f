"""Keep what this version writes: `python -m tests.releases.store NAME`. It needs Chromium.

A set has a database and its queue, a backup, an archive of each tournament, and what a phone keeps.
"""

import gzip
import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.stack.deployment import ROOT, Deployment
from tests.releases.phones import chromium, leave_rounds_waiting, open_pad
from tests.support.browsers import PHONE

HERE = Path(__file__).parent
KEY = "the key of the stored releases, which guards nothing at all"
DATABASES = ("roundkeeper.sqlite3", "queue.sqlite3")


def ask(deployment, call):
    """The answer of a function in `contents`, run on the deployment's database."""
    code = f"import json, sys; sys.path.append({str(ROOT)!r}); from tests.releases import contents; "
    return json.loads(deployment.python(f"{code}print(json.dumps(contents.{call}))"))


def store(folder, browser):
    folder.mkdir()
    with TemporaryDirectory() as scratch:
        deployment = Deployment(Path(scratch), ROUNDKEEPER_SECRET_KEY=KEY)
        deployment.run("migrate")
        expected = ask(deployment, "build()")
        _write(folder / "expected.json", expected)
        with closing(deployment):
            _write(folder / "phone.json", _phone_with_drafts(browser, deployment.web(), expected["pad"]))
        deployment.run("backup", folder / "roundkeeper.backup")
        ask(deployment, f"export({str(folder.resolve())!r})")
        for name in DATABASES:
            with closing(sqlite3.connect(deployment.home / name)) as database:
                database.execute("PRAGMA journal_mode=DELETE")
                (folder / f"{name}.gz").write_bytes(gzip.compress(database.serialize()))


def _phone_with_drafts(browser, web, pad):
    with closing(browser.new_context(base_url=web.url, **PHONE)) as context:
        page = context.new_page()
        open_pad(page, pad["link"], pad["match"])
        leave_rounds_waiting(page)
        cookies = {each["name"]: each["value"] for each in context.cookies()}
        kept = {"cookies": cookies, "storage": page.evaluate("({ ...localStorage })")}
    web.stop()
    return kept


def _write(path, value):
    path.write_text(json.dumps(value, indent=1) + "\n")


if __name__ == "__main__":
    with chromium() as browser:
        store(HERE / sys.argv[1], browser)
