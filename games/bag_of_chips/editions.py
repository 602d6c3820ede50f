"""The printings: which deck each has, and which colour each kind of chip is."""

import json
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from typing import Any

from games.bag_of_chips.bag import BAG
from games.bag_of_chips.cards import Card
from games.colours import COLOUR_WORDS
from games.reading import look_up
from games.refusal import Refusal
from games.wording import quote
from roundkeeper.messages import Listed, Message, Seats

Deck = tuple[Card, ...]

_NAMES = {
    "2021": Message("2021, English"),
    "2021-fr": Message("2021, French"),
    "2021-de": Message("2021, German"),
    "2021-ca": Message("2021, Canadian"),
    "2026": "2026",
}


@dataclass(frozen=True, eq=False)
class Edition:
    slug: str
    name: str
    max_players: int
    deck: Deck
    colours: tuple[str, ...]
    flavours: tuple[str, ...]

    def read_chip(self, raw: object) -> int:
        kind = look_up(raw, self._kinds)
        if kind is None:
            message = Message(
                "A chip in this edition is {colours}, not {given}.",
                colours=Listed(self.colour_words, "or"),
                given=quote(raw),
            )
            raise Refusal("unknown_colour", message)
        return kind

    def read_card(self, raw: object, seat: int) -> Card:
        card = look_up(raw, self.cards)
        if card is None:
            message = Message(
                "{seat} has {given}, which is not a card in the {edition} edition.",
                seat=Seats(seat),
                given=quote(raw),
                edition=self.slug,
            )
            raise Refusal("unknown_card", message, seat=seat)
        return card

    @cached_property
    def colour_words(self) -> tuple[str, ...]:
        """`colours` as people read them."""
        return tuple(COLOUR_WORDS[colour] for colour in self.colours)

    @cached_property
    def cards(self) -> dict[str, Card]:
        return {card.id: card for card in self.deck}

    @cached_property
    def _kinds(self) -> dict[str, int]:
        return {name: kind for names in (self.colours, self.flavours) for kind, name in enumerate(names)}


@cache
def score_bounds(deck: Deck) -> tuple[int, int]:
    """The least and the most that one seat can score in a round."""
    *_, second, best = sorted(card.greatest_value for card in deck)
    return -best, best + second


def _load(name: str) -> Any:
    return json.loads((files("games.bag_of_chips") / "data" / f"{name}.json").read_text(encoding="utf-8"))


@cache
def _deck(name: str) -> Deck:
    return tuple(Card.from_data(index, data) for index, data in enumerate(_load(f"deck-{name}")))


def _by_kind(names: dict[str, str]) -> tuple[str, ...]:
    return tuple(names[str(size)] for size in BAG) if names else ()


EDITIONS = {
    slug: Edition(
        slug,
        _NAMES[slug],
        data["max_players"],
        _deck(data["deck"]),
        _by_kind(data["colours"]),
        _by_kind(data.get("flavours", {})),
    )
    for slug, data in _load("editions").items()
}
