"""Entering, correcting and taking back rounds."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.entry import entered_round
from games.jsontypes import Json
from games.live import preview
from games.records import Ending, Record
from games.replay import Result, replay, same_round
from roundkeeper.messages import Message
from tournaments.models import Match
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.changes import announce
from tournaments.services.base.changes.matches import RoundCorrected, RoundEntered, RoundTakenBack
from tournaments.services.base.errors import Conflict, Forbidden, Invalid, as_invalid
from tournaments.services.base.records import add_rounds, judge, record_of, store_result, withdraw_rounds
from tournaments.services.matches.match_transaction import changing, require_unconfirmed, require_version
from tournaments.services.progression.lineups import bots_at, hand_to_bots


def submit_round(
    *, actor: Actor, match: Match, number: int, data: object, version: int | None = None
) -> Match:
    """Store the next round. Sending a stored round again changes nothing; a rival version is a conflict."""
    with changing(actor, match) as match:
        require_physical(match)
        record = record_of(match)
        if 1 <= number <= len(record.rounds):
            require_same(match, record, number, data)
            return match
        require_version(match, version)
        if record.ending is not None:
            refuse_if_quick(match)
            raise Conflict(
                "match_stopped", _("The organiser has stopped this match, so it takes no more rounds.")
            )
        enter_round(actor, match, record, number, data)
    return match


def preview_round(*, match: Match, number: int, data: object) -> Result:
    """The engine's verdict on the match up to and including this round. Stores nothing."""
    require_physical(match)
    if not has_preview(match):
        raise Conflict("no_preview", _("With a bot at the table, the verdict comes once the round is saved."))
    record = record_of(match)
    require_in_turn(record, number)
    return _judge_round(match, record, number, data)


def has_preview(match: Match) -> bool:
    """Whether a round can be judged before it is saved.

    Not where a bot is dealt to on saving: players could try rounds out until they liked its deal.
    """
    return not (bots_at(match) and match.rules.bot_style == "round")


def preview_steps(*, match: Match, number: int, steps: object) -> Json:
    """A round part of the way through, as `games.live.preview` shows it. Stores nothing."""
    require_physical(match)
    record = record_of(match)
    require_in_turn(record, number)
    with as_invalid():
        return preview(_before(record, number), steps)


def is_stored(match: Match, record: Record, number: int, data: object) -> bool:
    """Whether this is the same as the round that the match's record has under that number."""
    return same_round(record, number, data, order_matters=bool(bots_at(match)))


def correct_round(
    *, actor: Actor, match: Match, number: int, data: object, reason: str = "", version: int | None = None
) -> Match:
    """Replace a stored round with a new version. The rounds after it are judged again."""
    with changing(actor, match) as match:
        require_organiser(actor, match.tournament.club_id)
        require_physical(match)
        record = record_of(match)
        if not 1 <= number <= len(record.rounds):
            raise Conflict(
                "no_such_round", _("The match has no round %(number)s to correct.") % {"number": number}
            )
        if is_stored(match, record, number, data):
            return match
        require_version(match, version)
        data = _corrected(match, record, number, data)
        result = _judge_correction(match, replace(record, ending=_by_hand(record)), number, data)
        withdraw_rounds(match, first=number, last=number, reason=reason)
        add_rounds(actor, match, [result.record.rounds[number - 1]], first=number)
        match.steps = []
        store_result(actor, match, result)
        announce(RoundCorrected(actor, match, number, reason=reason))
    return match


def take_back_round(
    *, actor: Actor, match: Match, number: int, reason: str = "", version: int | None = None
) -> Match:
    """Withdraw the last round, which reopens the match if that round ended it."""
    with changing(actor, match) as match:
        require_version(match, version)
        _require_may_take_back(actor, match)
        record = record_of(match)
        if not record.rounds or number != len(record.rounds):
            played = len(record.rounds)
            message = ngettext(
                "Only the last round can be taken back, and the match has %(count)s round.",
                "Only the last round can be taken back, and the match has %(count)s rounds.",
                played,
            ) % {"count": played}
            raise Conflict("not_last_round", message)
        # Time that was called with this round to play stays called: the match ends when it is entered again.
        ending = None if _ran_out_of_time(match) else _by_hand(record)
        withdraw_rounds(match, first=number, reason=reason)
        match.steps, match.move_deadline = [], None
        store_result(actor, match, judge(replace(record, rounds=record.rounds[:-1], ending=ending)))
        hand_to_bots([match])
        announce(RoundTakenBack(actor, match, number, reason=reason))
    return match


def _by_hand(record: Record) -> Ending | None:
    return record.ending and record.ending.by_hand()


def may_take_back(actor: Actor, match: Match) -> bool:
    """Whether the actor, one of the table's players or an organiser, may take back the last round."""
    try:
        _require_may_take_back(actor, match)
    except Forbidden:
        return False
    return True


