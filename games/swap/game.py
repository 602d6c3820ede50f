"""Swap as the registry knows it."""

from games.game import Game
from games.jsontypes import Json
from games.limits import MAX_ROUNDS
from games.options import Choice, Option
from games.refusal import Refusal
from games.swap.position import SwapPosition
from games.swap.stocks import COLOURS, FIRST_STOCK, GOAL, SUPPLY
from games.swap.trades import FACES, Rules, all_trades

REAL_COLOURS = (*COLOURS, "green", "orange", "purple", "brown", "pink", "black", "white")


def _shown_as(colour: str, rank: str) -> Option:
    choices = tuple(Choice(real, real.capitalize(), (real,)) for real in REAL_COLOURS)
    help = f"The colour of your {rank} chips, as screens show them. Records always call it {colour}."
    return Option(f"show_{colour}", f"{rank.capitalize()} colour", help, "choice", colour, choices)


class Swap(Game):
    slug = "swap"
    name = "Swap"
    default_table_size = 4
    bot_levels = ("random", "greedy", "expert")
    bot_style = "turns"
    option_fields = (
        Option(
            "trade",
            "Trade rule",
            "The published rules can be read either way.",
            "choice",
            "one",
            (Choice("one", "Hand in one chip"), Choice("many", "Hand in one chip or several")),
        ),
        Option(
            "round_limit",
            "Round limit",
            "After this many rounds the match ends with the places as they stand.",
            "integer",
            60,
            bounds=(1, MAX_ROUNDS),
        ),
        *map(_shown_as, COLOURS, ("highest", "second", "third", "lowest")),
    )

    def read_options(self, raw: object) -> Json:
        options = super().read_options(raw)
        names = _rules(options).names
        for name in names:
            if names.count(name) > 1:
                raise Refusal("bad_option", f"The four colours must differ, but {name} is used twice.")
        return options

    def table_sizes(self, options: Json) -> range:
        return range(2, 5)

    def minutes(self, options: Json) -> int:
        # A round takes about a minute, and people need about twenty.
        return min(20, _rules(self.read_options(options)).round_limit)

    def start(self, options: Json, players: int) -> SwapPosition:
        return SwapPosition(_rules(options), (FIRST_STOCK,) * players)

    def describe(self, options: Json) -> Json:
        options = self.read_options(options)
        names = _rules(options).names
        return {
            "colours": [
                {"colour": colour, "shown": name} for colour, name in zip(COLOURS, names, strict=True)
            ],
            "dice": len(COLOURS),
            "faces": FACES,
            "goal": GOAL,
            "chips_per_player": SUPPLY,
            "trade": options["trade"],
            "trades": [trade.to_json() for trade in all_trades(_rules(options).many)],
            "round_limit": options["round_limit"],
        }


def _rules(options: Json) -> Rules:
    names = tuple(options[f"show_{colour}"] for colour in COLOURS)
    return Rules(options["trade"] == "many", options["round_limit"], names)
