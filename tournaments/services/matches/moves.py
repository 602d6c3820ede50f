"""A round played one step at a time: at an online table, or at a physical one where a bot takes turns.

The steps are stored on the match as they are made, bots' included, and become an ordinary round at the end.
Online, people move for their own seat and the worker moves the bots. At a physical table anyone there
enters the throw and the people's moves, and a bot's move is decided and stored in the same request.
"""

from dataclasses import replace
from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from games.jsontypes import Json
from games.live import LiveRound
from games.outside import bare_move
from games.review import review
from tournaments.models import Heat, Match
from tournaments.services.base.actors import SERVER, Actor, require_organiser
from tournaments.services.base.changes import announce
from tournaments.services.base.changes.matches import RoundInPlayChanged, ThrowTakenBack
from tournaments.services.base.errors import Conflict, Forbidden, Invalid, as_invalid
from tournaments.services.base.records import record_of
from tournaments.services.base.visibility import is_sealed, may_see_rounds
from tournaments.services.matches.match_transaction import changing, require_version
from tournaments.services.matches.rounds import append_round, judge_in_time
from tournaments.services.progression.lineups import bots_at, hand_to_bots


def is_stepwise(match: Match) -> bool:
    """Whether this match's rounds are made here, and not submitted whole."""
    return match.dealt or (bool(bots_at(match)) and match.rules.bot_style == "turns")


def round_in_play(*, actor: Actor, match: Match) -> Json | None:
    """What the actor may see of the round in play: `LiveRound.view`, and the `turn` to send with a move."""
    draft = match.heat.status == Heat.Status.DRAFT
    if draft or match.finished or not is_stepwise(match) or not may_see_rounds(actor, match):
        return None
    live = resume(match, match.steps)
    # A physical table has no secrets, and one phone serves all of it.
    seat = actor.seat_at(match) if match.dealt else next(iter(live.waiting), None)
    return live.view(seat) | {"turn": len(_steps_of(match.steps, seat))}


def make_move(
    *,
    actor: Actor,
    match: Match,
    number: int,
    move: object,
    seat: int | None = None,
    turn: int | None = None,
    version: int | None = None,
) -> Match:
    """One person's move in round `number`. Online, `seat` can only be the actor's own.

    `turn` counts the seat's earlier moves in this round. With it, sending a move again changes nothing.
    Where seats move at once, send that and not `version`, which the others' moves advance.
    """
    move = bare_move(move)
    with changing(actor, match) as match:
        live = _open_round(match, number)
        seat = _seat_to_move(actor, match, seat, live)
        made = _steps_of(match.steps, seat)
        if turn is not None and turn != len(made):
            with as_invalid():
                repeated = 0 <= turn < len(made) and _is_repeat(match, made[turn], seat, move)
            if repeated:
                return match
            raise Conflict("move_differs", _("That turn has been played already. Look at the table again."))
        require_version(match, version)
        with as_invalid():
            moved = live.move(seat, move)
        _store(actor, match, live, moved)
    return match


def enter_throw(
    *, actor: Actor, match: Match, number: int, throw: object, version: int | None = None
) -> Match:
    """What the people at a physical table threw. Sending the same again changes nothing."""
    with changing(actor, match) as match:
        live = _open_round(match, number)
        if match.dealt:
            raise Conflict("match_is_dealt", _("The server throws at this table."))
        with as_invalid():
            thrown = resume(match, []).chance(throw)
        if match.steps:
            if match.steps[:1] == thrown.steps:
                return match
            stored, submitted = match.steps[0]["chance"], thrown.steps[0]["chance"]
            message = _("A different throw has already been entered. Only an organiser can take it back.")
            if actor.quick:
                message = _("A different throw has already been entered. Take it back first.")
            raise Conflict("throw_differs", message, stored=stored, submitted=submitted)
        require_version(match, version)
        _store(actor, match, live, thrown)
    return match


def take_back_move(*, actor: Actor, match: Match, version: int | None = None) -> Match:
    """Undo a person's move at a physical table, as long as no bot has answered it."""
    with changing(actor, match) as match:
        require_version(match, version)
        if match.dealt or not match.steps:
            raise Conflict("no_move", _("There is no move to take back."))
        if match.steps[-1].get("seat") in (None, *bots_at(match)):
            message = _("Only an organiser can take back a throw or a bot's move.")
            if actor.quick:
                message = _("Undo stops at a roll or a bot's move. Take back this round's roll instead.")
            raise Forbidden("bots_at_table", message)
        _save_steps(actor, match, match.steps[:-1])
    return match


def take_back_throw(*, actor: Actor, match: Match, reason: str = "", version: int | None = None) -> Match:
    """Start a physical table's round in progress again."""
    with changing(actor, match) as match:
        require_organiser(actor, match.tournament.club_id)
        require_version(match, version)
        if match.dealt or not match.steps:
            raise Conflict("no_throw", _("There is no throw to take back."))
        announce(ThrowTakenBack(actor, match, match.steps, reason=reason))
        _save_steps(actor, match, [])
    return match


