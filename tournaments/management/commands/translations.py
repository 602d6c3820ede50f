"""Django's makemessages for both of its domains, with Roundkeeper's messages, and then compiled."""

import subprocess
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.core.management.commands import makemessages

# Commands stay English, and the rest is not shipped.
IGNORED = ["benchmarks", "docs", "management", "scripts", "tests"]


class _Extraction(makemessages.Command):
    xgettext_options = [
        *makemessages.Command.xgettext_options,
        *("--keyword=Message", "--keyword=Plural:1,2", "--keyword=Term:1c,2"),
    ]
    # A guess that looks finished is worse than a gap.
    msgmerge_options = [*makemessages.Command.msgmerge_options, "--no-fuzzy-matching"]

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder = str(folder.resolve())

    def build_potfiles(self) -> list[str]:
        """Extract into the given folder.

        Django would use the first of LOCALE_PATHS, wrong for outside games.
        """
        self.locale_paths, self.default_locale_path = [self.folder], self.folder
        return super().build_potfiles()


class Command(BaseCommand):
    help = "Update and compile the catalogues for the source in this folder. Needs GNU gettext."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, help="where the catalogues are, such as my_game/locale")
        parser.add_argument("--add", action="append", default=[], metavar="LANGUAGE", help="such as nl")

    def handle(self, *args: Any, folder: Path, add: list[str], **options: Any) -> None:
        languages = sorted({*add, *(each.parent.name for each in folder.glob("*/LC_MESSAGES"))})
        if not languages:
            raise CommandError(f"{folder} has no catalogues. Begin one with --add and a language's code.")
        folder.mkdir(parents=True, exist_ok=True)
        style = {"add_location": "file", "no_obsolete": True, "no_wrap": True, "verbosity": 0}
        for domain in ("django", "djangojs"):
            call_command(_Extraction(folder), locale=languages, domain=domain, ignore=IGNORED.copy(), **style)
        for catalogue in sorted(folder.glob("*/LC_MESSAGES/*.po")):
            self.stdout.write(f"{catalogue}: {_compile(catalogue)}")


def _compile(catalogue: Path) -> str:
    arguments = ["msgfmt", "--check-format", "--statistics", "-o", catalogue.with_suffix(".mo"), catalogue]
    done = subprocess.run(list(map(str, arguments)), capture_output=True, text=True, check=False)
    if done.returncode:
        raise CommandError(done.stderr.strip())
    return done.stderr.strip()
