"""Swap as the registry knows it."""

from games.colours import COLOUR_LABELS, COLOUR_WORDS
from games.game import Game, ScoreKind
from games.jsontypes import Json
from games.limits import MAX_ROUNDS
from games.options import Choice, Option
from games.refusal import Refusal
from games.swap.position import SwapPosition
from games.swap.stocks import COLOURS, FIRST_STOCK, GOAL, SUPPLY
from games.swap.trades import FACES, Rules, all_trades
from roundkeeper.messages import Message

_REAL_COLOURS = tuple(Choice(colour, label, (colour,)) for colour, label in COLOUR_LABELS.items())


def _shown_as(colour: str, label: str, help: str) -> Option:
    return Option(f"show_{colour}", label, help, "choice", colour, _REAL_COLOURS)


class Swap(Game):
    slug = "swap"
    name = "Swap"
    default_table_size = 4
    bot_levels = ("random", "greedy", "expert")
    bot_style = "turns"
    option_fields = (
        Option(
            "trade",
            Message("Trade rule"),
            Message("The published rules can be read either way."),
            "choice",
            "one",
            (
                Choice("one", Message("Hand in one chip")),
                Choice("many", Message("Hand in one chip or several")),
            ),
        ),
        Option(
            "round_limit",
            Message("Round limit"),
            Message("After this many rounds the match ends with the places as they stand."),
            "integer",
            60,
            bounds=(1, MAX_ROUNDS),
        ),
        _shown_as(
            "grey",
            Message("Highest colour"),
            Message("The colour of your highest chips, as screens show them. Records always call it grey."),
        ),
        _shown_as(
            "yellow",
            Message("Second colour"),
            Message("The colour of your second chips, as screens show them. Records always call it yellow."),
        ),
        _shown_as(
            "blue",
            Message("Third colour"),
            Message("The colour of your third chips, as screens show them. Records always call it blue."),
        ),
        _shown_as(
            "red",
            Message("Lowest colour"),
            Message("The colour of your lowest chips, as screens show them. Records always call it red."),
        ),
    )

    def read_options(self, raw: object) -> Json:
        options = super().read_options(raw)
        names = _rules(options).names
        for name in names:
            if names.count(name) > 1:
                raise Refusal(
                    "bad_option",
                    Message("The four colours must differ, but {colour} is used twice.", colour=name),
                )
        return options

    def table_sizes(self, options: Json) -> range:
        return range(2, 5)

    def minutes(self, options: Json) -> int:
        # A round takes about a minute, and people need about twenty.
        return min(20, _rules(self.read_options(options)).round_limit)

    def score_kind(self, options: Json) -> ScoreKind:
        return ScoreKind(Message("Progress"))

    def start(self, options: Json, players: int) -> SwapPosition:
        return SwapPosition(_rules(options), (FIRST_STOCK,) * players)

    def stood_in(self, round: Json, seat: int) -> bool:
        return seat in round.get("bot_moves", ())

    def describe(self, options: Json) -> Json:
        options = self.read_options(options)
        return {
            "colours": [{"colour": colour, "shown": options[f"show_{colour}"]} for colour in COLOURS],
            "dice": len(COLOURS),
            "faces": FACES,
            "goal": GOAL,
            "chips_per_player": SUPPLY,
            "trade": options["trade"],
            "trades": [trade.to_json() for trade in all_trades(_rules(options).many)],
            "round_limit": options["round_limit"],
        }


def _rules(options: Json) -> Rules:
    names = tuple(COLOUR_WORDS[options[f"show_{colour}"]] for colour in COLOURS)
    return Rules(options["trade"] == "many", options["round_limit"], names)
