"""Whole matches between bots."""

from collections.abc import Sequence
from dataclasses import replace

from games.game import Game, Position
from games.moves import PlayablePosition, RoundInPlay, bot_stream, view_of
from games.outside import OutsideBot, turn_view
from games.records import MAX_ROUNDS, Ending, Record, read_record
from games.refusal import Refusal
from games.registry import get_game
from games.replay import positions
from games.wording import quote
from roundkeeper.messages import Listed, Message


def play_match(game: str, options: object, levels: Sequence[str], seed: str) -> Record:
    """A match with a bot of the given level in each seat."""
    record = read_record({"game": game, "options": options, "players": len(levels), "rounds": []})
    return play_rest(record, levels, seed)


def play_rest(record: Record, levels: Sequence[str], seed: str) -> Record:
    """The record continued to its end by bots."""
    return play_out(record, levels, seed)[0]


def play_out(record: Record, levels: Sequence[str | OutsideBot], seed: str) -> tuple[Record, Position]:
    """As `play_rest`, with the last position, which spares a caller the replay. Any bot may be one's own."""
    game = get_game(record.game)
    if len(levels) != record.players:
        raise Refusal(
            "seat_count",
            Message(
                "A table of {players} needs as many bots, not {bots}.",
                players=record.players,
                bots=len(levels),
            ),
        )
    for level in levels:
        if not isinstance(level, OutsideBot):
            check_level(game, level)
    record, position = _resume(record, seed)
    rounds = list(record.rounds)
    while not position.finished and record.ending is None:
        if len(rounds) == MAX_ROUNDS:
            record = replace(record, ending=Ending(time_called=True))
            break
        play = _play_round(record, playable(game, position).deal(seed), levels, seed, len(rounds) + 1)
        # Bots' rounds go before the same judge as people's.
        played = position.play(play.to_round())
        position = played.position
        rounds.append(played.round)
    return replace(record, rounds=tuple(rounds)), position


def _resume(record: Record, seed: str) -> tuple[Record, Position]:
    """The record with this seed, and its last position.

    It gets no seed if another dealt its rounds so far, as before an import.
    """
    seeded = replace(record, random_seed=seed)
    try:
        return seeded, positions(seeded)[-1]
    except Refusal:
        unseeded = replace(record, random_seed=None)
        return unseeded, positions(unseeded)[-1]


def _play_round(
    record: Record, play: RoundInPlay, levels: Sequence[str | OutsideBot], seed: str, number: int
) -> RoundInPlay:
    moves_made = [0] * len(levels)
    while waiting := play.waiting:
        for seat in waiting:
            bot, turn = levels[seat - 1], moves_made[seat - 1]
            if isinstance(bot, str):
                move = play.bot_move(seat, bot, bot_stream(seed, number, seat, turn))
            else:
                move = bot.move(play, turn_view(record, view_of(play, number, seat), turn))
            play = play.apply(seat, move)
            moves_made[seat - 1] += 1
    return play


def playable(game: Game, position: Position) -> PlayablePosition:
    if not isinstance(position, PlayablePosition):
        raise _no_bots(game)
    return position


def check_level(game: Game, level: object) -> None:
    if not game.bot_levels:
        raise _no_bots(game)
    if level not in game.bot_levels:
        raise Refusal(
            "unknown_bot",
            Message(
                "A bot must be {levels}, not {given}.",
                levels=Listed(game.bot_levels, "or"),
                given=quote(level),
            ),
        )


def _no_bots(game: Game) -> Refusal:
    return Refusal(
        "no_bots", Message("{game} has no bots and cannot be played move by move.", game=game.name)
    )
