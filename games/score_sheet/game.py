"""The score sheet as the registry knows it."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from games.game import Game, Position, ScoreKind
from games.jsontypes import Json
from games.score_sheet.order import Order
from games.score_sheet.rules import OPTIONS, Rules, canonical, only_places
from games.score_sheet.sheet import Sheet
from roundkeeper.messages import Message


class ScoreSheet(Game):
    slug = "score-sheet"
    name = Message("Score sheet")
    summary = Message("For any other game.")
    default_table_size = 4
    option_fields = OPTIONS

    def read_options(self, raw: object) -> Json:
        return canonical(super().read_options(raw))

    def title_for(self, options: Json) -> str:
        return str(options.get("title", ""))

    def score_kind(self, options: Json) -> ScoreKind | None:
        if only_places(options):
            return None
        return ScoreKind(options.get("score_name", ScoreKind().label), options.get("lowest_wins", False))

    def round_of(self, options: Json, scores: Sequence[float] | None, places: Sequence[int]) -> Json | None:
        if options.get("rounds") != 1 or "until" in options:
            return None
        if only_places(options):
            return {"places": list(places)}
        return {"scores": list(scores)} if scores and not options.get("categories") else None

    def position_at(self, options: Json, scores: Sequence[float]) -> Position | None:
        rules = Rules.of(options)._replace(categories=(), ties=())
        if rules.rounds != 1:
            return None
        return Sheet.blank(rules, len(scores)).play({"scores": list(scores)}).position

    def measures_of(self, options: Json, scores: Sequence[Fraction]) -> tuple[Fraction, ...]:
        return replace(Sheet.blank(Rules.of(options), len(scores)), totals=tuple(scores)).measures()

    def table_sizes(self, options: Json) -> range:
        return range(2, 9)

    def minutes(self, options: Json) -> int:
        return 45

    def start(self, options: Json, players: int) -> Position:
        if only_places(options):
            return Order(options["rounds"], (Fraction(0),) * players)
        return Sheet.blank(Rules.of(options), players)

    def describe(self, options: Json) -> Json:
        return self.read_options(options)
