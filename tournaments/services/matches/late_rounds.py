"""Rounds that were saved on a phone out of reach, and arrive after the table has changed.

Most changes, such as a dispute, have no bearing on such a round, and it is stored as any other. But once an
organiser has stopped the match or changed its seats, only an organiser can let it count. It then waits on the
server as a `LateRound`, where the table and the organiser both see it.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from hashlib import blake2s
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.entry import entered_round
from games.jsontypes import Json
from games.live import LiveRound
from games.reading import read_list
from games.records import MAX_ROUNDS, Ending, Record
from games.refusal import Refusal
from games.replay import Result, replay
from roundkeeper.messages import Message
from tournaments.models import LateRound, Match, Round
from tournaments.services.base.actors import SERVER, Actor, require_organiser
from tournaments.services.base.changes import announce
from tournaments.services.base.changes.matches import LateRoundAccepted, LateRoundSetAside, RoundCameLate
from tournaments.services.base.errors import Conflict, ServiceError, as_invalid
from tournaments.services.base.records import add_rounds, record_of, store_result
from tournaments.services.matches.match_transaction import changing, require_version
from tournaments.services.matches.moves import is_stepwise
from tournaments.services.matches.rounds import (
    enter_round,
    is_stored,
    judge_in_time,
    refuse_if_quick,
    require_in_turn,
    require_physical,
    require_same,
)
from tournaments.services.progression.lineups import bots_at


class Seen(NamedTuple):
    """How the table stood for the phone on which a round was saved."""

    version: int | None = None
    """Only a sender that gives no `lineup` is held to this."""
    lineup: str = ""
    """As `lineup_stamp` gave it."""
    taken_back: int = 0
    """As `times_taken_back` gave it, for this round."""


class Question(NamedTuple):
    """The late rounds that wait at a match: the result that accepting them would give, or why it cannot."""

    first: int
    last: int
    names: list[str]
    result: Result | None = None
    obstacle: str = ""


def lineup_stamp(match: Match) -> str:
    """Changes with who sits where, and with what they play."""
    seats = [(seat.entrant_id, seat.bot) for seat in match.seats.all()]
    return blake2s(repr((seats, match.game)).encode(), digest_size=8).hexdigest()


def times_taken_back(match: Match, versions: Sequence[Round] | None = None) -> Counter[int]:
    """By round number, how many versions have been withdrawn. Pass all of them if they have been read."""
    versions = Round.objects.numbers_at(match.pk) if versions is None else versions
    stored = Counter(each.number for each in versions)
    return stored - Counter(range(1, match.rounds_played + 1))


def has_left(actor: Actor, match: Match) -> bool:
    """Whether the actor's seat at this match went to someone else. Their phone may still hold its rounds."""
    leavers = {seat.left_by_id for seat in match.seats.all()}
    return actor.entrant is not None and actor.entrant.pk in leavers and actor.seat_at(match) is None


def waiting_at(match: Match) -> list[LateRound]:
    return [each for each in LateRound.objects.at_match(match.pk) if each.is_waiting]


def deliver_round(
    *, actor: Actor, match: Match, number: int, data: object, seen: Seen, again: bool = False
) -> Match:
    """Store the next round, or keep it for the organiser. Sending the same round twice changes nothing.

    `again` says that a round which is the same as the one before was indeed played twice.
    """
    left = has_left(actor, match)
    with changing(SERVER if left else actor, match) as match:
        require_physical(match)
        record = record_of(match)
        if 1 <= number <= len(record.rounds):
            require_same(match, record, number, data)
            return match
        if seen.lineup and seen.taken_back != times_taken_back(match)[number]:
            message = _(
                "The match has changed since you saw it: someone took back a round %(number)s. "
                "Check yours, and save it again."
            )
            raise Conflict("stale_version", message % {"number": number})
        ahead = [each for each in waiting_at(match) if each.number > len(record.rounds)]
        reseated = left or seen.lineup not in ("", lineup_stamp(match))
        if record.ending or reseated or (ahead and number >= ahead[0].number):
            refuse_if_quick(match)
            played = _with(record, ahead)
            require_in_turn(played, number)
            before = replace(played, rounds=played.rounds[: number - 1])
            _keep(actor, match, before, _as_played(match, before, data))
            return match
        if not seen.lineup:
            require_version(match, seen.version)
        elif not again and number == len(record.rounds) + 1 and is_stored(match, record, number - 1, data):
            raise Conflict(
                "same_as_before",
                _("Round %(number)s is the same as round %(before)s.")
                % {"number": number, "before": number - 1},
            )
        enter_round(actor, match, record, number, data)
    return match


