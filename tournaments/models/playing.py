from typing import Any, NamedTuple

from games.game import Game, ScoreKind
from games.jsontypes import Json
from games.registry import get_game


class Playing(NamedTuple):
    """A game with its options: what a tournament, a heat or one table plays."""

    game: str
    options: Json

    @property
    def rules(self) -> Game:
        return get_game(self.game)

    @property
    def name(self) -> str:
        return self.rules.name_for(self.options)

    @property
    def table_sizes(self) -> range:
        return self.rules.table_sizes(self.options)

    @property
    def minutes(self) -> int:
        return self.rules.minutes(self.options)

    @property
    def score_kind(self) -> ScoreKind | None:
        """None where its results have only places."""
        return self.rules.score_kind(self.options)

    @property
    def lowest_wins(self) -> bool:
        kind = self.score_kind
        return kind is not None and kind.lowest_wins

    def nearest_size(self, wanted: int) -> int:
        sizes = self.table_sizes
        return min(max(wanted, sizes[0]), sizes[-1])


class WithGame:
    """For a model with `game` and `options` fields. A tournament's are played where nothing names others."""

    game: Any
    options: Any

    @property
    def rules(self) -> Game:
        return get_game(self.game)

    @property
    def playing(self) -> Playing:
        return Playing(self.game, self.options)
