"""What a game adds in order to be played move by move, by bots or online."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from games.advice import Advice
from games.game import Position
from games.jsontypes import Json
from games.refusal import Refusal
from games.seeds import Stream
from roundkeeper.messages import Message


class RoundInPlay(ABC):
    """A round that has begun. Immutable. `moves`, `apply` and `bot_move` are asked only of a waiting seat."""

    @property
    @abstractmethod
    def waiting(self) -> tuple[int, ...]:
        """The seats that may move now. Each stays waiting until it has moved."""

    @property
    def needs_chance(self) -> bool:
        """Whether the people must first say what they threw."""
        return False

    @abstractmethod
    def view(self, seat: int | None) -> Json:
        """What that seat may see. None is a spectator."""

    @abstractmethod
    def moves(self, seat: int) -> list[Json]:
        """Every legal move, each as `move` and `label`."""

    @abstractmethod
    def read_move(self, seat: int, raw: object) -> Json:
        """A legal move in canonical form, from any JSON value. Raises `Refusal`."""

    @abstractmethod
    def apply(self, seat: int, move: Json, *, stand_in: bool = False) -> "RoundInPlay":
        """The round after a legal, canonical move. A stand-in's move is one that a bot made for a person."""

    @abstractmethod
    def bot_move(self, seat: int, level: str, stream: Stream) -> Json:
        """A bot's canonical move, chosen from what the seat may see and nothing else."""

    @abstractmethod
    def to_round(self) -> Json:
        """The finished round, as a record holds it."""

    def with_chance(self, raw: object) -> tuple["RoundInPlay", Json]:
        """The round after the people's throw, and that throw in canonical form. Raises `Refusal`."""
        raise NotImplementedError


class PlayablePosition(Position):
    """A position of a game that has bots."""

    @abstractmethod
    def deal(self, seed: str) -> RoundInPlay:
        """Begin the next round. Chance may depend only on the seed, the round and the seat."""

    @abstractmethod
    def review(self, round: Json, seat: int) -> list[Advice]:
        """A seat's choices in the next round, given in canonical form, beside the expert's."""

    def begin(self) -> RoundInPlay:
        """Begin the next round at a physical table. Games whose `bot_style` is "turns" provide this."""
        raise Refusal(
            "no_turns", Message("At a physical table this game is entered a whole round at a time.")
        )

    def seat_bots(self, raw: object, levels: Mapping[int, str], seed: str) -> Json:
        """Fill the bots' seats of a physical round. Games whose `bot_style` is "round" provide this."""
        raise Refusal(
            "turns_only", Message("With a bot at the table, this game is entered one turn at a time.")
        )


def view_of(play: RoundInPlay, round: int, seat: int | None) -> Json:
    """All that a seat may see: the game's own keys, and those common to every game."""
    return play.view(seat) | {
        "round": round,
        "seat": seat,
        "waiting": list(play.waiting),
        "needs_chance": play.needs_chance,
        "finished": not play.waiting and not play.needs_chance,
        "moves": play.moves(seat) if seat is not None and seat in play.waiting else [],
    }


def bot_stream(seed: str, round: int, seat: int, moves_made: int) -> Stream:
    """The chance behind a bot's move, after so many moves of its seat in this round."""
    return Stream(seed, "bot", round, seat, moves_made)