def deliver_turns(*, actor: Actor, match: Match, number: int, steps: object) -> Match:
    """Keep for the organiser a round that was played turn by turn beside a bot, at a match since stopped.

    Stopping a match clears its round in play, so `steps` are all of that round's, from the throw on.
    Sending them twice changes nothing.
    """
    with changing(actor, match) as match:
        require_physical(match)
        record = record_of(match)
        if not (is_stepwise(match) and record.ending and number == len(record.rounds) + 1):
            raise Conflict("stale_version", _("The match has changed since you saw it. Look at it again."))
        refuse_if_quick(match)
        before = replace(record, ending=None)
        with as_invalid():
            live = _played_through(match, before, steps)
        if not live.finished:
            message = _(
                "The organiser stopped the match before round %(number)s was over, so it does not count."
            ) % {"number": number}
            raise Conflict("round_unfinished", message)
        _keep(actor, match, before, live.round())
    return match


def accept_late_rounds(*, actor: Actor, match: Match, version: int | None = None) -> Match:
    """Add all the waiting rounds to the record. Time stays called, and the result needs confirming again."""
    with changing(actor, match) as match:
        waiting = _to_decide(actor, match, version)
        new, result = _accepted(match, waiting)
        for each in new:
            sender = Actor(entrant=each.entrant) if each.entrant else actor
            add_rounds(sender, match, [result.record.rounds[each.number - 1]], first=each.number)
        match.late_rounds.waiting().update(status=LateRound.Status.ACCEPTED)
        if new:
            match.steps = []
            match.last_round = match.last_round and max(match.last_round, new[-1].number)
            store_result(actor, match, result)
        else:
            _advance_version(match)
        announce(*(LateRoundAccepted(actor, match, each.number) for each in waiting))
    return match


def set_late_rounds_aside(*, actor: Actor, match: Match, version: int | None = None) -> Match:
    """Let the match stand without the waiting rounds. They are kept, and the table is told."""
    with changing(actor, match) as match:
        waiting = _to_decide(actor, match, version)
        match.late_rounds.waiting().update(status=LateRound.Status.SET_ASIDE)
        _advance_version(match)
        announce(*(LateRoundSetAside(actor, match, each.number) for each in waiting))
    return match


def question_at(match: Match) -> Question | None:
    if not (waiting := waiting_at(match)):
        return None
    asked = waiting[0].number, waiting[-1].number, [seat.name for seat in match.seats.all()]
    try:
        return Question(*asked, result=_accepted(match, waiting)[1])
    except ServiceError as error:
        return Question(*asked, obstacle=error.message)


def outcome_of(record: Record, late: LateRound, others: Sequence[LateRound]) -> Json | None:
    """The engine's verdict on one of a match's late rounds. None if it no longer follows from the record."""
    between = {each.number: each.data for each in others if each.status == late.status}
    rounds = between | dict(enumerate(record.rounds, 1)) | {late.number: late.data}
    try:
        played = tuple(rounds[number] for number in range(1, late.number + 1))
        return replay(replace(record, rounds=played, ending=None), out_of_time=True).rounds[-1]
    except (KeyError, Refusal):
        return None


