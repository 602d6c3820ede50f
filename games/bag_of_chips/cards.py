"""A card: when it is completed, what it is then worth, and how to say why."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from games.bag_of_chips.bag import BAG, Counts
from games.bag_of_chips.wording import COMPARED, OF_ONE, so_many_chips
from games.jsontypes import Json
from roundkeeper.messages import ENGLISH, Listed, Message, Plural, render

HAND = 6
SUDDEN = "sudden_win"


@dataclass(frozen=True, eq=False)
class Card:
    index: int
    """Its position in the deck."""
    id: str
    kind: str
    points: int
    chips: tuple[int, ...]
    """The kinds of chip that it names."""
    amounts: tuple[int, ...]
    """How many of each it asks for, if it asks for a number."""

    @classmethod
    def from_data(cls, index: int, data: Json) -> "Card":
        """Deck files name a kind of chip by how many the bag holds."""
        chips = data["chips"]
        amounts = tuple(chips.values()) if isinstance(chips, dict) else ()
        kinds = tuple(BAG.index(int(size)) for size in chips)
        return cls(index, data["id"], data["kind"], data["points"], kinds, amounts)

    def completed(self, counts: Counts, last: int) -> bool:
        first = counts[self.chips[0]]
        match self.kind:
            case "at_least":
                return all(
                    counts[kind] >= least for kind, least in zip(self.chips, self.amounts, strict=True)
                )
            case "exactly":
                return first == self.amounts[0]
            case "equal":
                return first == counts[self.chips[1]]
            case "more_than" | "sudden_win":
                return first > counts[self.chips[1]]
            case "last":
                return last == self.chips[0]
            case "none":
                return first == 0
            case "per_chip":
                return first > 0
        raise ValueError(f"Card {self.id} is of the unknown kind '{self.kind}'.")

    def value(self, counts: Counts, last: int) -> int:
        """What it adds as plus, or subtracts as minus."""
        if not self.completed(counts, last):
            return 0
        return self.points * counts[self.chips[0]] if self.kind == "per_chip" else self.points

    @property
    def greatest_value(self) -> int:
        return self.points * BAG[self.chips[0]] if self.kind == "per_chip" else self.points

    def wording(self, colours: Sequence[str]) -> Message:
        return _wording(self, tuple(colours))

    def reason(self, counts: Counts, last: int, colours: Sequence[str]) -> Message:
        """The facts of the draw that decide this card."""
        if self.kind == "last":
            return Message("The last chip was {colour}", colour=OF_ONE[colours[last]])
        return _drawn(tuple([(counts[kind], colours[kind]) for kind in self.chips]))

    def to_json(self, colours: Sequence[str]) -> Json:
        amounts = self.amounts or (None,) * len(self.chips)
        return {
            "id": self.id,
            "kind": self.kind,
            "points": self.points,
            "chips": [
                {"colour": render(colours[kind], ENGLISH), "count": amount}
                for kind, amount in zip(self.chips, amounts, strict=True)
            ],
            "wording": self.wording(colours),
        }


# Every replay of a match explains each card that was laid, and there are few ways to do so.
@cache
def _wording(card: Card, colours: tuple[str, ...]) -> Message:
    names = [colours[kind] for kind in card.chips]
    one, first, second = OF_ONE[names[0]], COMPARED[names[0]], COMPARED[names[-1]]
    asked = Listed(map(so_many_chips, card.amounts, names))
    match card.kind:
        case "at_least" if len(names) == len(BAG):
            return Message("At least {least} of every colour", least=card.amounts[0])
        case "at_least":
            return Message("At least {chips}", chips=asked)
        case "exactly":
            return Message("Exactly {chips}", chips=asked)
        case "equal":
            return Message("As many {first} as {second}", first=first, second=second)
        case "more_than":
            return Message("More {first} than {second}", first=first, second=second)
        case "last":
            return Message("The last chip is {colour}", colour=one)
        case "none":
            return Message("No {colour}", colour=one)
        case "per_chip":
            return Plural(
                "{count} point for each {colour}",
                "{count} points for each {colour}",
                card.points,
                colour=one,
            )
    return Message("More {first} than {second} wins the match", first=first, second=second)


@lru_cache(maxsize=4096)
def _drawn(facts: tuple[tuple[int, str], ...]) -> Message:
    chips = (
        so_many_chips(count, colour) if count else Message("no {colour}", colour=OF_ONE[colour])
        for count, colour in facts
    )
    return Message("Drawn: {chips}", chips=Listed(chips))
