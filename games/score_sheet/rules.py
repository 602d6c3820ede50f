"""A sheet's options, and the rules that they come to."""

from fractions import Fraction
from typing import NamedTuple

from games.jsontypes import Json
from games.limits import MAX_ROUNDS
from games.options import Choice, Option
from games.reading import LARGEST_NUMBER, json_number, read_number
from games.refusal import Refusal
from games.score_sheet.categories import LONGEST_NAME, MOST_CATEGORIES, Category, read_categories, read_ties
from roundkeeper.messages import Message

LONGEST_TITLE = 60
MOST_SUMS = 8

# Only the first two have defaults, so a sheet that uses no others has the canonical options of release 0.1.
OPTIONS = (
    Option(
        "rounds",
        Message("Rounds"),
        Message("How many scores each player enters."),
        "integer",
        1,
        bounds=(1, MAX_ROUNDS),
    ),
    Option("lowest_wins", Message("Lowest total wins"), Message("As in golf or Hearts."), "boolean", False),
    Option(
        "title",
        Message("Name of the game"),
        Message("Ratings are kept for each name."),
        "text",
        None,
        bounds=(0, LONGEST_TITLE),
    ),
    Option(
        "score_name",
        Message("What the score is called"),
        Message("Such as Victory points."),
        "text",
        None,
        bounds=(0, LONGEST_NAME),
    ),
    Option(
        "entry",
        Message("Players enter"),
        "",
        "choice",
        None,
        (
            Choice("scores", Message("Scores")),
            Choice("places", Message("Only the order, a winner or a draw")),
        ),
    ),
    Option(
        "categories",
        Message("Categories"),
        Message("The lines that add up to a score. Each has a name, and may have a weight, a min and a max."),
        "list",
        None,
        bounds=(0, MOST_CATEGORIES),
    ),
    Option(
        "ties",
        Message("Ties"),
        Message("The categories that break a level total, in order."),
        "list",
        None,
        bounds=(0, MOST_CATEGORIES),
    ),
    Option(
        "winner_at_least",
        Message("The winner has at least"),
        Message("Unless time was called. In Catan, 10."),
        "number",
        None,
        bounds=(-LARGEST_NUMBER, LARGEST_NUMBER),
    ),
    Option(
        "sum",
        Message("A round adds up to"),
        Message("In riichi, 120000. Hearts has two sums: 26 or 78."),
        "list",
        None,
        bounds=(0, MOST_SUMS),
    ),
    Option(
        "until",
        Message("Play until a total reaches"),
        Message("In Hearts, 100. More than one round is then a limit."),
        "number",
        None,
        bounds=(1, LARGEST_NUMBER),
    ),
)
_ABOUT_SCORES = ("lowest_wins", "score_name", "categories", "ties", "winner_at_least", "sum", "until")


class Rules(NamedTuple):
    rounds: int | None
    """None where only `until` ends the match."""
    lowest_wins: bool
    categories: tuple[Category, ...]
    ties: tuple[int, ...]
    """Indexes into `categories`."""
    winner_at_least: Fraction | None
    sums: tuple[Fraction, ...]
    until: Fraction | None

    @classmethod
    def of(cls, options: Json) -> "Rules":
        """From options that `OPTIONS` have read one by one. Refuses a list whose entries make no sense."""
        categories = read_categories(options.get("categories", ()))
        sums = options.get("sum", [])
        least, until = (
            Fraction(str(options[key])) if key in options else None for key in ("winner_at_least", "until")
        )
        return cls(
            rounds=None if until and options["rounds"] == 1 else options["rounds"],
            lowest_wins=options["lowest_wins"],
            categories=categories,
            ties=read_ties(options.get("ties", ()), categories),
            winner_at_least=least,
            sums=tuple(
                sorted(
                    {
                        read_number(each, Message("A round's sum"), code="bad_option")
                        for each in (sums if isinstance(sums, list) else [sums])
                    }
                )
            ),
            until=until,
        )


def only_places(options: Json) -> bool:
    return options.get("entry") == "places"


def canonical(options: Json) -> Json:
    """Options that `OPTIONS` have read one by one, checked against each other."""
    if only_places(options):
        for option in OPTIONS:
            if option.key in _ABOUT_SCORES and options.get(option.key, False) is not False:
                raise Refusal(
                    "bad_option",
                    Message("A sheet of places has no scores, so it cannot have '{key}'.", key=option.key),
                )
        return options
    rules = Rules.of(options)
    sums = [json_number(each) for each in rules.sums]
    lists = {
        "categories": [category.to_json() for category in rules.categories],
        "ties": [rules.categories[index].name for index in rules.ties],
        "sum": sums[0] if len(sums) == 1 else sums,
    }
    return {key: lists.get(key, value) for key, value in options.items() if key != "entry"}