def move_for_bots(match: Match) -> None:
    """The worker's turn at a table with people: the bots move, and so does anyone whose clock has run out."""
    with changing(SERVER, match) as match:
        bots = bots_at(match)
        while not match.finished and is_stepwise(match):
            live = resume(match, match.steps)
            if seat := next((seat for seat in live.waiting if seat in bots), None):
                _take_step(SERVER, match, live, live.bot_move(seat, bots[seat]))
            elif (deadline := runs_out(match)) and deadline <= timezone.now():
                _take_step(SERVER, match, live, live.stand_in(live.waiting[0]))
            else:
                break
        if match.dealt and not match.finished and match.move_deadline is None:
            _start_move_clock(match)
        match.bots_due_at, match.bot_attempts, match.bot_error = runs_out(match), 0, ""
        match.save(update_fields=["move_deadline", "bots_due_at", "bot_attempts", "bot_error"])
        announce(RoundInPlayChanged(SERVER, match))


def review_seat(*, actor: Actor, match: Match, seat: int | None = None) -> Json:
    """After a match, one seat's choices beside the expert's: by default the actor's own."""
    seat = seat or actor.seat_at(match)
    if seat is None:
        raise Invalid("required", _("Say which seat to review."), field="seat")
    if not match.finished:
        raise Conflict("not_finished", _("The review opens when the match is over."))
    if is_sealed(match) and seat != actor.seat_at(match):
        raise Forbidden("rounds_sealed", _("Other seats' choices stay hidden until the heat closes."))
    with as_invalid("seat"):
        return review(record_of(match), seat)


def resume(match: Match, steps: list[Json]) -> LiveRound:
    # The rounds are cut to the match as it was read, in case one has been added since.
    record = record_of(match)
    record = replace(record, rounds=record.rounds[: match.rounds_played])
    return LiveRound.resume(record, steps, match.random_seed, physical=not match.dealt)


def _open_round(match: Match, number: int) -> LiveRound:
    if not is_stepwise(match):
        raise Conflict("whole_rounds", _("At this table a round is entered whole."))
    if match.finished:
        raise Conflict("match_over", _("The match is over."))
    if number != match.rounds_played + 1:
        playing = match.rounds_played + 1
        raise Conflict(
            "round_out_of_turn",
            _("The table is playing round %(playing)s.") % {"playing": playing},
            round=playing,
        )
    with as_invalid():
        return resume(match, match.steps)


def _seat_to_move(actor: Actor, match: Match, seat: int | None, live: LiveRound) -> int:
    if match.dealt:
        own = actor.seat_at(match)
        if own is None or seat not in (None, own):
            raise Forbidden("not_your_seat", _("At an online table each player moves for their own seat."))
        return own
    seat = seat or next(iter(live.waiting), None)
    if seat is None:
        raise Conflict("throw_first", _("Enter the throw first."))
    if seat in bots_at(match):
        raise Forbidden(
            "bots_seat", _("Seat %(seat)s is a bot, and the server decides its move.") % {"seat": seat}
        )
    return seat


def _steps_of(steps: list[Json], seat: int | None) -> list[int]:
    return [index for index, step in enumerate(steps) if seat is not None and step.get("seat") == seat]


def _is_repeat(match: Match, index: int, seat: int, move: object) -> bool:
    return bool(resume(match, match.steps[:index]).move(seat, move).steps[-1] == match.steps[index])


def _store(actor: Actor, match: Match, before: LiveRound, after: LiveRound) -> None:
    if not match.dealt:
        after = after.play_bots(bots_at(match))
    _take_step(actor, match, before, after)
    if match.dealt:
        hand_to_bots([match])


def _take_step(actor: Actor, match: Match, before: LiveRound, after: LiveRound) -> None:
    # Where seats choose at once, they share one clock.
    if match.dealt and not (after.waiting and set(after.waiting) < set(before.waiting)):
        _start_move_clock(match)
    if after.finished:
        record = record_of(match)
        append_round(
            actor, match, judge_in_time(match, replace(record, rounds=(*record.rounds, after.round())))
        )
    else:
        _save_steps(actor, match, after.steps)


def _start_move_clock(match: Match) -> None:
    """Set the move's deadline. In a pause it counts from the pause, since resuming adds the time since."""
    start = match.heat.paused_at or timezone.now()
    match.move_deadline = start + timedelta(seconds=match.heat.stage.move_seconds)


def runs_out(match: Match) -> datetime | None:
    """When the move clock runs out, if it is running."""
    return None if match.heat.paused_at else match.move_deadline


def _save_steps(actor: Actor, match: Match, steps: list[Json]) -> None:
    match.steps = steps
    match.version += 1
    match.save(update_fields=["steps", "version", "move_deadline"])
    announce(RoundInPlayChanged(actor, match))
