from io import BytesIO

import psutil
import pytest
from django.core.management import CommandError, call_command

from benchmarks.stack.processes import is_alive, wait_for
from tests.factories import Event
from tests.tournaments.server.backups.test_backups import backup
from tournaments.models import Entrant
from tournaments.server.backups.restoring import restore
from tournaments.server.running import running, stopped


@pytest.fixture(autouse=True)
def _own_data_folder(transactional_db, settings, tmp_path, monkeypatch):
    settings.HOME = tmp_path
    monkeypatch.setenv("PGAPPNAME", "")


def test_a_restore_waits_until_the_last_of_the_servers_processes_has_stopped():
    event = Event(2)
    data = backup()
    event.enter("Since")

    with running():
        with running():
            pass
        with pytest.raises(CommandError, match="Stop it, then restore again"):
            restore(BytesIO(data), replace=True)
    assert Entrant.objects.count() == 3

    restore(BytesIO(data), replace=True)
    assert Entrant.objects.count() == 2


@pytest.mark.parametrize("command", ["serve", "web", "worker"])
def test_no_server_starts_during_a_restore(command):
    with stopped(), pytest.raises(CommandError, match="being restored"):
        call_command(command)


@pytest.mark.slow
def test_a_restore_is_refused_under_a_real_server_and_allowed_once_it_is_killed(new_deployment):
    laptop = new_deployment()
    server = laptop.serve()
    laptop.run("backup", "friday.backup")

    assert "is running" in laptop.run("restore", "friday.backup", "--replace", status=1).stderr

    children = psutil.Process(server.popen.pid).children(recursive=True)
    server.kill()
    wait_for(lambda: not any(map(is_alive, children)), "its processes to follow")
    assert "Restored" in laptop.run("restore", "friday.backup", "--replace").stdout


@pytest.mark.slow
def test_a_restore_sees_a_worker_on_another_machine(new_deployment, postgresql):
    there, here = (new_deployment(DATABASE_URL=postgresql.url) for _ in range(2))
    here.run("migrate")
    here.run("backup", "friday.backup")
    there.worker()
    there.scheduler()
    code = "from tournaments.models import Heartbeat; print(Heartbeat.objects.count())"
    wait_for(lambda: here.python(code) == "1\n", "the worker to run a task")

    assert "is running" in here.run("restore", "friday.backup", "--replace", status=1).stderr
