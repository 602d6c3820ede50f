"""The `roundkeeper` command."""

import sys
from importlib.metadata import version
from io import TextIOWrapper

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands, load_command_class
from django.db import Error as DatabaseError

from tournaments.http.outage import first_line, is_outage
from tournaments.server.lifeline import follow_supervisor

OUR_APPS = ("tournaments", "seeds")


def main() -> None:
    follow_supervisor()
    # Output that goes to a file or a pipe on Windows is in a code page that lacks most of the world's names.
    if sys.platform == "win32" and isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        _run(sys.argv[1:])
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except DatabaseError as error:
        if not is_outage(error):
            raise
        sys.exit(f"The database is not answering: {first_line(error)}")
    except KeyboardInterrupt:
        sys.exit(130)


def _run(arguments: list[str]) -> None:
    # Django would hide a fault in the settings behind "Unknown command".
    settings.INSTALLED_APPS  # noqa: B018
    if arguments in ([], ["-h"], ["--help"]):
        print(_overview())
    elif arguments == ["--version"]:
        print(version("roundkeeper"))
    else:
        execute_from_command_line(["roundkeeper", *arguments])


def _overview() -> str:
    django.setup()
    ours = sorted((name, app) for name, app in get_commands().items() if app in OUR_APPS)
    lines = [f"  {name:<14}{load_command_class(app, name).help}" for name, app in ours]
    advice = "`roundkeeper COMMAND --help` gives a command's options. `roundkeeper help` lists Django's too."
    return "\n".join(["usage: roundkeeper COMMAND [options]", "", *lines, "", advice])
