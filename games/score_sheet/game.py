"""The score sheet as the registry knows it."""

from fractions import Fraction

from games.game import Game
from games.jsontypes import Json
from games.limits import MAX_ROUNDS
from games.options import Option
from games.score_sheet.sheet import Sheet
from roundkeeper.messages import Message


class ScoreSheet(Game):
    slug = "score-sheet"
    name = Message("Score sheet")
    summary = Message("For any other game.")
    default_table_size = 4
    option_fields = (
        Option(
            "rounds",
            Message("Rounds"),
            Message("How many scores each player enters."),
            "integer",
            1,
            bounds=(1, MAX_ROUNDS),
        ),
        Option(
            "lowest_wins", Message("Lowest total wins"), Message("As in golf or Hearts."), "boolean", False
        ),
    )

    def table_sizes(self, options: Json) -> range:
        return range(2, 9)

    def minutes(self, options: Json) -> int:
        return 45

    def start(self, options: Json, players: int) -> Sheet:
        return Sheet(options["rounds"], options["lowest_wins"], (Fraction(0),) * players)

    def describe(self, options: Json) -> Json:
        return self.read_options(options)