def _with(record: Record, ahead: Sequence[LateRound]) -> Record:
    """The record as the table played it: not stopped, and with the waiting rounds that follow on from it."""
    rounds = list(record.rounds)
    for each in ahead:
        if each.number == len(rounds) + 1:
            rounds.append(each.data)
    return replace(record, rounds=tuple(rounds), ending=None)


def _keep(actor: Actor, match: Match, before: Record, entered: Json) -> None:
    number, earlier = len(before.rounds) + 1, list(LateRound.objects.at_match(match.pk))
    with_it = replace(before, rounds=(*before.rounds, entered))
    # One that was accepted is not in the record, so it has been taken back, and this is a new one.
    kept = (each for each in earlier if each.number == number and each.status != LateRound.Status.ACCEPTED)
    if any(is_stored(match, with_it, number, each.data) for each in kept):
        return
    if any(each.is_waiting and each.number == number for each in earlier):
        message = _("A different round %(number)s is already waiting for the organiser.") % {"number": number}
        raise Conflict("late_round_differs", message, round=number)
    if len(earlier) >= MAX_ROUNDS:
        raise Conflict("too_many_rounds", _("This table has sent too many late rounds. Ask the organiser."))
    LateRound.objects.create(match=match, number=number, data=entered, entrant=actor.entrant)
    _advance_version(match)
    announce(RoundCameLate(actor, match, number))


def _bots_from_the_start(match: Match) -> dict[int, str]:
    """The bots' levels by seat, without any that took over from a person, who may have played the round."""
    taken_over = {seat.number for seat in match.seats.all() if seat.left_by_id}
    return {seat: level for seat, level in bots_at(match).items() if seat not in taken_over}


def _played_through(match: Match, before: Record, steps: object) -> LiveRound:
    """Play a phone's steps through the engine.

    A phone cannot vouch for a bot's moves, so the server makes them again. A win ends the round early.
    """
    bots, from_the_start = bots_at(match), list(_bots_from_the_start(match))
    live = LiveRound.resume(before, [], match.random_seed, physical=True)
    for step in read_list(steps, Message("The steps")):
        seat = step.get("seat") if isinstance(step, dict) else None
        if seat in from_the_start:
            continue
        live = live.play_bots({each: level for each, level in bots.items() if each != seat})
        if live.finished:
            break
        live = LiveRound.resume(before, [*live.steps, step], match.random_seed, physical=True)
    return live.play_bots(bots)


def _as_played(match: Match, before: Record, data: object) -> Json:
    bots, from_the_start = bots_at(match), _bots_from_the_start(match)
    with as_invalid():
        try:
            return entered_round(before, data, from_the_start, match.random_seed)
        except Refusal:
            if from_the_start == bots or match.rules.bot_style != "round":
                raise
        return entered_round(before, data, bots, match.random_seed)


def _to_decide(actor: Actor, match: Match, version: int | None) -> list[LateRound]:
    require_organiser(actor, match.tournament.club_id)
    if not (waiting := waiting_at(match)):
        raise Conflict("no_late_round", _("No late round is waiting at this table."))
    require_version(match, version)
    return waiting


def _accepted(match: Match, waiting: Sequence[LateRound]) -> tuple[list[LateRound], Result]:
    """The rounds that the record does not have yet, and the result with them."""
    require_physical(match)
    record = record_of(match)
    new = [each for each in waiting if each.number > len(record.rounds)]
    for each in waiting:
        if each not in new:
            require_same(match, record, each.number, each.data)
    played = _with(record, new)
    if new:
        require_in_turn(played, new[-1].number + 1)
    if record.ending != Ending(time_called=True):
        return new, judge_in_time(match, replace(played, ending=record.ending))
    # A match that these rounds bring to its own end was not cut short after all.
    with as_invalid():
        return new, replay(played, out_of_time=True)


def _advance_version(match: Match) -> None:
    """Advance the match's version so that pages redraw, leaving its result and any confirmation alone."""
    match.version += 1
    match.save(update_fields=["version"])
