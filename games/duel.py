"""Bots against bots, to measure how good they are."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt

from games.jsontypes import Json
from games.outside import OutsideBot
from games.places import leaders
from games.play import check_level, play_out
from games.records import Record, read_record
from games.registry import get_game
from games.seeds import Stream, derive

Z_95 = 1.96


def winners(
    game: str, options: object, levels: Sequence[str | OutsideBot], matches: int, seed: str
) -> Iterator[int]:
    """For each match, which of the bots won. Seats rotate, and a lot settles a shared first place."""
    record = read_record(
        {"game": game, "options": options, "players": len(levels), "rounds": [], "random_seed": seed}
    )
    for level in levels:
        if not isinstance(level, OutsideBot):
            check_level(get_game(record.game), level)
    return (_winner(record, levels, number, seed) for number in range(matches))


def _winner(record: Record, levels: Sequence[str | OutsideBot], number: int, seed: str) -> int:
    seated = [(seat + number) % len(levels) for seat in range(len(levels))]
    _, position = play_out(record, [levels[bot] for bot in seated], derive(seed, "duel", number))
    return seated[Stream(seed, "lot", number).choice(leaders(position.places())) - 1]


def interval(wins: int, matches: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate, which stays honest near 0 and 1."""
    centre = wins + Z_95**2 / 2
    spread = Z_95 * sqrt(wins * (matches - wins) / matches + Z_95**2 / 4)
    scale = matches + Z_95**2
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)


@dataclass(frozen=True)
class Tally:
    levels: tuple[str, ...]
    wins: tuple[int, ...]

    @classmethod
    def of(cls, levels: Sequence[str], won_by: Sequence[int]) -> "Tally":
        return cls(tuple(levels), tuple(won_by.count(bot) for bot in range(len(levels))))

    def to_json(self) -> Json:
        matches = sum(self.wins)
        return {
            "bots": list(self.levels),
            "matches": matches,
            "wins": list(self.wins),
            "rates": [round(wins / matches, 4) for wins in self.wins],
            "intervals": [[round(end, 4) for end in interval(wins, matches)] for wins in self.wins],
        }

    def to_text(self) -> str:
        matches = sum(self.wins)
        width = max(12, *(len(level) + 1 for level in self.levels))
        lines = [f"{'Bot':<{width}}{'Wins':>8}{'Rate':>8}   95% interval"]
        for level, wins in zip(self.levels, self.wins, strict=True):
            low, high = interval(wins, matches)
            lines.append(f"{level:<{width}}{wins:>8}{wins / matches:>8.1%}   {low:.1%} to {high:.1%}")
        return "\n".join(lines)
