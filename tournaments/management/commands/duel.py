import json
import random
import secrets
import sys
from argparse import ArgumentParser, ArgumentTypeError
from contextlib import redirect_stdout
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from games.duel import Tally, winners
from games.outside import BotError, OutsideBot, load_bot
from games.reading import spelling
from games.refusal import Refusal


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"must be a whole number of at least 1, not {text!r}")
    return int(text)


def _option(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"must be KEY=VALUE, such as edition=2026, not {text!r}")
    return key.strip(), value


def _bot(name: str) -> str | OutsideBot:
    return load_bot(name) if ":" in name or name.endswith(".py") else spelling(name)


class Command(BaseCommand):
    help = "Play bots against bots, with seats rotating, and print how often each wins."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--game", default="bag-of-chips", help="bag-of-chips, the default, or swap")
        parser.add_argument(
            "--bots",
            required=True,
            help="for each seat a level, or a function of your own: expert,greedy,mine.py:choose",
        )
        parser.add_argument("--matches", type=_positive, default=1000, help="default: 1000")
        parser.add_argument("--seed", help="the same seed gives the same matches; default: a new one")
        parser.add_argument(
            "--option",
            type=_option,
            action="append",
            default=[],
            metavar="KEY=VALUE",
            help="one of the game's options, such as edition=2026 or trade=many; may be repeated",
        )
        parser.add_argument("--json", action="store_true", help="print JSON in place of a table")

    def handle(self, *, game: str, bots: str, matches: int, seed: str | None, **options: Any) -> None:
        seed, quiet = seed or secrets.token_hex(4), options["verbosity"] == 0
        # For a programmer's bot: its own chance repeats with the seed, and what it prints is not the report.
        random.seed(seed)
        try:
            with redirect_stdout(sys.stderr):
                seats = [_bot(each.strip()) for each in bots.split(",")]
                played = winners(game, dict(options["option"]), seats, matches, seed)
                won_by = list(tqdm(played, total=matches, unit="match", leave=False, disable=quiet))
        except Refusal as refusal:
            raise CommandError(refusal.message) from refusal
        except BotError as error:
            raise CommandError(f"{error}\nRandom seed: {seed}") from error
        tally = Tally.of([str(each) for each in seats], won_by)
        if options["json"]:
            self.stdout.write(json.dumps(tally.to_json() | {"seed": seed}))
        else:
            self.stdout.write(f"{tally.to_text()}\n\nRandom seed: {seed}")
