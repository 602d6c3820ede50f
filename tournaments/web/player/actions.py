"""What a pad sends. Each request is a JSON object that names the match's version as the phone saw it.

As with a form, a refusal is an answer and comes as a 200: the pad keeps other statuses for "try again".
"""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_POST

from games.jsontypes import Json
from roundkeeper.messages import render
from tournaments.models import Match
from tournaments.services.base.errors import ServiceError
from tournaments.services.matches import confirmation, late_rounds, moves, rounds, rulings
from tournaments.web.player.pad import open_pad, render_table
from tournaments.web.player.table import Pad
from tournaments.web.player.verdict import verdict_on
from tournaments.wording import said

View = Callable[[HttpRequest, int], HttpResponse]


class Sent(NamedTuple):
    version: int
    number: int = 0
    reason: str = ""
    round: object = None
    steps: object = None
    chance: object = None
    seat: int = 0
    turn: int = 0
    move: object = None
    lineup: str = ""
    taken_back: int = 0
    again: bool = False


def read_sent(request: HttpRequest) -> Sent:
    try:
        sent = Sent(**json.loads(request.body))
    except (ValueError, TypeError, RecursionError) as error:
        raise BadRequest("The body must be a JSON object with a version and known keys.") from error
    for key, kind in Sent.__annotations__.items():
        if not isinstance(getattr(sent, key), kind):
            raise BadRequest(f"'{key}' is of the wrong type.")
    return sent


def writes(change: Callable[[Pad, Sent], Match], *, leavers: bool = False) -> View:
    """Make the change, and answer with the table as it then stands, refused or not."""

    @require_POST
    def view(request: HttpRequest, match_id: int) -> HttpResponse:
        pad, answer = open_pad(request, match_id, leavers=leavers), {}
        try:
            match = change(pad, read_sent(request))
        except ServiceError as error:
            match, answer = Match.objects.read_whole(match_id) or pad.match, _refusal(error, pad)
        pad = replace(pad, match=match)
        if not pad.is_open_to_actor:
            return JsonResponse(answer | {"unseated": True})
        table = {"html": render_table(request, pad), "etag": pad.etag, "version": pad.match.version}
        return JsonResponse(answer | table)

    return view


@require_POST
def check(request: HttpRequest, match_id: int) -> HttpResponse:
    pad, sent = open_pad(request, match_id), read_sent(request)
    try:
        return JsonResponse(said(verdict_on(pad, sent.number, round=sent.round, steps=sent.steps)))
    except ServiceError as error:
        return JsonResponse(_refusal(error, pad))


@partial(writes, leavers=True)
def save(pad: Pad, sent: Sent) -> Match:
    if pad.correcting:
        return rounds.correct_round(
            actor=pad.actor,
            match=pad.match,
            number=pad.correcting,
            data=sent.round,
            reason=sent.reason,
            version=sent.version,
        )
    if sent.round is None and sent.steps is not None:
        return late_rounds.deliver_turns(
            actor=pad.actor, match=pad.match, number=sent.number, steps=sent.steps
        )
    seen = late_rounds.Seen(sent.version, sent.lineup, sent.taken_back)
    return late_rounds.deliver_round(
        actor=pad.actor, match=pad.match, number=sent.number, data=sent.round, seen=seen, again=sent.again
    )


@writes
def turn(pad: Pad, sent: Sent) -> Match:
    if sent.move is None:
        return moves.enter_throw(
            actor=pad.actor, match=pad.match, number=sent.number, throw=sent.chance, version=sent.version
        )
    return moves.make_move(
        actor=pad.actor,
        match=pad.match,
        number=sent.number,
        seat=sent.seat,
        move=sent.move,
        turn=sent.turn,
        version=sent.version,
    )


@writes
def take_back_move(pad: Pad, sent: Sent) -> Match:
    return moves.take_back_move(actor=pad.actor, match=pad.match, version=sent.version)


@writes
def take_back_throw(pad: Pad, sent: Sent) -> Match:
    return moves.take_back_throw(actor=pad.actor, match=pad.match, version=sent.version)


@writes
def take_back(pad: Pad, sent: Sent) -> Match:
    return rounds.take_back_round(
        actor=pad.actor, match=pad.match, number=sent.number, reason=sent.reason, version=sent.version
    )


@writes
def end(pad: Pad, sent: Sent) -> Match:
    return rulings.call_time(actor=pad.actor, match=pad.match, version=sent.version)


@writes
def resume(pad: Pad, sent: Sent) -> Match:
    return rulings.withdraw_ruling(actor=pad.actor, match=pad.match, version=sent.version)


@writes
def confirm(pad: Pad, sent: Sent) -> Match:
    return confirmation.confirm(
        actor=pad.actor, match=pad.match, seat=sent.seat or None, version=sent.version
    )


@writes
def dispute(pad: Pad, sent: Sent) -> Match:
    return confirmation.dispute(actor=pad.actor, match=pad.match, reason=sent.reason, version=sent.version)


def _refusal(error: ServiceError, pad: Pad) -> Json:
    message = render(error.message, names=pad.names)
    return {"refusal": {"code": error.code, "message": message, "seat": error.details.get("seat")}}
