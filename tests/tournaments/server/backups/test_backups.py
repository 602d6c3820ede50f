import gzip
import json
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from tests.factories import Event
from tournaments.models import Club, Match
from tournaments.server.backups import saving
from tournaments.server.backups.contents import tables
from tournaments.server.backups.restoring import restore
from tournaments.server.home import read_secret_key
from tournaments.server.schema import latest_migrations
from tournaments.services.base.tokens import actor_for_token, entrant_token

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def event(settings, tmp_path):
    settings.HOME = tmp_path
    event = Event(7)
    event.enter('Zoë 🎲 \\ "مريم"')
    event.play_heat("P3")
    return event


def everything():
    return {table: list(model._base_manager.order_by("pk").values()) for table, model in tables().items()}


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
    assert file.stat().st_mode & 0o777 == 0o600
    assert [match.status for match in event.play_heat()] == [Match.Status.CONFIRMED] * 2


def test_a_link_printed_after_the_backup_never_signs_in_as_someone_else(event):
    data = backup()
    lost = entrant_token(event.enter("Lost"))

    restore(BytesIO(data), replace=True)
    event.enter("Newcomer")

    assert actor_for_token(lost) is None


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
        (with_header(data, migrations=["axes.0009_add_session_hash"]), True, "into an empty one"),
        (with_header(data, secret_key="another"), True, "ROUNDKEEPER_SECRET_KEY"),
    ]:
        with pytest.raises(CommandError, match=cause):
            restore(BytesIO(spoilt), replace=replace)
        assert everything() == before


def test_a_backup_with_older_tables_is_restored_and_then_migrated(event, new_deployment, tmp_path):
    older = [name for name in latest_migrations() if not name.startswith("axes.")] + [
        "axes.0008_accessfailurelog"
    ]
    (file := tmp_path / "old.backup").write_bytes(with_header(backup(), migrations=older))
    fresh = new_deployment()
    fresh.run("restore", file)
    code = "from tournaments import models; from tournaments.server.schema import is_migrated; "
    assert fresh.python(code + "print(is_migrated(), models.Round.objects.count())").split() == ["True", "2"]


def test_a_backup_overwrites_nothing_but_a_backup(tmp_path):
    (roster := tmp_path / "players.csv").write_text("Ada\n")

    with pytest.raises(CommandError, match="not a backup"):
        call_command("backup", str(roster))
    with pytest.raises(CommandError, match="Cannot write"):
        call_command("backup", str(tmp_path / "absent" / "x.backup"))

    assert list(tmp_path.iterdir()) == [roster]
    assert roster.read_text() == "Ada\n"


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
