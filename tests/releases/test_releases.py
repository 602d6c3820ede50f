"""What every release stored still opens, whole, and replays to the same standings."""

import gzip
import json
import sqlite3
from contextlib import closing

import pytest

from benchmarks.stack.processes import wait_for
from tests.factories import history, make_organiser
from tests.releases import club_contents, contents
from tests.releases.phones import finish_waiting_rounds
from tests.releases.store import HERE, KEY, ask
from tests.support.browsers import PHONE
from tournaments.models import Tournament
from tournaments.services.archives import import_archive

RELEASES = sorted(path.parent.name for path in HERE.glob("*/expected.json"))
every_release = pytest.mark.parametrize("release", RELEASES, indirect=True)
WITH_A_PHONE = [name for name in RELEASES if (HERE / name / "phone.json").exists()]


@pytest.fixture
def release(request):
    return HERE / request.param


def expected(release):
    return json.loads((release / "expected.json").read_text())


def check(deployment, release, **instead):
    stored = expected(release) | instead
    later = ("club", "archived", "messages") if "keys" in stored else ()
    assert ask(deployment, f"opened({stored['token']!r}, {stored.get('keys')!r})") == {
        "standings": stored["standings"],
        "holder": "P3",
        **{name: stored[name] for name in later},
    }


def migrated(release, deployment):
    deployment.home.mkdir()
    for packed in release.glob("*.sqlite3.gz"):
        (deployment.home / packed.stem).write_bytes(gzip.decompress(packed.read_bytes()))
    deployment.run("migrate")
    return deployment


@every_release
@pytest.mark.slow
def test_its_database_migrates(release, new_deployment):
    check(migrated(release, new_deployment(ROUNDKEEPER_SECRET_KEY=KEY)), release)


@pytest.mark.slow
@pytest.mark.parametrize("release", WITH_A_PHONE, indirect=True)
def test_its_queued_tasks_run_and_its_phone_hands_in_its_drafts(release, new_deployment, browser):
    deployment = migrated(release, new_deployment(ROUNDKEEPER_SECRET_KEY=KEY))
    # No scheduler runs, so no sweep makes up for a task that fails.
    deployment.worker()
    web, match = deployment.web(), expected(release)["pad"]["match"]
    kept = json.loads((release / "phone.json").read_text())
    storage = [{"name": name, "value": value} for name, value in kept["storage"].items()]
    state = {"origins": [{"origin": web.url, "localStorage": storage}]}
    with closing(browser.new_context(storage_state=state, **PHONE)) as phone:
        phone.add_cookies([{"name": name, "value": v, "url": web.url} for name, v in kept["cookies"].items()])
        page = phone.new_page()
        page.goto(f"{web.url}/play/m/{match}/")
        chips = finish_waiting_rounds(page)

    assert [each["chips"] for each in web.get(f"/api/v1/matches/{match}/record/").json()["rounds"]] == chips
    wait_for(lambda: web.get("/api/v1/tournaments/queued/standings/").json()["final"], "the queued bots")
    assert "Traceback" not in deployment.logs


@pytest.mark.slow
def test_a_dispute_that_was_open_in_the_first_release_is_listed_after_migrating(new_deployment):
    deployment = new_deployment(ROUNDKEEPER_SECRET_KEY=KEY)
    deployment.home.mkdir()
    path = deployment.home / "roundkeeper.sqlite3"
    path.write_bytes(gzip.decompress((HERE / "0.1.0" / "roundkeeper.sqlite3.gz").read_bytes()))
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        [(entrant,)] = database.execute(
            "SELECT entrant_id FROM tournaments_seat WHERE match_id = 1 AND number = 2"
        )
        # The second is an organiser's.
        disputes = [("I had 30", entrant, 1), ("Recount", None, 2)]
        database.executemany(
            "UPDATE tournaments_match SET status = 'disputed', dispute = ?, disputed_by_id = ? WHERE id = ?",
            disputes,
        )

    deployment.run("migrate")

    with closing(sqlite3.connect(path)) as database:
        listed = "SELECT reason, entrant_id, match_id FROM tournaments_dispute WHERE settled_at IS NULL"
        assert sorted(database.execute(listed)) == disputes


@every_release
@pytest.mark.slow
def test_its_backup_restores(release, new_deployment):
    deployment = new_deployment()
    deployment.run("restore", release / "roundkeeper.backup")
    check(deployment, release, messages=[])


@every_release
def test_its_archives_import(release, db):
    organiser = make_organiser()
    for archive in release.glob("*.json.gz"):
        import_archive(actor=organiser, club=organiser.user.clubs.get(), data=archive.read_bytes(), slug="")
    assert contents.standings() == expected(release)["standings"]
    assert "Points: -0.5 for P2" in history(Tournament.objects.get(slug="sheet"))
    if archived := expected(release).get("archived"):
        assert club_contents.archived() == archived
