"""What every release stored still opens, whole, and replays to the same standings."""

import gzip
import json
import sqlite3
from contextlib import closing

import pytest

from tests.factories import history, make_organiser
from tests.releases import contents
from tests.releases.store import HERE, KEY, ask
from tournaments.models import Tournament
from tournaments.services.archives import import_archive

RELEASES = sorted(path.parent for path in HERE.glob("*/expected.json"))
every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def expected(release):
    return json.loads((release / "expected.json").read_text())


def check(deployment, release):
    stored = expected(release)
    assert ask(deployment, f"opened({stored['token']!r})") == {
        "standings": stored["standings"],
        "holder": "P3",
    }


@every_release
def test_its_database_migrates(release, new_deployment):
    deployment = new_deployment(ROUNDKEEPER_SECRET_KEY=KEY)
    deployment.home.mkdir()
    database = gzip.decompress((release / "roundkeeper.sqlite3.gz").read_bytes())
    (deployment.home / "roundkeeper.sqlite3").write_bytes(database)
    deployment.run("migrate")
    check(deployment, release)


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
def test_its_backup_restores(release, new_deployment):
    deployment = new_deployment()
    deployment.run("restore", release / "roundkeeper.backup")
    check(deployment, release)


@every_release
def test_its_archives_import(release, db):
    organiser = make_organiser()
    for archive in release.glob("*.json.gz"):
        import_archive(actor=organiser, club=organiser.user.clubs.get(), data=archive.read_bytes(), slug="")
    assert contents.standings() == expected(release)["standings"]
    assert "Points: -0.5 for P2" in history(Tournament.objects.get(slug="sheet"))
