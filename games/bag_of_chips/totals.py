"""What a round comes to. It is also the short form, for a table that kept no more."""

from typing import NamedTuple

from games.bag_of_chips.editions import Edition, score_bounds
from games.bag_of_chips.rewards import RoundResult
from games.jsontypes import Json
from games.reading import read_object, read_per_seat, read_seat, read_whole
from games.refusal import Refusal
from roundkeeper.messages import Message, Seats

SHORT_KEYS = ("scores", "sudden_win", "sudden_loss")


class Totals(NamedTuple):
    scores: tuple[int, ...]
    sudden_win: int | None = None
    sudden_loss: int | None = None

    def results(self) -> tuple[RoundResult, ...]:
        return tuple([(seat != self.sudden_loss, score) for seat, score in enumerate(self.scores, 1)])

    def to_json(self) -> Json:
        sudden = {"sudden_win": self.sudden_win, "sudden_loss": self.sudden_loss}
        return {"scores": list(self.scores)} | {key: seat for key, seat in sudden.items() if seat}


def is_short(raw: object) -> bool:
    return isinstance(raw, dict) and "scores" in raw and "chips" not in raw


def read_totals(raw: object, edition: Edition, players: int) -> Totals:
    given = read_object(raw, Message("A round of scores only"), SHORT_KEYS)
    low, high = score_bounds(edition.deck)
    scores = tuple(
        read_whole(
            score,
            Message("With this deck, {seat}'s score", seat=Seats(seat)),
            low,
            high,
            code="bad_score",
            seat=seat,
        )
        for seat, score in enumerate(read_per_seat(given.get("scores"), Message("The scores"), players), 1)
    )
    win, loss = (
        None
        if given.get(key) is None
        else read_seat(given[key], Message("The seat in '{key}'", key=key), players)
        for key in ("sudden_win", "sudden_loss")
    )
    if win and loss:
        message = Message(
            "The deck has one win card, so a round cannot have both a sudden win and a sudden loss."
        )
        raise Refusal("duplicate_card", message)
    return Totals(scores, win, loss)
