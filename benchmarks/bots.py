"""How fast and how strong the bots are: `python -m benchmarks.bots [speed] [strength] [physical]`."""

import resource
import time
from argparse import ArgumentParser
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from games.duel import interval, winners
from games.jsontypes import Json
from games.moves import bot_stream
from games.places import leaders
from games.play import play_match, playable
from games.registry import get_game
from games.seeds import Stream, derive

SEED = "benchmark"
CHIPS, SWAP = "bag-of-chips", "swap"
VARIANTS: tuple[tuple[str, Json], ...] = (
    (CHIPS, {"edition": "2021"}),
    (CHIPS, {"edition": "2026"}),
    (SWAP, {"trade": "one"}),
    (SWAP, {"trade": "many"}),
)
RIVALS = {
    CHIPS: (["random"], ["random"] * 3, ["greedy"] * 3),
    SWAP: (["greedy"], ["greedy"] * 3),
}


def speed(matches: int) -> None:
    """Four experts, in CPU time. Each variant has a new process, so that it builds its own tables."""
    for game, options in VARIANTS:
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            print(process.submit(_time, game, options, max(1, matches // 5)).result(), flush=True)


def _time(game: str, options: Json, matches: int) -> str:
    def seconds(numbers: range) -> float:
        start = time.process_time()
        for number in numbers:
            play_match(game, options, ["expert"] * 4, derive(SEED, number))
        return time.process_time() - start

    first, cold, warm = map(seconds, (range(1), range(1, matches + 1), range(matches + 1, 2 * matches + 1)))
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return (
        f"{game} {options}: first match {first:.2f} s, next {matches} at {matches / cold:.0f}/s, "
        f"then {matches / warm:.0f}/s, peak {megabytes:.0f} MB"
    )


def strength(matches: int) -> None:
    for game, options in VARIANTS:
        for rivals in RIVALS[game]:
            wins = list(winners(game, options, ["expert", *rivals], matches, SEED)).count(0)
            print(f"{game} {options} against {len(rivals)} {rivals[0]}: {_rate(wins, matches)}", flush=True)


def physical(matches: int) -> None:
    """What a Bag of Chips bot loses by being dealt only cards that the people did not show."""
    for at_table, name in ((False, "the whole deck"), (True, "the cards not shown")):
        wins = sum(_bot_wins(["greedy"] * 3, derive(SEED, number), at_table) for number in range(matches))
        print(f"Dealt from {name}, against 3 greedy: {_rate(wins, matches)}", flush=True)


def _bot_wins(people: Sequence[str], seed: str, at_table: bool) -> bool:
    """The people get the same cards and chips either way. The bot has the last seat."""
    game, levels = get_game(CHIPS), [*people, "expert"]
    position = game.start(game.read_options({}), len(levels))
    while not position.finished:
        position = playable(game, position)
        play = position.deal(seed)
        while play.waiting:
            seat = play.waiting[0]
            play = play.apply(seat, play.bot_move(seat, levels[seat - 1], bot_stream(seed, 0, seat, 0)))
        round = play.to_round()
        if at_table:
            entered = {"chips": round["chips"], "seats": [*round["seats"][:-1], None]}
            round = position.seat_bots(entered, {len(levels): "expert"}, seed)
        position = position.play(round).position
    return Stream(seed, "lot").choice(leaders(position.places())) == len(levels)


def _rate(wins: int, matches: int) -> str:
    low, high = interval(wins, matches)
    return f"{wins / matches:.1%} ({low:.1%} to {high:.1%}) of {matches}"


def main() -> None:
    parts = {part.__name__: part for part in (speed, strength, physical)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; default: speed")
    parser.add_argument("--matches", type=int, default=5000)
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    for name in arguments.parts or ["speed"]:
        parts[name](arguments.matches)


if __name__ == "__main__":
    main()
