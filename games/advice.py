"""An expert's opinion of one choice."""

from collections.abc import Sequence
from typing import NamedTuple

from games.jsontypes import Json
from roundkeeper.messages import Message

WINNING = Message("Estimated chance of winning the match")
PRIDE = 0.001
"""The weight of doing well for its own sake, so that a seat that cannot win still plays for its place."""
AS_GOOD = 1e-6
"""Chances closer than this are equal, so that a processor's rounding does not pick the move."""


def best(chances: Sequence[float]) -> int:
    """The index of the first move that is as good as any."""
    enough = max(chances) - AS_GOOD
    return [chance >= enough for chance in chances].index(True)


class Odds(NamedTuple):
    label: str
    chance: float

    def to_json(self) -> Json:
        chance = min(1.0, max(0.0, self.chance))
        return {"label": self.label, "chance": round(chance, 4), "text": f"{chance:.1%}"}


class Advice(NamedTuple):
    title: str
    situation: str
    chosen: Odds
    expert: Odds
    by_bot: bool
    odds: Sequence[Odds]
    measure: str = WINNING

    def to_json(self) -> Json:
        chosen, expert = self.chosen.to_json(), self.expert.to_json()
        return {
            "title": self.title,
            "situation": self.situation,
            "measure": self.measure,
            "chosen": chosen,
            "expert": expert,
            # The chances are estimates, so a difference too small to be shown is none.
            "agrees": self.chosen.chance >= self.expert.chance - AS_GOOD or chosen["text"] == expert["text"],
            "by_bot": self.by_bot,
            "odds": [odds.to_json() for odds in self.odds],
        }
