"""A match with no scores: each round gives only the places."""

from dataclasses import dataclass
from fractions import Fraction

from games.game import Played, Position
from games.jsontypes import Json
from games.places import places_by, read_places
from games.reading import read_object
from roundkeeper.messages import Message, Plural


@dataclass(frozen=True)
class Order(Position):
    rounds: int
    beaten: tuple[Fraction, ...]
    """How many opponents each seat has finished above. One on the same place counts a half."""
    played: int = 0

    @property
    def finished(self) -> bool:
        return self.played == self.rounds

    def play(self, raw: object) -> Played:
        given, players = read_object(raw, Message("A round"), ("places",)), len(self.beaten)
        places = read_places(given.get("places"), Message("The places"), players)
        beaten = tuple(
            had + players - place - Fraction(places.count(place) - 1, 2)
            for had, place in zip(self.beaten, places, strict=True)
        )
        round = {"places": list(places)}
        return Played(round, Order(self.rounds, beaten, self.played + 1), round.copy, short=True)

    def places(self) -> tuple[int, ...]:
        return places_by(self.beaten)

    def measures(self) -> tuple[Fraction, ...]:
        return self.beaten

    def lead(self) -> Message:
        return Plural("on the places entered", "on the places of {count} rounds", self.played)

    def to_json(self) -> Json:
        return {
            "places": list(self.places()),
            "rounds": self.rounds,
            "rounds_left": self.rounds - self.played,
        }