def enter_round(actor: Actor, match: Match, record: Record, number: int, data: object) -> None:
    """Judge the next round as people entered it, and store it on its locked match."""
    require_in_turn(record, number)
    append_round(actor, match, _judge_round(match, record, number, _entered(match, record, number, data)))


def append_round(actor: Actor, match: Match, result: Result) -> None:
    """Store the last round of what `judge_in_time` gave, on its locked match."""
    number = len(result.rounds)
    add_rounds(actor, match, result.record.rounds[-1:], first=number)
    match.steps = []
    store_result(actor, match, result)
    announce(RoundEntered(actor, match, number))


def judge_in_time(match: Match, record: Record) -> Result:
    """The record's result, ended by the call of time if it has reached the round that was to be the last."""
    out_of_time = match.last_round is not None and len(record.rounds) >= match.last_round
    try:
        with as_invalid():
            return replay(record, out_of_time=out_of_time)
    except Invalid as error:
        if error.code == "winner_short" and match.tournament.is_quick:
            # The engine's own sentence sends the table to an organiser.
            error.message = _("Nobody has reached the score that a winner needs. Check the scores.")
        raise


def _ran_out_of_time(match: Match) -> bool:
    """Whether all that stopped the match is that its last round was the one for which time was called."""
    return match.last_round == match.rounds_played and match.ending == Ending(time_called=True).to_json()


def _before(record: Record, number: int) -> Record:
    return replace(record, rounds=record.rounds[: number - 1], ending=None)


def _judge_round(match: Match, record: Record, number: int, data: object) -> Result:
    before = _before(record, number)
    return judge_in_time(match, replace(before, rounds=(*before.rounds, data)))


def _judge_correction(match: Match, record: Record, number: int, data: object) -> Result:
    """Judge the match with one round replaced. If a later round no longer fits, refuse with a remedy."""
    rounds = (*record.rounds[: number - 1], data, *record.rounds[number:])
    try:
        return judge_in_time(match, replace(record, rounds=rounds))
    except Invalid as error:
        if (misfit := error.details.get("round") or 0) <= number:
            raise
        if error.code == "match_over":
            cause = _("With this correction the match would end with round %(number)s.") % {
                "number": misfit - 1
            }
        else:
            cause = Message("This correction does not fit a later round. {reason}", reason=error.message)
        remedy = (
            _("Nothing was saved, and round %(first)s still stands. Take it back, then correct this one.")
            if misfit == len(record.rounds)
            else _(
                "Nothing was saved, and rounds %(first)s to %(last)s still stand. "
                "Take them back, then correct this one."
            )
        ) % {"first": misfit, "last": len(record.rounds)}
        raise Invalid(
            error.code, Message("{cause} {remedy}", cause=cause, remedy=remedy), **error.details
        ) from error


def _entered(match: Match, record: Record, number: int, data: object) -> Json:
    """The round as it will be stored, with the bots' seats played."""
    with as_invalid():
        return entered_round(_before(record, number), data, bots_at(match), match.random_seed)


def _corrected(match: Match, record: Record, number: int, data: object) -> Json:
    """A correction as it will be stored.

    An organiser may also fill the bots' seats: a person may have played the round before a bot took over.
    """
    try:
        with as_invalid():
            return entered_round(_before(record, number), data)
    except Invalid:
        if match.rules.bot_style != "round":
            raise
    return _entered(match, record, number, data)


def require_in_turn(record: Record, number: int) -> None:
    expected = len(record.rounds) + 1
    if number < 1:
        raise Invalid("round_number", _("Rounds are numbered from 1."))
    if number > expected:
        raise Conflict(
            "round_out_of_turn",
            _("Round %(number)s has to be entered first.") % {"number": expected},
            round=expected,
        )


def require_same(match: Match, record: Record, number: int, data: object) -> None:
    if not is_stored(match, record, number, data):
        entered = _entered(match, record, number, data)
        raise Conflict(
            "round_differs",
            _("A different round %(number)s has already been entered.") % {"number": number},
            round=number,
            stored=record.rounds[number - 1],
            # What a bot would have been dealt is shown only for a round that is saved.
            submitted=data if bots_at(match) else entered,
        )


def refuse_if_quick(match: Match) -> None:
    """Refuse a round for a quick match that was stopped: it has no organiser to accept a late round."""
    if match.tournament.is_quick:
        raise Conflict("match_stopped", _("This match was ended early, so it takes no more rounds."))


def require_physical(match: Match) -> None:
    if match.dealt:
        raise Conflict("match_is_dealt", _("The server deals this match, so its rounds cannot be typed in."))


def _require_may_take_back(actor: Actor, match: Match) -> None:
    if actor.quick:
        require_organiser(actor, match.tournament.club_id)
        return
    require_unconfirmed(actor, match)
    if actor.seat_at(match) is None:
        return
    if match.dealt or bots_at(match):
        raise Forbidden(
            "bots_at_table", _("Where the server deals or plays, only an organiser takes back a round.")
        )
    if match.ending and not _ran_out_of_time(match):
        raise Forbidden("match_stopped", _("The organiser has stopped this match. Ask them to change it."))
