import pytest

from tournaments.site.command import main


def test_the_bare_command_lists_our_commands(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["roundkeeper"])

    main()

    listed = {line.split()[0] for line in capsys.readouterr().out.splitlines() if line.startswith("  ")}
    assert {"serve", "demo", "organiser", "backup", "restore"} <= listed
    assert "makemigrations" not in listed


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("ROUNDKEEPER_URL", "games.example.org"),
        ("ROUNDKEEPER_TIME_ZONE", "Mars/Olympus"),
        ("ROUNDKEEPER_LOG_LEVEL", "loud"),
        ("ROUNDKEEPER_PROXIES", "many"),
        ("DATABASE_URL", "mysql://localhost/games"),
        ("CELERY_BROKER_URL", "localhost:6379"),
    ],
)
@pytest.mark.slow
def test_a_wrong_setting_gets_one_line_that_names_it(new_deployment, variable, value):
    [line] = new_deployment(**{variable: value}).run("check", status=1).stderr.splitlines()

    assert line.startswith(f"{variable} must")
