import gzip
import json
import os
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from tests.factories import Event, fresh
from tests.releases import contents
from tests.support.receivers import read_all_news, send_everything
from tournaments.models import Club, Match
from tournaments.server.backups import saving
from tournaments.server.backups.contents import tables
from tournaments.server.backups.restoring import restore
from tournaments.server.home import read_secret_key
from tournaments.server.schema import is_migrated, latest_migrations
from tournaments.services.base.tokens import entrant_token
from tournaments.services.clubs.sheets import save_sheet
from tournaments.services.webhooks.managing import add_webhook

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def event(settings, tmp_path):
    settings.HOME = tmp_path
    event = Event(7)
    event.enter('Zoë 🎲 \\ "مريم"')
    event.play_heat("P3")
    save_sheet(actor=event.organiser, club=event.tournament.club, options={"title": "Go", "sum": 0.5})
    return event


def everything():
    """Every row, with versions and revisions counted from where a restore would start them."""
    found = {table: list(model._base_manager.order_by("pk").values()) for table, model in tables().items()}
    for match in found["tournaments_match"]:
        del match["version"]
    for revision in found["tournaments_revision"]:
        counters = [name for name in revision if name != "tournament_id"]
        lowest = min(revision[name] for name in counters)
        revision.update({name: revision[name] - lowest for name in counters})
    return found


def backup():
    saving.save(file := BytesIO())
    return file.getvalue()


def with_header(data, **changes):
    header, rest = gzip.decompress(data).split(b"\n", 1)
    return gzip.compress(json.dumps(json.loads(header) | changes).encode() + b"\n" + rest)


def without(data, text):
    return gzip.compress(
        b"".join(line for line in gzip.decompress(data).splitlines(True) if text not in line)
    )


def test_every_row_and_the_key_come_back_and_play_goes_on(event, tmp_path, settings):
    before = everything()
    call_command("backup", str(tmp_path))
    [file] = tmp_path.glob("roundkeeper-*.backup")
    event.play_heat("P5")

    call_command("restore", str(file), replace=True)

    assert everything() == before
    assert read_secret_key(tmp_path) == settings.SECRET_KEY
    assert file.stat().st_mode & 0o777 == (0o600 if os.name == "posix" else 0o666)
    assert [match.status for match in event.play_heat()] == [Match.Status.CONFIRMED] * 2


def test_a_restore_sends_nothing_that_was_waiting_and_all_that_follows(event, receiver):
    add_webhook(actor=event.organiser, club=event.tournament.club, url=receiver.url)
    first, second = event.seat()
    read_all_news()
    event.score(first)
    restore(BytesIO(backup()), replace=True)
    event.score(fresh(second))
    send_everything()
    assert [each.json["data"].get("match") for each in receiver.heard] == [second.pk]


def test_a_backup_is_of_one_instant_and_holds_no_result_up(event):
    matches = event.seat()
    before = everything()

    def enter_a_result():
        event.score(matches[0])
        connection.close()

    def between_tables(execute, sql, *rest):
        if 'FROM "tournaments_round"' in sql:
            with ThreadPoolExecutor() as elsewhere:
                elsewhere.submit(enter_a_result).result()
        return execute(sql, *rest)

    with connection.execute_wrapper(between_tables):
        data = backup()
    assert everything() != before

    restore(BytesIO(data), replace=True)

    assert everything() == before


def test_a_refused_restore_names_the_cause_and_changes_nothing(event, settings):
    data = backup()
    event.play_heat()
    before = everything()
    settings.KEY_FROM_ENVIRONMENT = True

    for spoilt, replace, cause in [
        (data, False, "Add --replace"),
        (b"", True, "not a backup"),
        (b"name,email\n", True, "not a backup"),
        (gzip.compress(b"[1, 2]\n"), True, "not a backup"),
        (data[:-4], True, "cut short"),
        (without(data, b'{"total"'), True, "cut short"),
        (without(data, b'"table": "tournaments_round"'), True, "damaged"),
        (with_header(data, migrations=["tournaments.0099_later"], version="9.0"), True, "Roundkeeper 9.0"),
        (with_header(data, migrations=["axes.0009_add_session_hash"]), True, "damaged"),
        (with_header(data, secret_key="another"), True, "ROUNDKEEPER_SECRET_KEY"),
    ]:
        with pytest.raises(CommandError, match=cause):
            restore(BytesIO(spoilt), replace=replace)
        assert everything() == before


@pytest.mark.slow
def test_a_backup_with_older_tables_is_restored_and_then_migrated(event, new_deployment, tmp_path):
    older = [name for name in latest_migrations() if not name.startswith("axes.")] + [
        "axes.0008_accessfailurelog"
    ]
    (file := tmp_path / "old.backup").write_bytes(with_header(backup(), migrations=older))
    fresh = new_deployment()
    fresh.run("restore", file)
    code = "from tournaments import models; from tournaments.server.schema import is_migrated; "
    assert fresh.python(code + "print(is_migrated(), models.Round.objects.count())").split() == ["True", "2"]


@pytest.mark.slow
def test_a_released_backup_replaces_a_database_with_newer_tables(event):
    release = Path(contents.__file__).parent / "0.1.0"
    expected = json.loads((release / "expected.json").read_text())
    MigrationRecorder(connection).record_applied("tournaments", "9999_later")
    try:
        with pytest.raises(CommandError, match="into an empty one"):
            call_command("restore", str(release / "roundkeeper.backup"), replace=True)
    finally:
        MigrationRecorder(connection).record_unapplied("tournaments", "9999_later")

    call_command("restore", str(release / "roundkeeper.backup"), replace=True)

    assert is_migrated()
    assert contents.standings() == expected["standings"]


def test_a_backup_overwrites_nothing_but_a_backup(event, tmp_path_factory):
    tmp_path = tmp_path_factory.mktemp("files")
    call_command("export", event.tournament.slug, str(tmp_path))
    (tmp_path / "players.csv").write_text("Ada\n")
    (tmp_path / "nothing.gz").write_bytes(gzip.compress(b""))
    (tmp_path / "cut.gz").write_bytes(gzip.compress(b"notes" * 99)[:14])
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert len(before) == 4

    for path in before:
        with pytest.raises(CommandError, match="not a backup"):
            call_command("backup", str(path))
    with pytest.raises(CommandError, match="Cannot write"):
        call_command("backup", str(tmp_path / "absent" / "x.backup"))

    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
    (own := tmp_path / "friday.backup").touch()
    for name in ("First", "Second"):
        event.enter(name)
        call_command("backup", str(own))
        assert name.encode() in gzip.decompress(own.read_bytes())


def test_an_event_moves_to_the_other_database_with_its_links(event, new_deployment, request):
    sqlite = connection.vendor == "sqlite"
    other = new_deployment(**{"DATABASE_URL": request.getfixturevalue("postgresql").url} if sqlite else {})
    before = everything()

    other.run("restore", "-", input=backup(), text=False)

    holder = f"actor_for_token('{entrant_token(event['P3'])}').name"
    assert other.python(f"from tournaments.services.base.tokens import *; print({holder})") == "P3\n"
    Club.objects.update(name="changed since")
    restore(BytesIO(other.run("backup", "-", text=False).stdout), replace=True)
    assert everything() == before
