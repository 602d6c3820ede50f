"""The record of a match that was played elsewhere, of which only the final scores or places are known."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from games.game import Position
from games.places import places_by
from games.reading import json_number
from games.records import Ending, Record
from games.refusal import Refusal
from games.registry import get_game
from games.replay import Result, replay


def judge_imported(
    blank: Record,
    scores: Sequence[Fraction] | None,
    places: Sequence[int] | None,
    forfeits: Sequence[int] = (),
) -> Result:
    """Fill in a record that has no rounds. Raises `Refusal` if the game rules these scores out.

    Give scores, places or both, by seat. Only the order of the places matters, and it prevails over the
    scores. Where the game can take the result as its only round it does, so that its checks apply and the
    round can be corrected like any other.
    """
    game = get_game(blank.game)
    kind = game.score_kind(blank.options)
    if places is None:
        places_or_scores = [score if kind and kind.lowest_wins else -score for score in scores or ()]
    else:
        places_or_scores = list(map(Fraction, places))
    ranked = places_by(
        [(0, 0) if seat in forfeits else (1, -each) for seat, each in enumerate(places_or_scores, 1)]
    )
    written = [json_number(score) for score in scores] if kind and scores else None
    ending = Ending(forfeits=tuple(forfeits), imported=True)
    round = game.round_of(blank.options, written, ranked)
    if round is not None:
        try:
            result = replay(replace(blank, rounds=(round,), ending=ending))
        except Refusal:
            # Someone who left may have taken their share of a fixed sum with them.
            if not forfeits:
                raise
        else:
            ruled = replace(result.record, ending=replace(ending, places=ranked))
            return result if result.places == ranked else replay(ruled)
    if written and not forfeits:
        game.position_at(blank.options, written)
    declared = tuple(scores) if written and scores else None
    return replay(replace(blank, ending=replace(ending, places=ranked, scores=declared)))


def falls_short(result: Result) -> bool:
    """Whether the game lets an imported result stand only if the match was stopped."""
    record = result.record
    position: Position | None = None
    if record.rounds:
        position = record.start()
        for round in record.rounds:
            position = position.play(round).position
    elif result.scores:
        written = [json_number(Fraction(score)) for score in result.scores]
        position = get_game(record.game).position_at(record.options, written)
    return position is not None and position.finished and position.shortfall() is not None
