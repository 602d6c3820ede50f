"""A match's record: the source of truth from which places and standings are derived."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from games.game import Position
from games.jsontypes import Json
from games.limits import MAX_ROUNDS as MAX_ROUNDS
from games.places import read_places
from games.reading import (
    closest,
    json_number,
    read_flag,
    read_list,
    read_number,
    read_object,
    read_per_seat,
    read_seats,
    read_whole,
)
from games.refusal import Refusal
from games.registry import get_game
from games.wording import quote
from roundkeeper.messages import Message, Seats

SCHEMA = 1
LONGEST_SEED = 256

_KEYS = ("schema", "game", "options", "players", "rounds", "ending", "random_seed")
_RULINGS = ("time_called", "forfeits", "places")
# People also use these two as labels of their own, beside the ending.
_ENDING_KEYS = (*_RULINGS, "scores", "imported")


@dataclass(frozen=True)
class Ending:
    """How a match stopped other than by its rules."""

    time_called: bool = False
    forfeits: tuple[int, ...] = ()
    places: tuple[int, ...] | None = None
    scores: tuple[Fraction, ...] | None = None
    """The final scores, where no rounds show how they came about."""
    imported: bool = False
    """The match was played elsewhere, and its result was read from a spreadsheet."""

    def to_json(self) -> Json:
        places = None if self.places is None else list(self.places)
        ending: Json = {"time_called": self.time_called, "forfeits": list(self.forfeits), "places": places}
        if self.scores is not None:
            ending["scores"] = [json_number(score) for score in self.scores]
        return ending | {"imported": True} if self.imported else ending

    def by_hand(self) -> "Ending | None":
        """What is left once a round is changed: an imported result is then no longer what was imported."""
        if not self.imported:
            return self
        return Ending(forfeits=self.forfeits) if self.forfeits else None


@dataclass(frozen=True)
class Record:
    game: str
    options: Json
    players: int
    rounds: tuple[Any, ...] = ()
    ending: Ending | None = None
    random_seed: str | None = None

    def to_json(self) -> Json:
        record = {
            "schema": SCHEMA,
            "game": self.game,
            "options": dict(self.options),
            "players": self.players,
            "rounds": list(self.rounds),
        }
        if self.ending is not None:
            record["ending"] = self.ending.to_json()
        if self.random_seed is not None:
            record["random_seed"] = self.random_seed
        return record

    def start(self) -> Position:
        """The position before the first round. The record must have come from `read_record`."""
        return get_game(self.game).start(self.options, self.players)


def read_record(raw: object) -> Record:
    """Check everything but the rounds, which only a replay can judge."""
    labels = raw if isinstance(raw, dict) else {}
    if isinstance(raw, dict):
        # People label their records with a name or a date. Only a near miss of an absent key is a mistake.
        absent = [key for key in _KEYS if key not in raw]
        raw = {key: value for key, value in raw.items() if key in _KEYS or closest(key, absent)}
    given = read_object(raw, Message("A record"), _KEYS)
    schema = given.get("schema")
    if schema is not None and (isinstance(schema, bool) or schema not in (SCHEMA, str(SCHEMA))):
        raise Refusal(
            "unknown_schema",
            Message(
                "This version reads records of schema {schema}, not {given}.",
                schema=SCHEMA,
                given=quote(schema),
            ),
        )
    game = get_game(given.get("game"))
    # An option with no default may share its key with one of the record's labels, such as "title".
    _refuse_misplaced(
        labels, "options", [field.key for field in game.option_fields if field.default is not None]
    )
    _refuse_misplaced(labels, "ending", _RULINGS)
    options = game.read_options(given.get("options"))
    sizes = game.table_sizes(options)
    players = read_whole(
        given.get("players"),
        Message("The number of players in {game}", game=game.name),
        sizes[0],
        sizes[-1],
        code="table_size",
    )
    rounds = read_list(given.get("rounds"), Message("The rounds"))
    if len(rounds) > MAX_ROUNDS:
        message = Message(
            "A match has at most {most} rounds, and this one has {rounds}.",
            most=MAX_ROUNDS,
            rounds=len(rounds),
        )
        raise Refusal("too_many_rounds", message, round=MAX_ROUNDS + 1)
    ending = read_ending(given.get("ending"), players)
    return Record(game.slug, options, players, tuple(rounds), ending, _read_seed(given.get("random_seed")))


def read_ending(raw: object, players: int) -> Ending | None:
    """An ending, or None where nothing stopped the match."""
    if raw is None:
        return None
    given = read_object(raw, Message("The ending"), _ENDING_KEYS)
    ending = Ending(
        read_flag(given.get("time_called"), "'time_called'"),
        read_seats(given.get("forfeits"), "forfeits", players),
        None
        if given.get("places") is None
        else read_places(given["places"], Message("The declared places"), players),
        None if given.get("scores") is None else _read_scores(given["scores"], players),
        read_flag(given.get("imported"), "'imported'"),
    )
    if ending.scores is not None and ending.places is None:
        raise Refusal("bad_places", Message("An ending that gives scores must give the places too."))
    return None if ending == Ending() else ending


def _read_scores(raw: object, players: int) -> tuple[Fraction, ...]:
    return tuple(
        read_number(score, Message("{seat}'s score", seat=Seats(seat)), code="bad_score", seat=seat)
        for seat, score in enumerate(read_per_seat(raw, Message("The declared scores"), players), 1)
    )


def _refuse_misplaced(record: Json, home: str, keys: Iterable[str]) -> None:
    for key in keys:
        if key in record and key not in _KEYS:
            raise Refusal("unknown_key", Message("'{key}' belongs inside '{home}'.", key=key, home=home))


def _read_seed(raw: object) -> str | None:
    if raw is None or (isinstance(raw, str) and 0 < len(raw) <= LONGEST_SEED and raw.isprintable()):
        return raw
    raise Refusal(
        "malformed",
        Message("The random seed must be one line of text, of 1 to {most} characters.", most=LONGEST_SEED),
    )
