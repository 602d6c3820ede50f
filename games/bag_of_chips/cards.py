"""A card: when it is completed, what it is then worth, and how to say why."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.bag_of_chips.bag import BAG, Counts
from games.jsontypes import Json
from games.wording import join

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

    def wording(self, colours: Sequence[str]) -> str:
        names = [colours[kind] for kind in self.chips]
        if self.kind == "at_least" and len(names) == len(BAG):
            return f"At least {self.amounts[0]} of every colour"
        asked = join(f"{amount} {name}" for amount, name in zip(self.amounts, names, strict=False))
        return {
            "at_least": f"At least {asked}",
            "exactly": f"Exactly {asked}",
            "equal": f"As many {names[0]} as {names[-1]}",
            "more_than": f"More {names[0]} than {names[-1]}",
            "last": f"The last chip is {names[0]}",
            "none": f"No {names[0]}",
            "per_chip": f"{self.points} points for each {names[0]}",
            SUDDEN: f"More {names[0]} than {names[-1]} wins the match",
        }[self.kind]

    def reason(self, counts: Counts, last: int, colours: Sequence[str]) -> str:
        """The facts of the draw that decide this card."""
        if self.kind == "last":
            return f"The last chip was {colours[last]}"
        return "Drawn: " + join(f"{counts[kind] or 'no'} {colours[kind]}" for kind in self.chips)

    def to_json(self, colours: Sequence[str]) -> Json:
        amounts = self.amounts or (None,) * len(self.chips)
        return {
            "id": self.id,
            "kind": self.kind,
            "points": self.points,
            "chips": [
                {"colour": colours[kind], "count": amount}
                for kind, amount in zip(self.chips, amounts, strict=True)
            ],
            "wording": self.wording(colours),
        }
