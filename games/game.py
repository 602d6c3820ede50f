"""What a game is: a `Game` describes it, and a `Position` judges its rounds."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from games.jsontypes import Json
from games.options import Option
from games.reading import read_object
from games.refusal import Refusal
from roundkeeper.messages import Message


class Played(NamedTuple):
    """A legal round, and what came of it."""

    round: Json
    """The round in canonical form."""
    position: "Position"
    outcome: Callable[[], Json]
    """Explains the round. It is a function because bots play thousands of rounds that nobody reads."""
    short: bool = False
    """Whether the round gave only totals."""


class ScoreKind(NamedTuple):
    """What a game's scores are."""

    label: str = Message("Score")
    """The players' word for them, as the heading of a column: "Victory points"."""
    lowest_wins: bool = False


class Position(ABC):
    """A match between two rounds. Immutable."""

    @property
    @abstractmethod
    def finished(self) -> bool:
        """Whether the rules have ended the match."""

    @abstractmethod
    def play(self, raw: object) -> Played:
        """Judge the next round, given as any JSON value. Raises `Refusal` and nothing else."""

    @abstractmethod
    def places(self) -> tuple[int, ...]:
        """Each seat's place as things stand."""

    @abstractmethod
    def measures(self) -> tuple[int | Fraction, ...]:
        """How well each seat has done: never negative, and more is better."""

    @abstractmethod
    def lead(self) -> str:
        """What puts the leaders first, to follow "Seat 2 wins": "with 4 rewards". Best as a `Message`."""

    @abstractmethod
    def to_json(self) -> Json:
        """What a score pad needs in order to show the next round."""

    def scores(self) -> tuple[int | Fraction, ...]:
        """Each seat's score as its player would say it. It may be negative, and the lowest may win."""
        return self.measures()

    def shortfall(self) -> Refusal | None:
        """Of a finished match: why it can have ended like this only if it was stopped, as by calling time."""
        return None

    def same_round(self, stored: Json, raw: object, *, order_matters: bool) -> bool:
        """Whether `raw` differs from the next round, as stored, only in what cannot matter."""
        return self.play(raw).round == stored

    def as_entered(self, round: Json) -> Json:
        """A canonical round without what only the server can know, such as hands."""
        return round

    def check_seed(self, round: Json, seed: str) -> bool:
        """Whether the server dealt any of this round. Refuses a deal that the seed does not give."""
        return False


class Game(ABC):
    slug: str
    name: str
    default_table_size: int
    summary: str = ""
    """A few words for someone choosing a game, where the name does not say enough."""
    option_fields: tuple[Option, ...] = ()
    bot_levels: tuple[str, ...] = ()
    """Weakest first. A game with bots starts from a `games.moves.PlayablePosition`."""
    bot_style: Literal["round", "turns"] | None = None
    """How a bot joins a physical table: once the people's whole round is in, or turn by turn."""

    def read_options(self, raw: object) -> Json:
        """The options in canonical form, with defaults filled in. One that has no value is left out."""
        keys = [field.key for field in self.option_fields]
        given = read_object({} if raw is None else raw, Message("The options"), keys)
        options = {field.key: field.read(given.get(field.key)) for field in self.option_fields}
        return {key: value for key, value in options.items() if value is not None}

    def title_for(self, options: Json) -> str:
        """The name that canonical options give to what is played, if any. Each title has its own ratings."""
        return ""

    def name_for(self, options: Json) -> str:
        """What pages and exports call the game."""
        return self.title_for(options) or self.name

    def score_kind(self, options: Json) -> ScoreKind | None:
        """What `Position.scores` gives, for canonical options. None where a result has only places."""
        return ScoreKind()

    def round_of(self, options: Json, scores: Sequence[float] | None, places: Sequence[int]) -> Json | None:
        """A match's final result as its only round, if these options allow a match to be one such round."""
        return None

    def position_at(self, options: Json, scores: Sequence[float]) -> Position | None:
        """A finished match with these final scores, if they alone can be checked. May raise `Refusal`."""
        return None

    def measures_of(self, options: Json, scores: Sequence[Fraction]) -> tuple[Fraction, ...]:
        """What `Position.measures` gives for these final scores."""
        kind = self.score_kind(options)
        worst = max(scores) if kind and kind.lowest_wins else min(Fraction(0), *scores)
        return tuple(abs(score - worst) for score in scores)

    @abstractmethod
    def table_sizes(self, options: Json) -> range:
        """How many may play."""

    @abstractmethod
    def minutes(self, options: Json) -> int:
        """The rough length of a match."""

    @abstractmethod
    def start(self, options: Json, players: int) -> Position:
        """The position before the first round, for canonical options and a legal table size."""

    def stood_in(self, round: Json, seat: int) -> bool:
        """Whether a canonical round says that a bot made this seat's last move in it, in a person's place."""
        return False

    def describe(self, options: Json) -> Json:
        """The game's public components."""
        return {}
