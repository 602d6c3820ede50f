"""Replaying a record: the only way in which anything learns who won."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from games.game import Played, Position
from games.jsontypes import Json
from games.places import leaders, places_by
from games.records import MAX_ROUNDS, Ending, Record, read_record
from games.refusal import Refusal
from games.registry import get_game
from games.seeds import commitment
from roundkeeper.messages import Message, Plural, Seats

Evidence = Literal["verified", "checked", "declared", "imported"]


@dataclass(frozen=True)
class Result:
    record: Record
    """The record in canonical form."""
    finished: bool
    places: tuple[int, ...]
    measures: tuple[int | Fraction, ...]
    rounds: tuple[Json, ...]
    """Each round's outcome, with its explanation."""
    evidence: Evidence
    decided_by: str
    position: Json
    seeded_rounds: tuple[int, ...] = ()
    """The rounds whose deals or dice were checked against the record's random seed."""
    scores: tuple[int | Fraction, ...] | None = None
    """Each seat's score. None where the game has only places, or no scores are known."""


def replay(record: Record, *, out_of_time: bool = False) -> Result:
    """Judge every round. Raises `Refusal` at the first fault.

    `out_of_time` says that time was called with the last of these rounds to play. The result's record then
    ends that way, unless the rules ended the match anyway.
    """
    record = read_record(record.to_json())
    position = record.start()
    history, seeded = [], []
    for number, (played, from_seed) in enumerate(_play_rounds(record), 1):
        position = played.position
        history.append(played)
        if from_seed:
            seeded.append(number)
    if record.ending is None:
        shortfall = position.shortfall() if position.finished else None
        if out_of_time and (shortfall or not position.finished):
            record = replace(record, ending=Ending(time_called=True))
        elif shortfall:
            raise shortfall.in_round(len(history))
    places = _places(position, record.ending)
    game, measures = get_game(record.game), position.measures()
    scored = game.score_kind(record.options)
    scores = position.scores() if scored and history else None
    if scored and record.ending and record.ending.scores:
        scores, measures = record.ending.scores, game.measures_of(record.options, record.ending.scores)
    return Result(
        record=replace(record, rounds=tuple(played.round for played in history)),
        finished=position.finished or record.ending is not None,
        places=places,
        measures=measures,
        rounds=tuple(played.outcome() for played in history),
        evidence=_evidence(history, record.ending),
        decided_by=_decided_by(record, position, places),
        position=position.to_json(),
        seeded_rounds=tuple(seeded),
        scores=scores,
    )


def positions(record: Record) -> list[Position]:
    """The position before each round, and then the one after the last."""
    record = read_record(record.to_json())
    return [record.start(), *(played.position for played, _ in _play_rounds(record))]


def next_position(record: Record) -> Position:
    """The position from which one more round may be played."""
    position, number = positions(record)[-1], len(record.rounds) + 1
    if position.finished or record.ending:
        raise Refusal("match_over", Message("The match is over.")).in_round(number)
    if number > MAX_ROUNDS:
        raise Refusal(
            "too_many_rounds", Message("A match has at most {most} rounds.", most=MAX_ROUNDS), number
        )
    return position


def same_round(record: Record, number: int, raw: object, *, order_matters: bool = False) -> bool:
    """Whether `raw` differs from the stored round only in what cannot matter. An illegal round never does."""
    if not 1 <= number <= len(record.rounds):
        return False
    before = positions(replace(record, rounds=record.rounds[: number - 1]))[-1]
    stored = before.play(record.rounds[number - 1]).round
    try:
        return before.same_round(stored, raw, order_matters=order_matters)
    except Refusal:
        return False


def verify(raw: object) -> Json:
    """The verdict on any JSON value, as `roundkeeper verify` prints it."""
    try:
        result = replay(read_record(raw))
    except Refusal as refusal:
        return invalid(refusal)
    verdict = {
        "valid": True,
        "finished": result.finished,
        "places": list(result.places),
        "evidence": result.evidence,
        "decided_by": result.decided_by,
        "rounds": list(result.rounds),
    }
    if seed := result.record.random_seed:
        verdict |= {"seed_hash": commitment(seed), "seeded_rounds": list(result.seeded_rounds)}
    return verdict


def invalid(refusal: Refusal) -> Json:
    """The verdict on a record that was refused."""
    return {
        "valid": False,
        "round": refusal.round,
        "seat": refusal.seat,
        "code": refusal.code,
        "message": refusal.message,
    }


def _play_rounds(record: Record) -> Iterator[tuple[Played, bool]]:
    """Each round as judged, and whether the random seed vouches for it."""
    position, seed = record.start(), record.random_seed
    for number, raw in enumerate(record.rounds, 1):
        try:
            if position.finished:
                raise Refusal("match_over", Message("The match ended with round {round}.", round=number - 1))
            played = position.play(raw)
            from_seed = seed is not None and position.check_seed(played.round, seed)
        except Refusal as refusal:
            raise refusal.in_round(number) from None
        yield played, from_seed
        position = played.position


def _places(position: Position, ending: Ending | None) -> tuple[int, ...]:
    if ending is None:
        return position.places()
    if ending.places is not None:
        return ending.places
    standing = enumerate(position.places(), 1)
    return places_by([(0, 0) if seat in ending.forfeits else (1, -place) for seat, place in standing])


def _evidence(history: list[Played], ending: Ending | None) -> Evidence:
    if ending and ending.imported:
        return "imported"
    if not history or (ending and ending.places):
        return "declared"
    return "checked" if any(played.short for played in history) else "verified"


def _decided_by(record: Record, position: Position, places: tuple[int, ...]) -> Message:
    first, ending = leaders(places), record.ending
    count, seats = len(first), Seats(*first)
    if ending and ending.imported:
        return Plural(
            "{seats} wins, by results that were imported.",
            "{seats} share first place, by results that were imported.",
            count,
            seats=seats,
        )
    if ending and ending.places:
        return Plural(
            "{seats} wins by the organiser's ruling.",
            "{seats} share first place by the organiser's ruling.",
            count,
            seats=seats,
        )
    if ending and ending.forfeits:
        if len(ending.forfeits) == record.players:
            return Message("Every seat forfeited.")
        # Each verb agrees with its own seats, and a message has only one count.
        gone = Plural(
            "{seats} forfeited", "{seats} forfeited", len(ending.forfeits), seats=Seats(*ending.forfeits)
        )
        return Plural(
            "{forfeit}, and {seats} wins.",
            "{forfeit}, and {seats} share first place.",
            count,
            forfeit=gone,
            seats=seats,
        )
    if not record.rounds:
        return (
            Message("Time was called before any round was played.")
            if ending
            else Message("No round has been played.")
        )
    lead = position.lead()
    if position.finished and not position.shortfall():
        return Plural(
            "{seats} wins {lead}.", "{seats} share first place {lead}.", count, seats=seats, lead=lead
        )
    if ending:
        return Plural(
            "Time was called, and {seats} wins {lead}.",
            "Time was called, and {seats} share first place {lead}.",
            count,
            seats=seats,
            lead=lead,
        )
    return Plural("{seats} leads {lead}.", "{seats} share the lead {lead}.", count, seats=seats, lead=lead)
