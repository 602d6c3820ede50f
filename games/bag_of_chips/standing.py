"""The state of a match: rewards so far, the places that they give, and when it ends."""

from typing import NamedTuple

from games.bag_of_chips.rewards import RoundResult, earned, target
from games.bag_of_chips.totals import Totals
from games.places import places_by
from roundkeeper.messages import Message, Plural


class Standing(NamedTuple):
    rewards: tuple[int, ...]
    latest: tuple[RoundResult, ...]
    sudden_winner: int | None = None

    @classmethod
    def at_start(cls, players: int) -> "Standing":
        return cls((0,) * players, ((True, 0),) * players)

    def after(self, totals: Totals) -> "Standing":
        results = totals.results()
        if totals.sudden_win:
            return Standing(self.rewards, results, totals.sudden_win)
        return Standing(
            tuple([had + won for had, won in zip(self.rewards, earned(results), strict=True)]), results
        )

    def places(self) -> tuple[int, ...]:
        seats = enumerate(zip(self.rewards, self.latest, strict=True), 1)
        return places_by([(seat == self.sudden_winner, rewards, result) for seat, (rewards, result) in seats])

    @property
    def target_reached(self) -> bool:
        return max(self.rewards) >= target(len(self.rewards))

    @property
    def finished(self) -> bool:
        return bool(self.sudden_winner) or (self.target_reached and self.places().count(1) == 1)

    def lead(self) -> Message:
        if self.sudden_winner:
            return Message("at once, by completing the win card as plus")
        most, leaders = max(self.rewards), self.places().count(1)
        if self.rewards.count(most) > leaders:
            return Plural(
                "with {count} reward and the better result in the latest round",
                "with {count} rewards and the better result in the latest round",
                most,
            )
        if leaders > 1:
            return Plural("with {count} reward each", "with {count} rewards each", most)
        return Plural("with {count} reward", "with {count} rewards", most)
