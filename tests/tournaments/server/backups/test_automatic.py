import gzip
import shutil
from datetime import UTC, datetime, timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from benchmarks.stack.processes import wait_for
from tests.factories import Event, fresh
from tests.tournaments.panel.desk import Desk, words
from tournaments.server.backups import automatic
from tournaments.server.backups.automatic import AutomaticBackups

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def folder(settings, tmp_path):
    settings.HOME, settings.BACKUP_MINUTES = tmp_path, 5
    return tmp_path / "backups"


def made(folder):
    return sorted(folder.glob("auto-*.backup"))


def test_each_change_is_backed_up_and_a_quiet_laptop_is_left_alone(folder):
    event = Event(4)
    backups = AutomaticBackups(folder, 0)
    backups.look()
    assert made(folder) == []

    steps = [
        lambda: event.enter("Late"),
        event.seat,
        lambda: event.score(event.tournament.matches.first(), confirmed=False),
    ]
    for count, step in enumerate(steps, 1):
        step()
        backups.look()
        backups.look()
        assert len(made(folder)) == count

    match = event.tournament.matches.first()
    match.rounds.all().delete()
    call_command("restore", str(made(folder)[-1]), replace=True)
    assert fresh(match).rounds.count() == 1


def test_one_is_made_on_starting_in_mid_event_and_the_next_waits_its_time(folder):
    event = Event(4)
    [match] = event.seat()
    backups = AutomaticBackups(folder, 300)
    backups.look()
    event.score(match)
    backups.look()
    assert len(made(folder)) == 1

    backups.due -= 300
    backups.look()
    assert len(made(folder)) == 2


def test_old_ones_thin_out_whatever_the_clock_says_and_other_files_stay(folder, monkeypatch):
    monkeypatch.setattr(automatic, "KEPT", 3)
    event = Event(2)
    backups, now = AutomaticBackups(folder, 0), timezone.now()
    backups.look()
    (folder / f"{automatic.DRAFT_PREFIX}killed").mkdir(parents=True)
    (folder / "friday.backup").touch()

    for number in range(1, 15):
        monkeypatch.setattr(timezone, "now", lambda number=number: now - timedelta(days=number))
        event.enter(f"Late {number}")
        backups.look()

    assert [int(path.name.split("-")[1]) for path in made(folder)] == [6, 9, 12, 13, 14]
    assert b"Late 14" in gzip.decompress(made(folder)[-1].read_bytes())
    assert {path.name for path in folder.iterdir()} - {path.name for path in made(folder)} == {
        "friday.backup"
    }


def test_the_panel_says_when_the_last_was_and_warns_while_they_fail(folder, monkeypatch, settings):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2031, 3, 7, 19, 5, tzinfo=UTC))
    desk = Desk(Event(4))
    [match] = desk.event.seat()
    backups, etags = AutomaticBackups(folder, 0), []

    def shown(text):
        etags.append(desk.get("live")["ETag"])
        return [text in page for page in (desk.read("tournament"), words(desk.client.get("/admin/")))]

    assert all(shown("No automatic backup has been made yet"))
    backups.look()
    assert all(shown("Last automatic backup: 7 Mar, 19:05"))
    desk.event.score(match)
    etags.append(desk.get("live")["ETag"])
    with monkeypatch.context() as full:
        usage = shutil.disk_usage(folder)._replace(free=2**20)
        full.setattr(shutil, "disk_usage", lambda _: usage)
        backups.look()
    assert all(shown("could not be written"))
    assert len(set(etags)) == 4
    assert len(made(folder)) == 1

    backups.look()
    assert not any(shown("could not be written"))
    settings.BACKUP_MINUTES = 0
    assert not any(shown("automatic backup"))


@pytest.mark.slow
def test_the_demo_backs_itself_up(new_deployment):
    laptop = new_deployment()
    laptop.serve(command="demo")

    [file] = wait_for(lambda: made(laptop.home / "backups"), "a backup")

    assert "Restored" in new_deployment().run("restore", file).stdout
